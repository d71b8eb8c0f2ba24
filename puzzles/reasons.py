"""Why something is refused, as a code and its values. Pure code can give one without Django."""

from enum import Enum
from functools import cached_property
from typing import Any, Self


def gettext_noop(message: str) -> str:
    """Marks a sentence for the catalogues. Whoever shows it translates it."""
    return message


class Code(Enum):
    """Each member's value is its English sentence. Call a member to give it its values."""

    def __call__(self, **values: Any) -> "Reason":
        return Reason(self, values) if values else self._plain

    @cached_property
    def _plain(self) -> "Reason":
        """Kept, as every frame asks why each action is closed."""
        return Reason(self, {})


class Reason(str):
    """The English sentence, which remembers what it was made from."""

    code: Code
    values: dict[str, Any]

    def __new__(cls, code: Code, values: dict[str, Any]) -> Self:
        reason = super().__new__(cls, code.value % values)
        reason.code, reason.values = code, values
        return reason

    def __reduce__(self) -> tuple[Any, ...]:
        return Reason, (self.code, self.values)
