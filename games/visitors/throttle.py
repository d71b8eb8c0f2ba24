"""Rate limits, counted in database rows so that workers share them.

Rate-limiting libraries count in Django's cache, which needs Redis or Memcached to do so atomically.
"""

import ipaddress
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import connection
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.models import RateLimitCounter, plain_sql

CLEARED_EVERY = timedelta(hours=1)
_cleared_at = timezone.now()

# One statement, which changes no row once the limit is reached. The ORM's upsert cannot add.
_TAKE = f"""
    INSERT INTO {RateLimitCounter._meta.db_table} AS counter ("key", used, expires_at)
    VALUES (%(key)s, 1, %(ends)s)
    ON CONFLICT ("key") DO UPDATE SET
        used = CASE WHEN counter.expires_at > %(now)s THEN counter.used + 1 ELSE 1 END,
        expires_at = CASE WHEN counter.expires_at > %(now)s THEN counter.expires_at
                     ELSE %(ends)s END
    WHERE counter.used < %(times)s OR counter.expires_at <= %(now)s
"""
_IS_SPENT = f"""
    SELECT 1 FROM {RateLimitCounter._meta.db_table}
    WHERE "key" = %s AND used >= %s AND expires_at > %s
"""


@dataclass(frozen=True)
class Limit:
    name: str
    times: int
    window: timedelta

    def take(self, who: str) -> bool:
        """Counts one use by `who`, or returns False if the limit has been reached."""
        now = timezone.now()
        _clear_old_counts(now)
        stored = connection.ops.adapt_datetimefield_value
        key, start, end = self._key(who), stored(now), stored(now + self.window)
        with connection.cursor() as cursor:
            cursor.execute(_TAKE, {"key": key, "times": self.times, "now": start, "ends": end})
            return bool(self.times and cursor.rowcount)

    def is_spent(self, who: str) -> bool:
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        return bool(plain_sql.rows(_IS_SPENT, self._key(who), self.times, now))

    def _key(self, who: str) -> str:
        return salted_hmac(self.name, who, algorithm="sha256").hexdigest()


def _clear_old_counts(now: datetime) -> None:
    global _cleared_at
    if now - _cleared_at >= CLEARED_EVERY:
        _cleared_at = now
        RateLimitCounter.objects.filter(expires_at__lte=now).delete()


def address_of(request: HttpRequest) -> str:
    """The client's address; for IPv6 its /64, since one home has all of those."""
    text = str(request.META.get("REMOTE_ADDR", ""))
    try:
        address = ipaddress.IPv6Address(text)
    except ValueError:
        return text
    return str(address.ipv4_mapped or ipaddress.ip_network((address.packed, 64), strict=False))
