"""The link for a colleague, who can read, play and copy a list, but not change it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.lists.views.create import claim_old_lists
from games.models import PuzzleList
from games.visitors import browsers
from puzzles.answers import is_letter


@never_cache
@require_safe
def show(request: HttpRequest, copy_key: str) -> HttpResponse:
    claim_old_lists(request)
    saved = get_object_or_404(PuzzleList.objects, copy_key=copy_key)
    context = {
        "saved": saved,
        "language": _(saved.language.name),
        "puzzles": [
            (line.entry, _tiles(line.entry.answer), line.picture) for line in saved.playable_rows
        ],
        "is_kept": saved.is_kept_by(browsers.identify(request)),
    }
    return browsers.remember(request, render(request, "lists/colleague.html", context))


def _tiles(answer: str) -> list[list[str]]:
    """Word by word, as the board shows it at the start: a hidden letter is empty."""
    return [["" if is_letter(char) else char for char in word] for word in answer.split()]
