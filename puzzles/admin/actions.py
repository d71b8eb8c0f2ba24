"""Admin actions on many puzzles. Each has a confirmation page that lists only a few of them."""

from typing import Any

from django.contrib import messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.admin.forms import TargetForm
from puzzles.admin.views import admin_page
from puzzles.formats import grouped
from puzzles.models import Puzzle
from puzzles.services import NotStored, Transfer, delete_puzzles, transfer

EXAMPLES = 10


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
    count = puzzles.count()
    if move:
        title = ngettext("Move {count} puzzle", "Move {count} puzzles", count)
    else:
        title = ngettext("Copy {count} puzzle", "Copy {count} puzzles", count)
    return _confirmation_page(request, title, puzzles, count, form=form)


def delete(request: HttpRequest, puzzles: QuerySet[Puzzle]) -> HttpResponse | None:
    count = puzzles.count()
    if "confirm" not in request.POST:
        title = ngettext("Delete {count} puzzle", "Delete {count} puzzles", count)
        warning = _("This cannot be undone. Games that have begun keep their puzzles.")
        return _confirmation_page(request, title, puzzles, count, warning=warning)
    delete_puzzles(puzzles)
    done = ngettext("Deleted {count} puzzle.", "Deleted {count} puzzles.", count)
    messages.success(request, done.format(count=grouped(count)))
    return None


def _confirmation_page(
    request: HttpRequest, title: str, puzzles: QuerySet[Puzzle], count: int, **context: Any
) -> HttpResponse:
    selection = [
        (name, value)
        for name in ("action", "select_across", ACTION_CHECKBOX_NAME)
        for value in request.POST.getlist(name)
    ]
    context |= {
        "selection": selection,
        "examples": puzzles[:EXAMPLES],
        "more": max(0, count - EXAMPLES),
    }
    return admin_page(request, "confirm", title.format(count=grouped(count)), context)


def _report(request: HttpRequest, done: Transfer, name: str, *, move: bool) -> None:
    count = done.added
    if move:
        text = ngettext(
            'Moved {count} puzzle to "{bank}".', 'Moved {count} puzzles to "{bank}".', count
        )
    else:
        text = ngettext(
            'Copied {count} puzzle to "{bank}".', 'Copied {count} puzzles to "{bank}".', count
        )
    if count:
        messages.success(request, text.format(count=grouped(count), bank=name))
    if count := done.already_there:
        text = ngettext(
            'Left {count} puzzle alone, as "{bank}" has the same answer.',
            'Left {count} puzzles alone, as "{bank}" has the same answer.',
            count,
        )
        messages.warning(request, text.format(count=grouped(count), bank=name))
    if count := len(done.unplayable):
        first = done.unplayable[0]
        text = ngettext(
            'Left {count} puzzle alone that cannot be played there, such as "{answer}".',
            'Left {count} puzzles alone that cannot be played there, such as "{answer}".',
            count,
        )
        messages.warning(
            request, f"{text.format(count=grouped(count), answer=first.text)} {first.reason}"
        )
