"""What each child is praised for at the end of Little ones."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules.little_ones import TOP_SPIN
from games.rules.state import Deeds


def praise(deeds: Sequence[Deeds]) -> list[tuple[str, str]]:
    """A title for each child, and what earned it. If it can be, it is one that no other has."""
    given: list[tuple[str, str]] = []
    for own in deeds:
        earned, taken = list(_earned(own)), {title for title, _reason in given}
        given.append(next((each for each in earned if each[0] not in taken), earned[0]))
    return given


def _earned(deeds: Deeds) -> Iterator[tuple[str, str]]:
    if count := deeds.solved:
        reason = ngettext("You solved %(count)d puzzle!", "You solved %(count)d puzzles!", count)
        yield _("Word wizard"), reason % {"count": count}
    if count := deeds.found:
        reason = ngettext("You found %(count)d letter!", "You found %(count)d letters!", count)
        yield _("Letter finder"), reason % {"count": count}
    if deeds.top_spins:
        yield _("Super spinner"), _("You spun a %(count)d!") % {"count": TOP_SPIN}
    if deeds.tries:
        yield _("Brave explorer"), _("You had a go!")
    else:
        yield _("Good friend"), _("Thank you for playing!")
