"""Who takes part in a game, and who was there for a puzzle.

The ORM has no INSERT … SELECT, and would build an object for each guest of a full room.
"""

from collections.abc import Iterable

from django.db import connection
from django.db.models import OuterRef, Q, Subquery, Value
from django.db.models.functions import Coalesce

from games.models import Guest, GuestScore, PlayedPuzzle, Player
from games.play.storage import SavedGame

_ENROL = """
    INSERT INTO games_guestscore (game_id, browser, name, seat, stars)
    SELECT game.id, guest.browser, guest.name, guest.seat, 0
    FROM games_game game
    JOIN games_room room ON room.game_id = game.id
    JOIN games_guest guest ON guest.room_id = room.id
    WHERE game.id = %s {only}
    ORDER BY guest.id
    ON CONFLICT (game_id, browser) DO UPDATE SET name = excluded.name, seat = excluded.seat
"""
_ENROL_ALL = _ENROL.format(only="")
_ENROL_ONE = _ENROL.format(only="AND guest.browser = %s AND game.phase NOT IN ('won', 'quit')")
_MARK_PRESENT = """
    INSERT INTO games_answer (puzzle_id, person_id, seats)
    SELECT %s, person.id, COALESCE(1 << guest.seat, 0)
    FROM games_room room
    JOIN games_guest guest ON guest.room_id = room.id
    JOIN games_guestscore person ON person.game_id = room.game_id AND person.browser = guest.browser
    WHERE room.game_id = %s
    ON CONFLICT (puzzle_id, person_id) DO UPDATE SET seats = games_answer.seats | excluded.seats
    WHERE (games_answer.seats | excluded.seats) <> games_answer.seats
"""
_MARK_MEMBER = """
    INSERT INTO games_answer (puzzle_id, person_id, seats)
    SELECT puzzle.id, person.id, COALESCE(1 << person.seat, 0)
    FROM games_game game
    JOIN games_playedpuzzle puzzle ON puzzle.game_id = game.id AND puzzle.position = game.position
    JOIN games_guestscore person ON person.game_id = game.id
    WHERE game.id = %s AND person.browser = %s AND game.phase = 'everyone' AND NOT puzzle.shown
    ON CONFLICT (puzzle_id, person_id) DO UPDATE SET seats = games_answer.seats | excluded.seats
"""


def enrol(game_id: str, browsers: Iterable[str]) -> None:
    """Give these guests a score under their present name and seat, unless the game is over."""
    with connection.cursor() as cursor:
        cursor.executemany(_ENROL_ONE, [(game_id, browser) for browser in browsers])


def note_members(game_id: str, browsers: Iterable[str]) -> None:
    """In Everyone answers, whoever is in a team at any time during a puzzle counts for it."""
    with connection.cursor() as cursor:
        cursor.executemany(_MARK_MEMBER, [(game_id, browser) for browser in browsers])


def change_browser(game_id: str, old: str, new: str) -> None:
    """What the new browser had answered under another name stays in the results as it is."""
    scores = GuestScore.objects.filter(game=game_id)
    scores.filter(browser=new).update(browser=None)
    scores.filter(browser=old).update(browser=new)


def take(puzzle: PlayedPuzzle) -> None:
    """Give everyone in the room an empty answer, unless they have one."""
    with connection.cursor() as cursor:
        cursor.execute(_ENROL_ALL, [puzzle.game_id])
        cursor.execute(_MARK_PRESENT, [puzzle.pk, puzzle.game_id])


def fix_scores(game: SavedGame) -> None:
    """At the game's end, copy all that its results need of the room and the seats."""
    with connection.cursor() as cursor:
        cursor.execute(_ENROL_ALL, [game.id])
    team = Player.objects.filter(game=game.id, seat=OuterRef("seat")).values("name")
    scores = GuestScore.objects.filter(game=game.id)
    scores.update(team=Coalesce(Subquery(team), Value("")), left_early=True)
    scores.filter(_in_the_room(game, "")).update(left_early=False)


def still_there(game: SavedGame, prefix: str = "") -> Q:
    """Selects the scores that everyone may see: a guest who left or was removed is not named."""
    return Q(**{f"{prefix}left_early": False}) if game.state.over else _in_the_room(game, prefix)


def _in_the_room(game: SavedGame, prefix: str) -> Q:
    browsers = Guest.objects.filter(room=game.room_id).values("browser")
    return Q(**{f"{prefix}browser__in": browsers})
