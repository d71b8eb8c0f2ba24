"""Numbers as the language of the page writes them, and as people type them."""

import re

from django.utils.formats import get_format

_IN_THOUSANDS = re.compile(r"[0-9]{1,3}(?:[,.\s][0-9]{3})+")


def grouped(number: int) -> str:
    """12,500 or 12.500. `intcomma` builds its text digit by digit, and a frame has dozens."""
    return f"{number:,}".replace(",", get_format("THOUSAND_SEPARATOR"))


def ungrouped(text: str) -> str:
    """The digits of $1,000, 1.000 or 1 000. Anything else, such as 1,5, keeps its marks."""
    text = text.strip().strip("$€£¥₹").strip()
    return re.sub(r"\D", "", text) if _IN_THOUSANDS.fullmatch(text) else text
