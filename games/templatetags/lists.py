"""This browser's lists, an answer's tiles, and the parts of a form that starts a game."""

import secrets
from collections.abc import Iterator
from typing import Any

from django import template
from django.db.models import QuerySet

from games.lists import services
from games.models import PuzzleList
from games.rules.rulebook import RULEBOOKS
from games.stage.partials import partial
from games.start.house_rules import usual_values
from games.visitors import browsers
from puzzles.answers import is_letter

register = template.Library()


@register.simple_tag
def ticket() -> str:
    """Goes in a form, so that the server can tell a double click from a second request."""
    return secrets.token_hex(8)


@register.simple_tag(takes_context=True)
def own_lists(context: template.RequestContext) -> QuerySet[PuzzleList]:
    return services.lists_of(browsers.identify(context.request))


@register.filter
def tiles(answer: str, first_letters: bool = False) -> Iterator[list[str]]:
    """Word by word, as the board shows it at the start: a hidden letter is empty."""
    for word in answer.split():
        letters = [index for index, char in enumerate(word) if is_letter(char)]
        hidden = letters[1:] if first_letters else letters
        yield ["" if index in hidden else char for index, char in enumerate(word)]


@register.simple_tag
@partial("start/cards.html")
def game_cards(screen: str, phones: str, alone: str) -> dict[str, Any]:
    """Each argument is the card that is chosen for that occasion."""
    usual = {name: usual_values(rules) for name, rules in RULEBOOKS.items()}
    return {"screen": screen, "phones": phones, "alone": alone, "usual": usual}
