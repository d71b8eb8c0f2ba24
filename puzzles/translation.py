"""The pure code's reasons and names, in the language of the page."""

from django.utils.translation import gettext, gettext_lazy

from puzzles.languages import LANGUAGES
from puzzles.reasons import Reason

LANGUAGE_NAMES = [(code, gettext_lazy(language.name)) for code, language in LANGUAGES.items()]


def translated(reason: str | Exception, **shown_as: str) -> str:
    """Takes the exception that carries a reason too. `shown_as` replaces some of its values."""
    if isinstance(reason, Exception):
        reason = reason.args[0] if reason.args else ""
    if not isinstance(reason, Reason):
        return str(reason)
    values = reason.values | shown_as
    if "language" in values:
        values["language"] = gettext(values["language"])
    return gettext(reason.code.value) % values
