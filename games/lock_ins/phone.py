"""What only one guest's phone shows. Not even it is sent the sealed answer."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.lock_ins import rounds, summary
from games.lock_ins.summary import Own
from games.models import Guest
from games.play.storage import SavedGame
from games.rules.stars import Tiles
from games.stage.partials import render


def own_results(game: SavedGame) -> dict[str, SafeString]:
    """Every guest's `own_result`, by browser."""
    guests = Guest.objects.filter(room=game.room_id)
    return {guest.browser: own_result(game, guest) for guest in guests}


def own_result(game: SavedGame, guest: Guest) -> SafeString:
    """Its lock-in for the puzzle that is up, its stars and its place."""
    own, puzzle = summary.own_lock_in(game, guest.pk), rounds.puzzle_up(game)
    standing = summary.standing_of(game.id, guest.pk)
    outcome, note, later = _verdict(own, ended=bool(puzzle and puzzle.ended) or game.state.over)
    return render(
        "lock_ins/own_result.html",
        name=guest.name,
        outcome=outcome,
        note=note,
        later=later,
        standing=standing,
        guests=standing.place and Guest.objects.filter(room=game.room_id).count(),
    )


def locked_in_note(tiles: Tiles) -> str:
    return ngettext(
        "Locked in, for %(stars)d star if it is right.",
        "Locked in, for %(stars)d stars if it is right.",
        tiles.stars,
    ) % {"stars": tiles.stars}


def _verdict(own: Own | None, ended: bool) -> tuple[str, str, str]:
    """A class, what to say now, and what to say once the next puzzle is up."""
    if own is None:
        return "", _("You locked in no answer.") if ended else "", ""
    if not ended:
        return "locked", locked_in_note(Tiles(own.hidden, own.tiles)), ""
    if own.stars is None:
        return "", _("This puzzle scores no stars."), ""
    values = {"stars": own.stars, "answer": own.answer}
    if not own.stars:
        return (
            "wrong",
            _("Not this time. You said “%(answer)s”.") % values,
            _("Last puzzle: wrong."),
        )
    now = ngettext("You had it! %(stars)d star.", "You had it! %(stars)d stars.", own.stars)
    later = ngettext(
        "Last puzzle: right, for %(stars)d star.",
        "Last puzzle: right, for %(stars)d stars.",
        own.stars,
    )
    return "right", now % values, later % values
