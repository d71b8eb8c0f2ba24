from django.db import models
from django.db.models.expressions import RawSQL
from django.utils import timezone

from games.models.game import KEY_LENGTH, new_key


class LinkedBrowser(models.Model):
    """A browser that has a private link, or has used one. See `games.visitors.owners`."""

    browser = models.CharField(primary_key=True, max_length=64)
    group = models.CharField(max_length=KEY_LENGTH, default=new_key, db_index=True)  # one owner's
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, unique=True)  # of its link
    linked_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Browser of {self.linked_at:%Y-%m-%d %H:%M}"


_TABLE = LinkedBrowser._meta.db_table
# A UNION, as with an OR around a subquery PostgreSQL would not use the index on `owner`.
_SAME_OWNER = f"""
    SELECT CAST(%s AS TEXT) UNION SELECT browser FROM {_TABLE}
    WHERE "group" = (SELECT "group" FROM {_TABLE} WHERE browser = %s)
"""


def same_owner(browser: str) -> RawSQL:
    """A subquery of this browser and those linked to it, as in `owner__in=same_owner(browser)`."""
    return RawSQL(_SAME_OWNER, [browser, browser])
