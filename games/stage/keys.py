"""The alphabet, which is both the keys to press and the record of called letters."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.rules import Action
from games.stage.partials import joined, partial, render
from games.stage.screen import Screen


def keys(screen: Screen) -> SafeString:
    view, language, interface = screen.view, screen.view.language, get_language()
    bought = "" if view.rules.for_children else language.vowels
    states = {letter: "buy" if letter in bought else "call" for letter in screen.letters}
    if Action.PICK in view.actions:
        states = dict.fromkeys(states, "pick")
    for letters, state in ((view.picks, "picked"), (view.called, "hit"), (view.misses, "miss")):
        states |= dict.fromkeys(letters, state)
    row = [
        _key(letter, states.get(letter, "closed"), letter in language.vowels, interface)
        for letter in language.alphabet
    ]
    return render("keys", language=language.code, keys=joined(row))


# It is told the interface's language, which is too slow to look up for each key.
@partial("key", kept=1024, has_words=False)
def _key(letter: str, state: str, vowel: bool, _interface: str) -> dict[str, Any]:
    return {"letter": letter, "state": state, "vowel": vowel}
