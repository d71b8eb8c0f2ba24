"""Removes the HTML, Markdown and Anki marks that come with copied text."""

import html
import re

_BREAKS = "br|hr|div|p|li|ul|ol|tr|td|h[1-6]"
_TAG = re.compile(
    rf"</?(?:({_BREAKS})|[abisu]|em|strong|span|font|mark|su[bp]|code|small|big|img|ins|del)"
    r"(?:[\s/][^<>]*+)?>",
    re.IGNORECASE,
)
# A lone "<b>" may be what a clue is about.
_SURELY_HTML = re.compile(r"</|<(?:br|hr|img)\b", re.IGNORECASE)
_SOUND = re.compile(r"\[sound:[^\[\]]*+\]")
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,6}|#x[0-9a-fA-F]{2,5});")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|`)(?=[^\s*])([^*`]++)(?<=\S)\1(?![\w*])")
_UNDERSCORED = re.compile(r"(?<!\w)(__?)(?=[^\W_])([^_]++)(?<=\S)\1(?!\w)")


def without_markup(text: str) -> str:
    if "<" in text and _SURELY_HTML.search(text):
        text = _TAG.sub(lambda tag: "\n" if tag[1] else "", text)
    if "&" in text:
        text = _ENTITY.sub(_character, text)
    if "*" in text or "`" in text or "_" in text:
        text = _UNDERSCORED.sub(r"\2", _EMPHASIS.sub(r"\2", text))
    return _SOUND.sub("", text) if "[" in text else text


def _character(entity: re.Match[str]) -> str:
    # html.unescape would also make "R©cat;" of "R&copycat;".
    character = html.unescape(entity[0])
    return character if len(character) == 1 else entity[0]
