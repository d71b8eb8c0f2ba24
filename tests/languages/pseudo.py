"""A pseudo-language: every message of the source, respelled in Greek letters.

It takes the place of Greek, so that Django's own messages and months have no Latin letter either.
With puzzles and names in Russian, any Latin word that is left on a page was never marked.
"""

import re
import string
from importlib.resources import files

from babel.messages import Catalog
from babel.messages.pofile import read_po
from bs4 import BeautifulSoup

from scripts import catalogues

CODE = "el"
ADMIN_MESSAGES = files("django.contrib.admin") / "locale/en/LC_MESSAGES/django.po"
GREEK = "αβςδεφγηιξκλμνοπθρστυϋωχψζ"
RESPELLED = str.maketrans(string.ascii_letters, GREEK + GREEK.upper())
DATE_FORMATS = {"M j, Y", "j M, H:i"}

SPOKEN = ("title", "placeholder", "alt", "aria-label", "aria-description", "label")
NOT_PROSE = "script, style, code, kbd, .address, #room-code, .languages button, .wordmark"
# The product, file formats, room codes, and the languages by their own names.
NAMES = re.compile(
    r"Wheel of|!Fortune|\b(?:CSV|JSON|xlsx|XLSX|UTF-8|ru|[B-DF-HJ-NP-TV-XZ]{5})\b"
    r"|English|Español|Français|Deutsch|https?:\S+"
)


def respelled(text):
    if text in DATE_FORMATS:
        return text
    pieces = re.split(f"(%[sd]|{catalogues.PLACEHOLDER.pattern})", text)
    return "".join(each if n % 2 else each.translate(RESPELLED) for n, each in enumerate(pieces))


def write_catalogue(folder):
    catalogue = Catalog(CODE, fuzzy=False)
    with ADMIN_MESSAGES.open("rb") as file:  # Django's Greek lacks some of these.
        admin = read_po(file)
    for message in [*admin, *catalogues.source_messages()]:
        if message.id:
            plural = message.pluralizable
            text = tuple(map(respelled, message.id)) if plural else respelled(message.id)
            catalogue.add(message.id, text, context=message.context)
    path = folder / CODE / "LC_MESSAGES" / "django.mo"
    path.parent.mkdir(parents=True)
    path.write_bytes(catalogues.compiled(catalogue))


def unmarked_in(html):
    """The texts in Latin letters that a person would see or hear, those for scripts among them."""
    page = BeautifulSoup(re.sub(r"<(/?)template", r"<\1div", html), "html.parser")
    for tag in page.select(NOT_PROSE):
        tag.extract()
    texts = list(page.stripped_strings)
    for tag in page.find_all():
        texts += [tag[name] for name in SPOKEN if tag.has_attr(name)]
        # Codes in data attributes are in lower case.
        data = (value for name, value in tag.attrs.items() if name.startswith("data-"))
        texts += [value for value in data if re.match(r"[A-Z][a-z]+\b", value)]
    left = {text: NAMES.sub("", re.sub(r"\{\w+\}", "", text)) for text in texts}
    return {text for text in left if re.search("[A-Za-z]{2}", left[text])}
