"""A piece of the stage whose values need no preparing: see `partials`."""

from collections.abc import Callable, Hashable
from functools import cache

from django.utils.safestring import SafeString

from games.stage.partials import partial


def piece(template: str, /, **values: Hashable) -> SafeString:
    """As `render`, but rendered once for the same values in the same language."""
    return _partial_of(template)(**values)


@cache
def _partial_of(template: str) -> Callable[..., SafeString]:
    return partial(template)(lambda **values: values)
