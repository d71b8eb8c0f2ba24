"""Rate limits, counted in database rows so that workers share them.

Rate-limiting libraries count in Django's cache, which needs Redis or Memcached to do so atomically.
"""

import ipaddress
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.models import RateLimitCounter


@dataclass(frozen=True)
class Limit:
    name: str
    times: int
    window: timedelta

    def take(self, who: str) -> bool:
        """Counts one use by `who`, or returns False if the limit has been reached."""
        now = timezone.now()
        # Outside the transaction: holding others' rows while waiting for ours could deadlock.
        RateLimitCounter.objects.filter(expires_at__lte=now).delete()
        with transaction.atomic():
            fresh = RateLimitCounter(key=self._key(who), expires_at=now + self.window)
            RateLimitCounter.objects.bulk_create([fresh], ignore_conflicts=True)
            left = RateLimitCounter.objects.filter(key=fresh.key, used__lt=self.times)
            return bool(left.update(used=F("used") + 1))

    def is_spent(self, who: str) -> bool:
        return RateLimitCounter.objects.filter(
            key=self._key(who), used__gte=self.times, expires_at__gt=timezone.now()
        ).exists()

    def _key(self, who: str) -> str:
        return salted_hmac(self.name, who, algorithm="sha256").hexdigest()


def address_of(request: HttpRequest) -> str:
    """The client's address; for IPv6 its /64, since one home has all of those."""
    text = str(request.META.get("REMOTE_ADDR", ""))
    try:
        address = ipaddress.IPv6Address(text)
    except ValueError:
        return text
    return str(address.ipv4_mapped or ipaddress.ip_network((address.packed, 64), strict=False))
