"""What a game counts in. An amount is a whole number in any of them."""

from typing import NamedTuple

DOLLARS, POINTS = "dollars", "points"
# The sign that is written before an amount.
CURRENCIES = {DOLLARS: "$", "euros": "€", "pounds": "£", "yen": "¥", "rupees": "₹", POINTS: ""}


class Money(NamedTuple):
    amount: int
    currency: str = DOLLARS

    def __str__(self) -> str:
        sign = "−" if self.amount < 0 else ""
        return f"{sign}{CURRENCIES[self.currency]}{abs(self.amount):,}"
