"""The cards for a round's end, a break and the game's end."""

from operator import itemgetter
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.rules import View
from games.stage.faces import face_of
from games.stage.partials import render
from games.stage.screen import Screen
from games.stage.wedge_looks import wedge_name
from games.stage.wording import figure, length_of_name, money


def round_end_card(view: View) -> SafeString:
    if view.solver is None:
        return render("cards/takings")
    currency, parts = view.rules.currency, takings(view, view.solver)
    banked = sum(amount for _label, amount in parts)
    return render(
        "cards/takings",
        solver=_character(view, view.solver),
        banked=banked and figure(banked, currency),
        parts=[(label, amount and figure(amount, currency)) for label, amount in parts],
        losers=[
            _character(view, seat) | {"lost": figure(player.score, currency)}
            for seat, player in enumerate(view.players)
            if player.score and seat != view.solver
        ],
    )


def takings(view: View, solver: int) -> list[tuple[str, int]]:
    """What the solver banked, part by part."""
    if view.toss_up:
        return [(_("Toss-up"), view.toss_up.value)]
    parts = [(_("Round money"), view.players[solver].score)]
    parts += [(wedge_name(prize.kind, prize.prize), prize.worth) for prize in view.prizes]
    if (short := view.rules.minimum - sum(amount for _label, amount in parts)) > 0:
        parts.append((_("Up to the minimum"), short))
    return [(label, amount) for index, (label, amount) in enumerate(parts) if amount or index]


def break_card(view: View) -> SafeString:
    return render("cards/break", places=sorted(_places(view), key=itemgetter("place")))


def game_end_card(screen: Screen) -> SafeString:
    view, award, currency = screen.view, screen.view.award, screen.view.rules.currency
    places = _places(view)
    return render(
        "cards/winner",
        screen=screen,
        winners=[places[seat] for seat in view.winners],
        unnamed=[seat for seat in view.winners if view.players[seat].unnamed],
        places=sorted(places, key=itemgetter("place")),
        has_own_prizes=any(wedge.prize for wedge in view.rules.own_wheel),
        total=money(view.player.total, currency),
        award=award and (_(award.prize) if award.prize else money(award.dollars, currency)),
    )


def place_of(seat: int, view: View) -> int:
    """Level totals share a place, but a finalist who is level has won."""
    if seat in view.winners:
        return 1
    total = view.players[seat].total
    return 1 + sum(each.total > total or n in view.winners for n, each in enumerate(view.players))


def _places(view: View) -> list[dict[str, Any]]:
    best = max(player.total for player in view.players) or 1
    return [
        _character(view, seat)
        | {
            "place": place_of(seat, view),
            "total": figure(player.total, view.rules.currency),
            "share": f"{player.total / best:.2f}",
        }
        for seat, player in enumerate(view.players)
    ]


def _character(view: View, seat: int) -> dict[str, Any]:
    player = view.players[seat]
    return {
        "seat": seat,
        "name": player.name,
        "length": length_of_name(player.name),
        "face": face_of(seat, player),
    }
