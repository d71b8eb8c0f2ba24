"""Drops a script's comments and layout. Its names stay, so that an error can be traced."""

import re
from pathlib import Path

from pygments.lexer import inherit
from pygments.lexers.javascript import JavascriptLexer
from pygments.token import Comment, Error, Punctuation, Text, Whitespace

LAYOUT = {Comment.Single, Comment.Multiline, Text, Whitespace}
# Two characters that would run together into another token. Django looks for `export *`.
NEEDS_SPACE = re.compile(r"[\w$][\w$#]|\+\+|--|/[i/*]|\d\.|t\*")
# A line break may end a statement, but not between these.
GOES_ON = re.compile(r"[;,{(\[=>?:&|].|.[;,})\].?:&|]")


class Lexer(JavascriptLexer):
    # Pygments takes a regular expression after an arrow for a division.
    tokens = {"root": [(r"=>", Punctuation, "slashstartsregex"), inherit]}


def built(script: Path) -> str:
    pieces: list[str] = []
    gap = ""
    for kind, text in Lexer().get_tokens(script.read_text("utf-8")):
        if kind is Error:
            raise ValueError(f"{script}: {text!r} cannot be read after {''.join(pieces)[-40:]!r}.")
        if kind in LAYOUT:
            gap += text
        elif text:
            if gap and pieces:
                pieces.append(_least_gap(pieces[-1][-1] + text[0], gap))
            pieces.append(text)
            gap = ""
    return "".join(pieces)


def _least_gap(neighbours: str, gap: str) -> str:
    if "\n" in gap and not GOES_ON.match(neighbours):
        return "\n"
    return " " if NEEDS_SPACE.match(neighbours) else ""
