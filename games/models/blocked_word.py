from django.db import models
from django.db.models import Q
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _


class BlockedWord(models.Model):
    """A word or phrase that the admin blocks, or allows. See `games.visitors.blocked_words`."""

    word = models.CharField(
        _("word"), max_length=40, help_text=_("A word or a phrase, in any letter case.")
    )
    anywhere = models.BooleanField(
        _("inside other words too"),
        default=False,
        help_text=_("Take care: blocking “ass” this way also turns away Cassie and Class 4."),
    )
    allowed = models.BooleanField(
        _("allow it instead"),
        default=False,
        help_text=_(
            "Rude words are blocked from the start. Tick this to allow one, such as a name."
        ),
    )

    class Meta:
        verbose_name = _("blocked word")
        verbose_name_plural = _("blocked words")
        ordering = ("word",)
        constraints = (
            models.UniqueConstraint(
                Lower("word"),
                name="word_blocked_once",
                violation_error_message="That word is blocked already.",
            ),
            models.CheckConstraint(condition=~Q(word=""), name="blocked_word_is_not_empty"),
        )

    def __str__(self) -> str:
        return self.word
