"""The alphabet, which is both the keys to press and the record of called letters."""

from enum import StrEnum
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.rules import Phase
from games.stage.partials import joined, partial, render
from games.stage.screen import Screen


class Key(StrEnum):
    CLOSED = "closed"
    CALL = "call"
    BUY = "buy"
    PICK = "pick"
    PICKED = "picked"
    HIT = "hit"
    MISS = "miss"


def keys(screen: Screen) -> SafeString:
    language = screen.view.language
    states = _states(screen)
    titles = {Key.PICKED: _("Picked"), Key.HIT: _("Hit"), Key.MISS: _("Miss")}
    pressed = []
    for letter in language.alphabet:
        state = states.get(letter, Key.CLOSED)
        pressed.append(_key(letter, state, letter in language.vowels, titles.get(state, "")))
    return render("keys", language=language.code, keys=joined(pressed))


def _states(screen: Screen) -> dict[str, Key]:
    view = screen.view
    if view.phase in (Phase.BONUS_PICK, Phase.PICK):
        open_now = dict.fromkeys(screen.letters, Key.PICK)
    else:
        vowels = "" if view.rules.for_children else view.language.vowels
        open_now = {letter: Key.BUY if letter in vowels else Key.CALL for letter in screen.letters}
    return (
        open_now
        | dict.fromkeys(view.picks, Key.PICKED)
        | dict.fromkeys(view.called, Key.HIT)
        | dict.fromkeys(view.misses, Key.MISS)
    )


@partial("key", kept=1024, has_words=False)
def _key(letter: str, state: Key, vowel: bool, title: str) -> dict[str, Any]:
    return {"letter": letter, "state": state, "vowel": vowel, "title": title}
