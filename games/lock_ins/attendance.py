"""Who takes part in a game, and who was there for a puzzle.

The ORM has no INSERT … SELECT, and would build an object for each guest of a full room.
"""

from django.db import connection
from django.db.models import OuterRef, Q, Subquery, Value
from django.db.models.functions import Coalesce

from games.models import Guest, GuestScore, PlayedPuzzle, Player
from games.play.storage import SavedGame

_GUESTS = """
    FROM games_game game
    JOIN games_room room ON room.game_id = game.id
    JOIN games_guest guest ON guest.room_id = room.id
"""
_ENROL = f"""
    INSERT INTO games_guestscore (game_id, browser, name, seat, stars)
    SELECT game.id, guest.browser, guest.name, guest.seat, 0 {_GUESTS}
    WHERE game.id = %(game)s {{only}}
    ORDER BY guest.id
    ON CONFLICT (game_id, browser) DO UPDATE SET name = excluded.name, seat = excluded.seat
"""
_MARK_PRESENT = f"""
    INSERT INTO games_answer (puzzle_id, person_id, seats)
    SELECT puzzle.id, person.id, COALESCE(1 << guest.seat, 0) {_GUESTS}
    JOIN games_guestscore person ON person.game_id = game.id AND person.browser = guest.browser
    JOIN games_playedpuzzle puzzle ON puzzle.game_id = game.id
    WHERE game.id = %(game)s {{only}}
    ON CONFLICT (puzzle_id, person_id) DO UPDATE SET seats = games_answer.seats | excluded.seats
    WHERE (games_answer.seats | excluded.seats) <> games_answer.seats
"""
_IS_NOT_OVER = "AND game.phase NOT IN ('won', 'quit')"
_ALL_ANSWER = "AND game.phase = 'everyone' AND puzzle.position = game.position AND NOT puzzle.shown"


def enrol(game_id: str, browser: str = "") -> None:
    """Give this guest, or each guest, a score under their present name and seat.

    In Everyone answers, whoever is in a team at any time during a puzzle counts for it.
    """
    who = " AND guest.browser = %(browser)s" if browser else ""
    _run(_ENROL, _IS_NOT_OVER + who, game=game_id, browser=browser)
    _run(_MARK_PRESENT, _ALL_ANSWER + who, game=game_id, browser=browser)


def change_browser(game_id: str, old: str, new: str) -> None:
    """What the new browser had answered under another name stays in the results as it is."""
    scores = GuestScore.objects.filter(game=game_id)
    scores.filter(browser=new).update(browser=None)
    scores.filter(browser=old).update(browser=new)


def take(puzzle: PlayedPuzzle) -> None:
    """Give everyone in the room an empty answer, unless they have one."""
    _run(_ENROL, game=puzzle.game_id)
    _run(_MARK_PRESENT, "AND puzzle.id = %(puzzle)s", game=puzzle.game_id, puzzle=puzzle.pk)


def fix_scores(game: SavedGame) -> None:
    """At the game's end, copy all that its results need of the room and the seats."""
    _run(_ENROL, game=game.id)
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


def _run(statement: str, only: str = "", **values: str | int) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement.format(only=only), values)
