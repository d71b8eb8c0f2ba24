"""What only one guest's phone shows. Not even it is sent the sealed answer."""

from functools import cache
from typing import Any, NamedTuple

from django.db.models import FilteredRelation, Q, QuerySet
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.lock_ins import played, results
from games.lock_ins.attendance import still_there
from games.models import Grade, Guest, GuestScore
from games.play.storage import SavedGame
from games.stage.partials import partial


class Own(NamedTuple):
    """A guest's answer to the puzzle that is up."""

    grade: str
    text: str
    stars: int
    locked_in: bool
    showing: int


class Note(NamedTuple):
    text: str = ""
    outcome: str = ""  # a CSS class
    later: str = ""  # what to say once the next puzzle is up


def own_results(game: SavedGame) -> dict[str, SafeString]:
    """By browser, for every guest of the room."""
    names = dict(Guest.objects.filter(room=game.room_id).values_list("browser", "name"))
    return _results(game, names, GuestScore.objects.filter(game=game.id))


def own_result(game: SavedGame, guest: Guest) -> SafeString:
    """A verdict on their answer to the puzzle that is up, their stars and their place."""
    score = GuestScore.objects.filter(game=game.id, browser=guest.browser)
    return _results(game, {guest.browser: guest.name}, score)[guest.browser]


def locked_in_note(stars: int) -> str:
    return ngettext(
        "Locked in, for %(stars)d star if it is right.",
        "Locked in, for %(stars)d stars if it is right.",
        stars,
    ) % {"stars": stars}


def _results(
    game: SavedGame, names: dict[str, str], scores: QuerySet[GuestScore]
) -> dict[str, SafeString]:
    puzzle = played.rows_of(game).first()
    to_this_puzzle = FilteredRelation(
        "answers", condition=Q(answers__puzzle=puzzle.pk if puzzle else 0)
    )
    rows = scores.annotate(own=to_this_puzzle).values_list(
        "browser", "stars", *(f"own__{field}" for field in Own._fields)
    )
    found = {row[0]: (row[1], None if row[2] is None else Own(*row[2:])) for row in rows}
    rivals = GuestScore.objects.filter(still_there(game), game=game.id)
    has_stars = any(stars for stars, _own in found.values())
    all_stars = list(rivals.values_list("stars", flat=True)) if has_stars else []
    places = results.places(all_stars)

    @cache
    def note_for(own: Own | None) -> SafeString:
        note = _note(game, own, given_away=bool(puzzle and puzzle.given_away))
        layout = '<p id="own-note" class="{}" data-later="{}">{}</p>'
        return format_html(layout, note.outcome, note.later, note.text)

    def html(browser: str, name: str) -> SafeString:
        stars, own = found.get(browser, (0, None))
        layout = '{} <p id="own-stars"><bdi>{}</bdi> {}</p>'
        return format_html(
            layout, note_for(own), name, _stars(stars, places.get(stars), len(all_stars))
        )

    return {browser: html(browser, name) for browser, name in names.items()}


@partial("lock_ins/own_stars.html")
def _stars(stars: int, place: int | None, guests: int) -> dict[str, Any]:
    return {"stars": stars, "place": place, "guests": guests}


def _note(game: SavedGame, own: Own | None, given_away: bool) -> Note:
    puzzle = played.puzzle_up(game)
    if not (puzzle and (puzzle.ended or game.state.over)):
        if puzzle and own and own.locked_in:
            return Note(locked_in_note(played.worth(game, own.showing)), "locked")
        return Note()
    if own and own.grade and puzzle.ended:
        return _verdict(own)
    if own or given_away or not puzzle.ended:
        return Note(_("This puzzle scores no stars."))
    return Note(_("You came after this puzzle, so it does not count against you."))


def _verdict(own: Own) -> Note:
    if own.grade == Grade.NONE:
        return Note(_("You locked in no answer."))
    values = {"stars": own.stars, "answer": own.text}
    if own.stars:
        now = ngettext("You had it! %(stars)d star.", "You had it! %(stars)d stars.", own.stars)
        later = ngettext(
            "Last puzzle: right, for %(stars)d star.",
            "Last puzzle: right, for %(stars)d stars.",
            own.stars,
        )
        return Note(now % values, "right", later % values)
    if own.grade == Grade.ALMOST:
        return Note(
            _("Almost! You said “%(answer)s”.") % values, "wrong", _("Last puzzle: almost.")
        )
    now = _("Not this time. You said “%(answer)s”.") % values if own.text else _("Not this time.")
    return Note(now, "wrong", _("Last puzzle: wrong."))
