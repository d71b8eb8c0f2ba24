"""What can be done to many puzzles at once. Each asks first, in a page of any selection's size."""

from typing import Any

from django.contrib import messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from puzzles.admin.forms import TargetForm
from puzzles.admin.views import admin_page
from puzzles.models import Puzzle
from puzzles.reports import counted
from puzzles.services import NotStored, Transfer, delete_puzzles, transfer

EXAMPLES = 10


def copy_or_move(
    request: HttpRequest, puzzles: QuerySet[Puzzle], *, move: bool
) -> HttpResponse | None:
    form = TargetForm(request.POST if "confirm" in request.POST else None)
    if not (first := puzzles.select_related("bank").first()):
        messages.warning(request, "There is no puzzle in that selection.")
        return None
    if form.is_valid():
        bank, name = form.cleaned_data["bank"], form.cleaned_data["name"]
        try:
            done = transfer(puzzles, name, (bank or first.bank).language, move=move)
        except NotStored as error:
            form.add_error(None, str(error))
        else:
            _report(request, done, "Moved" if move else "Copied", name)
            return None
    return _ask(request, "Move" if move else "Copy", puzzles, {"form": form})


def delete(request: HttpRequest, puzzles: QuerySet[Puzzle]) -> HttpResponse | None:
    if "confirm" not in request.POST:
        warning = "This cannot be undone. Games that have begun keep their puzzles."
        return _ask(request, "Delete", puzzles, {"warning": warning})
    count = puzzles.count()
    delete_puzzles(puzzles)
    messages.success(request, f"Deleted {counted(count, 'puzzle')}.")
    return None


def _ask(
    request: HttpRequest, verb: str, puzzles: QuerySet[Puzzle], context: dict[str, Any]
) -> HttpResponse:
    count = puzzles.count()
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
    return admin_page(request, "confirm", f"{verb} {counted(count, 'puzzle')}", context)


def _report(request: HttpRequest, done: Transfer, verb: str, name: str) -> None:
    messages.success(request, f'{verb} {counted(done.added, "puzzle")} to "{name}".')
    if done.already_there:
        twins = counted(done.already_there, "puzzle")
        messages.warning(request, f'Left {twins} alone, as "{name}" has the same answer.')
    if done.unplayable:
        first = done.unplayable[0]
        messages.warning(
            request,
            f"Left {counted(len(done.unplayable), 'puzzle')} alone that cannot be played there, "
            f'such as "{first.text}". {first.reason}',
        )
