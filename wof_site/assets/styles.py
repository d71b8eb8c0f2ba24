"""Turns a style sheet into one short file with no nesting, which Chromium 108 cannot read."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import tinycss2

Node = Any  # tinycss2 has no type annotations.

# At-rules that apply their content under a condition. Others, such as @keyframes, stand alone.
CONDITIONS = {"media", "supports", "container", "layer", "starting-style"}
PREFIXED_IN_SAFARI = {"user-select", "backdrop-filter", "box-decoration-break"}


def built(sheet: Path) -> str:
    """An imported sheet must hold no relative `url()`, which would then point elsewhere."""
    return "".join(_rules(sheet.read_text("utf-8"), [], sheet))


def _rules(content: str | list[Node], selectors: list[str], sheet: Path) -> Iterator[str]:
    nodes = tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True)
    for is_declaration, run in groupby(nodes, lambda node: node.type == "declaration"):
        if is_declaration:
            block = ";".join(map(_declaration, run))
            yield f"{','.join(selectors)}{{{block}}}" if selectors else block
        else:
            for node in run:
                yield _rule(node, selectors, sheet)


def _rule(node: Node, selectors: list[str], sheet: Path) -> str:
    if node.type == "error":
        raise ValueError(f"{sheet}, line {node.source_line}: {node.message}")
    if node.type == "qualified-rule":
        return "".join(_rules(node.content, _nested(node.prelude, selectors), sheet))
    prelude = _text(node.prelude)
    if node.at_keyword == "import":
        return built(sheet.parent / prelude.strip('"'))
    head = f"@{node.at_keyword} {prelude}".strip()
    if node.content is None:
        return f"{head};"
    inner = selectors if node.at_keyword in CONDITIONS else []
    return f"{head}{{{''.join(_rules(node.content, inner, sheet))}}}"


def _nested(prelude: list[Node], parents: list[str]) -> list[str]:
    """The selectors of a rule, with those of the rule around it written out."""
    parts = groupby(prelude, lambda token: token == ",")
    selectors = [_text(list(tokens), ",>+~") for is_comma, tokens in parts if not is_comma]
    if not parents:
        return selectors
    anywhere = f":is({','.join(parents)})"
    first = parents[0] if len(parents) == 1 else anywhere
    whole = (each if "&" in each else f"& {each}" for each in selectors)
    return [
        (first + each[1:].replace("&", anywhere)) if each[0] == "&" else each.replace("&", anywhere)
        for each in whole
    ]


def _declaration(node: Node) -> str:
    text = f"{node.name}:{_text(node.value) or ' '}{'!important' if node.important else ''}"
    return f"-webkit-{text};{text}" if node.name in PREFIXED_IN_SAFARI else text


def _text(tokens: list[Node], tight: str = ",/:*") -> str:
    """With no space at either end, nor beside any of the `tight` characters."""
    text = space = ""
    for token in tokens:
        if token.type in ("whitespace", "comment"):
            space = " " if text and text[-1] not in tight else ""
            continue
        piece = _token(token, tight)
        text += piece if piece in tight else space + piece
        space = ""
    return text


def _token(token: Node, tight: str) -> str:
    if token.type == "function":
        return f"{token.name}({_text(token.arguments, tight)})"
    if token.type == "() block":
        return f"({_text(token.content, ',')})"
    text: str = token.serialize()
    is_fraction = token.type in ("number", "dimension", "percentage") and text.startswith("0.")
    return text[1:] if is_fraction else text
