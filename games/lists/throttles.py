"""How many lists one address may store, and have read, in an hour."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.visitors.throttle import Limit, address_of

HOUR = timedelta(hours=1)
CHECKS_FOR_EACH_LIST = 10


def may_store(request: HttpRequest) -> bool:
    return Limit("lists", settings.WOF_LISTS_AN_HOUR, HOUR).take(address_of(request))


def may_read(request: HttpRequest) -> bool:
    times = CHECKS_FOR_EACH_LIST * settings.WOF_LISTS_AN_HOUR
    return Limit("list checks", times, HOUR).take(address_of(request))


def too_many() -> str:
    return _(
        "One address may bring %(count)d lists an hour, and yours has had its share. "
        "Lists that you have kept still play. Try this one again later."
    ) % {"count": settings.WOF_LISTS_AN_HOUR}
