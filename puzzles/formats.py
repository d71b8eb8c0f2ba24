"""Numbers as the language of the page writes them."""

from django.utils.formats import get_format


def grouped(number: int) -> str:
    """12,500 or 12.500. `intcomma` builds its text digit by digit, and a frame has dozens."""
    return f"{number:,}".replace(",", get_format("THOUSAND_SEPARATOR"))
