import re
import secrets

from django.db import models
from django.utils import timezone

# The prefix lets a query find the rows whose JSON names any picture.
KEY_PREFIX = "pic-"
KEY = re.compile(f"{KEY_PREFIX}[0-9a-f]{{24}}")
KEY_LENGTH = 28


def new_key() -> str:
    return KEY_PREFIX + secrets.token_hex(12)


class Picture(models.Model):
    """Two JPEGs. It never changes, so lists, copies and games share one row."""

    key = models.CharField(primary_key=True, max_length=KEY_LENGTH, default=new_key)
    added_at = models.DateTimeField(default=timezone.now)
    kept_until = models.DateTimeField(default=timezone.now)  # even if nothing names it
    size = models.PositiveIntegerField()  # of both, in bytes
    small = models.BinaryField()
    large = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.key
