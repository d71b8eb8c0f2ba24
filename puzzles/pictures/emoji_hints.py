"""A hint that is only emoji stands in for a picture."""

import emoji

MOST = 10


def count(hint: str) -> int:
    """How many emoji it has, if it has nothing else and they fit in a picture's place."""
    if hint.isascii() or not emoji.purely_emoji(hint.replace(" ", "").replace("\u200d", "")):
        return 0
    found = emoji.emoji_count(hint)
    return found if found <= MOST else 0
