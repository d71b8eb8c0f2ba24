"""Admin actions on many puzzles. Each has a confirmation page that lists only a few of them."""

from typing import Any

from django.contrib import messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy

from puzzles.admin.forms import TargetForm
from puzzles.admin.views import admin_page
from puzzles.models import Puzzle
from puzzles.reports import in_words
from puzzles.services import NotStored, Transfer, delete_puzzles, transfer

EXAMPLES = 10
_COPY = ngettext_lazy("Copy {count} puzzle", "Copy {count} puzzles")
_MOVE = ngettext_lazy("Move {count} puzzle", "Move {count} puzzles")
_DELETE = ngettext_lazy("Delete {count} puzzle", "Delete {count} puzzles")
_COPIED = ngettext_lazy('Copied {count} puzzle to "{bank}".', 'Copied {count} puzzles to "{bank}".')
_MOVED = ngettext_lazy('Moved {count} puzzle to "{bank}".', 'Moved {count} puzzles to "{bank}".')
_DELETED = ngettext_lazy("Deleted {count} puzzle.", "Deleted {count} puzzles.")
_ALREADY_THERE = ngettext_lazy(
    'Left {count} puzzle alone, as "{bank}" has the same answer.',
    'Left {count} puzzles alone, as "{bank}" has the same answer.',
)
_UNPLAYABLE = ngettext_lazy(
    'Left {count} puzzle alone that cannot be played there, such as "{answer}".',
    'Left {count} puzzles alone that cannot be played there, such as "{answer}".',
)


def copy_or_move(
    request: HttpRequest, puzzles: QuerySet[Puzzle], *, move: bool
) -> HttpResponse | None:
    form = TargetForm(request.POST if "confirm" in request.POST else None)
    if not (first := puzzles.select_related("bank").first()):
        messages.warning(request, _("There is no puzzle in that selection."))
        return None
    if form.is_valid():
        bank, name = form.cleaned_data["bank"], form.cleaned_data["name"]
        try:
            done = transfer(puzzles, name, (bank or first.bank).language, move=move)
        except NotStored as error:
            form.add_error(None, str(error))
        else:
            _report(request, done, name, move=move)
            return None
    return _confirmation_page(request, _MOVE if move else _COPY, puzzles, form=form)


def delete(request: HttpRequest, puzzles: QuerySet[Puzzle]) -> HttpResponse | None:
    if "confirm" not in request.POST:
        warning = _("This cannot be undone. Games that have begun keep their puzzles.")
        return _confirmation_page(request, _DELETE, puzzles, warning=warning)
    count = puzzles.count()
    delete_puzzles(puzzles)
    messages.success(request, in_words(_DELETED, count))
    return None


def _confirmation_page(
    request: HttpRequest, title: Any, puzzles: QuerySet[Puzzle], **context: Any
) -> HttpResponse:
    count = puzzles.count()
    context["selection"] = [
        (name, value)
        for name in ("action", "select_across", ACTION_CHECKBOX_NAME)
        for value in request.POST.getlist(name)
    ]
    context |= {"examples": puzzles[:EXAMPLES], "more": max(0, count - EXAMPLES)}
    return admin_page(request, "confirm", in_words(title, count), context)


def _report(request: HttpRequest, done: Transfer, name: str, *, move: bool) -> None:
    if done.added:
        messages.success(request, in_words(_MOVED if move else _COPIED, done.added, bank=name))
    if done.already_there:
        messages.warning(request, in_words(_ALREADY_THERE, done.already_there, bank=name))
    if done.unplayable:
        first = done.unplayable[0]
        left = in_words(_UNPLAYABLE, len(done.unplayable), answer=first.text)
        messages.warning(request, f"{left} {first.reason}")
