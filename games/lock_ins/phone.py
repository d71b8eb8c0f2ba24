"""What only one guest's phone shows. Not even it is sent the sealed answer."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from django.db.models import FilteredRelation, Q, QuerySet
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.lock_ins import played, results
from games.lock_ins.attendance import still_there
from games.lock_ins.standings import standings_of
from games.models import Grade, Guest, GuestScore
from games.play.storage import SavedGame
from games.stage.partials import partial
from games.stage.wording import money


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


def locked_in_note(game: SavedGame, stars: int) -> str:
    if won := played.winnings(game, stars):
        return _("Locked in, for %(money)s if it is right.") % {"money": won}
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
    has_stars = any(stars for stars, _own in found.values())
    progress = (_scores if game.state.rules.everyone_answers else _stars_and_places)(
        game, has_stars
    )

    @cache
    def note_for(own: Own | None) -> SafeString:
        note = _note(game, own, given_away=bool(puzzle and puzzle.given_away))
        layout = '<p id="own-note" class="{}" data-later="{}">{}</p>'
        return format_html(layout, note.outcome, note.later, note.text)

    def html(browser: str, name: str) -> SafeString:
        stars, own = found.get(browser, (0, None))
        layout = '{} <p id="own-stars"><bdi>{}</bdi> {}</p>'
        return format_html(layout, note_for(own), name, progress(browser, stars))

    return {browser: html(browser, name) for browser, name in names.items()}


def _stars_and_places(game: SavedGame, has_stars: bool) -> Callable[[str, int], SafeString]:
    rivals = GuestScore.objects.filter(still_there(game), game=game.id)
    all_stars = list(rivals.values_list("stars", flat=True)) if has_stars else []
    places = results.places(all_stars)
    return lambda _browser, stars: _stars(stars, places.get(stars), len(all_stars))


def _scores(game: SavedGame, has_stars: bool) -> Callable[[str, int], SafeString]:
    """A guest in the lower half is told how they are getting on, and not their place."""
    everybody = {each.browser: each for each in standings_of(game)} if has_stars else {}
    currency, guests = game.state.rules.currency, len(everybody)

    def progress(browser: str, _stars: int) -> SafeString:
        if not (own := everybody.get(browser)):
            return _score(0, currency)
        place = own.place if 2 * own.place <= guests + 1 else 0
        return _score(own.score, currency, own.right, max(own.climbed, 0), place, guests)

    return progress


def _score(
    score: int, currency: str, right: int = 0, climbed: int = 0, place: int = 0, guests: int = 0
) -> SafeString:
    # Not a template, which is many times slower, as this differs for nearly every guest.
    said = [("own-score", money(score, currency))]
    if place:
        said.append(("", _("Place %(place)s of %(guests)s") % {"place": place, "guests": guests}))
    if right:
        said.append(("", ngettext("%(count)d right", "%(count)d right", right) % {"count": right}))
    if climbed:
        up = ngettext("Up %(counter)s place", "Up %(counter)s places", climbed)
        said.append(("climbed", up % {"counter": climbed}))
    return format_html_join(" ", '<span class="{}">{}</span>', said)


@partial("lock_ins/own_stars.html")
def _stars(stars: int, place: int | None, guests: int) -> dict[str, Any]:
    return {"stars": stars, "place": place, "guests": guests}


def _note(game: SavedGame, own: Own | None, given_away: bool) -> Note:
    puzzle = played.puzzle_up(game)
    if not (puzzle and (puzzle.ended or game.state.over)):
        if puzzle and own and own.locked_in:
            return Note(locked_in_note(game, played.worth(game, own.showing)), "locked")
        return Note()
    if own and own.grade and puzzle.ended:
        return _verdict(own, played.winnings(game, own.stars))
    if own or given_away or not puzzle.ended:
        if game.state.rules.everyone_answers:
            return Note(_("This puzzle does not count."))
        return Note(_("This puzzle scores no stars."))
    return Note(_("You came after this puzzle, so it does not count against you."))


def _verdict(own: Own, won: str) -> Note:
    if own.grade == Grade.NONE:
        return Note(_("You locked in no answer."))
    values = {"stars": own.stars, "answer": own.text, "money": won}
    if own.stars and won:
        later = _("Last puzzle: right, for %(money)s.")
        return Note(_("You had it! %(money)s.") % values, "right", later % values)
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
