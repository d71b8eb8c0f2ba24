"""How often lists may be made, read and saved."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.lists.services import Refused
from games.visitors import browsers
from games.visitors.throttle import Limit, address_of

HOUR = timedelta(hours=1)
# A whole school may be behind one address, so an address may do this many times more.
ADDRESS_FACTOR = 20
LEAST_FOR_A_BROWSER = 60
READINGS_FOR_EACH_LIST = 10
# The editor saves at each pause in typing.
SAVES, SAVES_WINDOW = 600, timedelta(minutes=5)


def lists_for_a_browser() -> int:
    for_an_address: int = settings.WOF_LISTS_AN_HOUR
    return min(for_an_address, max(LEAST_FOR_A_BROWSER, for_an_address // ADDRESS_FACTOR))


def count_new_list(request: HttpRequest) -> None:
    _count(request, "lists", 1)


def count_reading(request: HttpRequest) -> None:
    _count(request, "list readings", READINGS_FOR_EACH_LIST)


def may_save(request: HttpRequest, edit_key: str) -> bool:
    of_list = Limit("list saves", SAVES, SAVES_WINDOW)
    of_address = Limit("list saves by address", SAVES * ADDRESS_FACTOR, SAVES_WINDOW)
    return of_list.take(edit_key) and of_address.take(address_of(request))


def _count(request: HttpRequest, name: str, each_list: int) -> None:
    """The browser is counted first, so that it cannot use up its whole address's limit."""
    own, shared = lists_for_a_browser(), settings.WOF_LISTS_AN_HOUR
    if not Limit(f"{name} by browser", own * each_list, HOUR).take(browsers.identify(request)):
        message = _(
            "One browser may bring %(count)d lists an hour, and yours has had its share. "
            "Lists that you have kept still play. Try this one again later."
        )
        raise Refused(message % {"count": own}, 429)
    if not Limit(name, shared * each_list, HOUR).take(address_of(request)):
        message = _(
            "One address may bring %(count)d lists an hour, and yours has had its share. "
            "Lists that you have kept still play. Try this one again later."
        )
        raise Refused(message % {"count": shared}, 429)
