"""A hint that is only emoji stands in for a picture."""

import re
from functools import cache

import emoji

from puzzles.answers import tidy
from puzzles.languages import LANGUAGES, Language

MOST = 10
# Older phones show a box for later ones.
NEWEST_VERSION = 13
# Signs made of letters, such as COOL and END, would spell their answer.
_LETTERING = re.compile("[\u2139\u24c2\u2122\U0001f170-\U0001f19a\U0001f519-\U0001f51d\U0001f3e7]")
_FOOD_OR_ANIMAL = re.compile("[\U0001f330-\U0001f37f\U0001f400-\U0001f43f]")
_ADJECTIVE_FIRST = ("en", "de", "ru")


def count(hint: str) -> int:
    """How many emoji it has, if it has nothing else and they fit in a picture's place."""
    if hint.isascii() or not emoji.purely_emoji(hint.replace(" ", "").replace("\u200d", "")):
        return 0
    found = emoji.emoji_count(hint)
    return found if found <= MOST else 0


def can_suggest(language: Language) -> bool:
    return language.code in emoji.LANGUAGES


def suggest(answer: str, language: Language) -> str:
    """The emoji that the answer names, with or without its article, or ""."""
    names, name = _by_name(language.code), tidy(answer, language)
    first, rest = re.findall(r"([^ ']*'?) ?(.*)", name)[0]
    return names.get(name) or names.get(rest if first in language.articles.split() else "", "")


@cache
def _by_name(code: str) -> dict[str, str]:
    if not can_suggest(LANGUAGES[code]):
        return {}
    emoji.config.load_language(code)
    names: dict[str, str] = {}
    nouns: dict[str, str] = {}
    for sign, data in sorted(emoji.EMOJI_DATA.items()):
        is_shown = data["status"] == emoji.STATUS["fully_qualified"] and data["E"] <= NEWEST_VERSION
        if not is_shown or _LETTERING.match(sign) or code not in data:
            continue
        name, *aliases = (
            tidy(each.strip(":").replace("_", " "), LANGUAGES[code])
            for each in (data[code], *data.get("alias", []) * (code == "en"))
        )
        names[name] = sign
        # "Apple" names the one that is called "red apple".
        if len(words := name.split()) == 2 and _FOOD_OR_ANIMAL.match(sign):
            nouns.setdefault(words[code in _ADJECTIVE_FIRST], sign)
        nouns |= dict.fromkeys(aliases, sign)
    return nouns | names
