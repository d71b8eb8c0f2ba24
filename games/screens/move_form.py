"""Read a move from a POST. A Django form would cost more than playing the move does."""

import re

from django.http import QueryDict

from games.rules import Action, Correction, Move

_NUMBER = re.compile(r"-?[0-9]{1,12}")


class Malformed(ValueError):
    """No page of ours would send this."""


def read_move(fields: QueryDict) -> tuple[int, Move]:
    """The version that the page showed, and the move. The rules judge what the move carries."""
    version = _number(fields, "version")
    if version is None:
        raise Malformed("A move needs the version of the game that it was made on.")
    try:
        action = Action(fields.get("action", ""))
    except ValueError:
        raise Malformed(f"A move's action is one of: {', '.join(Action)}.") from None
    return version, Move(
        action,
        letter=fields.get("letter", ""),
        letters="".join(fields.getlist("letters")),
        answer=fields.get("answer", ""),
        category=fields.get("category", ""),
        hint=fields.get("hint", ""),
        name=fields.get("name", ""),
        seat=_number(fields, "seat"),
        amount=_number(fields, "amount"),
        hits=_number(fields, "hits"),
        wheel=_number(fields, "wheel"),
        corrections=(_correction(fields),) if action is Action.CORRECT else (),
        bonus=fields.get("bonus") != "off",
    )


def _correction(fields: QueryDict) -> Correction:
    names = ("score", "total", "was_score", "was_total")
    amounts = {name: _number(fields, name) for name in names if name in fields}
    # An amount that is no number must be refused, and None would leave it as it is.
    checked = {name: -1 if amount is None else amount for name, amount in amounts.items()}
    return Correction(_number(fields, "seat"), fields.get("name"), **checked)


def _number(fields: QueryDict, name: str) -> int | None:
    text = fields.get(name, "").strip()
    return int(text) if _NUMBER.fullmatch(text) else None
