"""A picture's address is signed, so that one which shows some pieces leads to no other."""

from typing import Self

from django.core.signing import Signer
from django.urls import reverse

from puzzles.pictures.pieces import Uncovered


class Shown(Uncovered):
    """With the addresses at which that much of it is served."""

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
