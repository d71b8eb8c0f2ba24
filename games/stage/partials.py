"""Render each different piece of the stage once.

A move changes little of the stage, and Django's templates are the slowest part of answering it.
Django's cache framework would pickle, hash and lock for each of a move's sixty pieces.
"""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache, wraps
from typing import Any, ParamSpec

from django.conf import settings
from django.core.signals import setting_changed
from django.template import Context, Engine
from django.utils.safestring import SafeString
from django.utils.translation import get_language

Arguments = ParamSpec("Arguments")


def render(name: str, /, **context: Any) -> SafeString:
    """A template, without the indentation that would weigh on every move.

    A name with no ".html" is one of `templates/stage/`.
    """
    path = name if name.endswith(".html") else f"stage/{name}.html"
    template = Engine.get_default().get_template(path)
    html = template.render(Context(context, use_l10n=False))
    return SafeString(" ".join(filter(None, map(str.strip, html.split("\n")))))


def partial(
    name: str, kept: int = 512, has_words: bool = True
) -> Callable[[Callable[Arguments, dict[str, Any]]], Callable[Arguments, SafeString]]:
    """Turn a function from hashable values to a context into one that returns the HTML."""

    def decorate(context: Callable[Arguments, dict[str, Any]]) -> Callable[Arguments, SafeString]:
        @lru_cache(0 if settings.DEBUG else kept)
        def cached(_language: str, /, *args: Any, **kwargs: Any) -> SafeString:
            return render(name, **context(*args, **kwargs))

        @wraps(context)
        def html(*args: Any, **kwargs: Any) -> SafeString:
            return cached(get_language() if has_words else "", *args, **kwargs)

        # A piece may hold a static file's address, which depends on the settings.
        setting_changed.connect(lambda **_: cached.cache_clear(), weak=False)
        return html

    return decorate


def joined(pieces: list[SafeString]) -> SafeString:
    return SafeString("".join(pieces))


def piece(template: str, /, **values: Hashable) -> SafeString:
    """As `render`, but rendered once for the same values in the same language."""
    return _partial_of(template)(**values)


@cache
def _partial_of(template: str) -> Callable[..., SafeString]:
    return partial(template)(lambda **values: values)
