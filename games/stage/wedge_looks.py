"""How each kind of wedge looks on the wheel, on a podium and on a banner."""

from typing import NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.rules.wedges import Kind


class Look(NamedTuple):
    """Its texts are translated where they are shown."""

    name: str = ""  # with none, it shows its amount
    paint: str = ""  # a class of static/css/wheel.css; with none, the wheel's colours in turn
    on_pickup: str = ""  # the banner's line when its token is taken


_IF_SOLVED = _("%(money)s if you solve this round")

LOOKS = {
    Kind.DOLLARS: Look(),
    Kind.ENVELOPE: Look(),
    Kind.BANKRUPT: Look(_("Bankrupt"), "bankrupt"),
    Kind.LOSE_A_TURN: Look(_("Lose a Turn"), "lose_a_turn"),
    Kind.MYSTERY: Look(_("Mystery"), "mystery"),
    Kind.EXPRESS: Look(_("Express"), "express"),
    Kind.MILLION: Look(_("Million"), "million", _("Solve this round to keep it")),
    Kind.WILD: Look(_("Wild"), "wild", _("One more consonant, when you choose")),
    Kind.GIFT: Look(_("Gift"), "gift", _IF_SOLVED),
    Kind.PRIZE: Look(_("Prize"), "prize", _IF_SOLVED),
    Kind.NAMED_PRIZE: Look(_("Prize"), "prize", _("Yours if you solve this round")),
}


def wedge_name(kind: str, prize: str = "") -> str:
    """The prize's own name if it has one."""
    if prize and kind == Kind.NAMED_PRIZE:  # A user's words, which no catalogue has.
        return prize
    name = prize or LOOKS[Kind(kind)].name
    return name and gettext(name)
