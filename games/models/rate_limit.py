from django.db import models


class RateLimitCounter(models.Model):
    """How much of a limit someone has used in one window. See `games.visitors.throttle`."""

    key = models.CharField(primary_key=True, max_length=64)
    used = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
