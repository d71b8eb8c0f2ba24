"""A picture's address is signed, so that one which shows some pieces leads to no other."""

from typing import NamedTuple, Self

from django.core.signing import Signer
from django.urls import reverse

ACROSS, DOWN = 5, 4
PIECES = ACROSS * DOWN


class Shown(NamedTuple):
    """A picture, and how much of it may be seen."""

    key: str
    pieces: int = PIECES

    @classmethod
    def from_token(cls, token: str) -> Self:
        """Raises `BadSignature`."""
        key, pieces = _signer().unsign(token).split(".")
        return cls(key, int(pieces))

    @property
    def large(self) -> str:
        return self._address("large")

    @property
    def small(self) -> str:
        return self._address("small")

    def _address(self, size: str) -> str:
        return reverse(f"picture-{size}", args=[_signer().sign(f"{self.key}.{self.pieces}")])


def _signer() -> Signer:
    return Signer(salt="picture", sep=".")
