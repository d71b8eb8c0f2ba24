"""The editor's pages for a list's puzzles, its reading, its game and its wheel.

Each is one form that posts to itself. The page's script gets the page back; a plain form is
redirected, so that Back and reload are safe.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games.lists import list_file, services, throttles
from games.lists.services import Refused
from games.lists.views.create import read, start_game
from games.models import PuzzleList
from games.rules.wheels import LONGEST_PRIZE
from games.stage.responses import from_htmx, get_or_post, notice, redirect_303
from games.stage.wheel import face
from games.start import occasions, own_wheel, quick_game
from games.start.launch import NotStarted
from games.start.list_form import form_for
from games.visitors import browsers
from puzzles.editing.edits import changed_values, tab_of, was_value
from puzzles.editing.grid import PAGE_ROWS, Grid
from puzzles.limits import MAX_NAME
from puzzles.previewing import Choice, fields_of, preview, read_as_visitor
from puzzles.reports import skipped
from puzzles.translation import LANGUAGE_NAMES

# Where a button named "go" leads, once the page is saved.
PAGES = (
    "edit-list",
    "list-reading",
    "list-game",
    "list-wheel",
    "list-share",
    "list-results",
    "list-print",
)
HEAD_FIELDS = ("title", "language", "cover")
PUZZLES_SHOWN = 3  # of each reading
View = Callable[..., HttpResponse]


def _tab(view: View) -> View:
    """A page that saves itself, within the limit on saves."""

    @never_cache
    @get_or_post
    @wraps(view)
    def limited(request: HttpRequest, edit_key: str) -> HttpResponse:
        if request.method != "POST" or throttles.may_save(request, edit_key):
            return view(request, edit_key)
        message = _(
            "Lists were saved too often in the last five minutes. "
            "Wait a little, then reload this page to send your changes again."
        )
        return notice(request, _("Not saved yet"), message, 429)

    return limited


@_tab
def puzzles(request: HttpRequest, edit_key: str) -> HttpResponse:
    if request.method != "POST":
        return _puzzles_page(request, find(edit_key))
    try:
        with services.changing(edit_key) as saved:
            _save_settings(saved, request, HEAD_FIELDS)
            is_done = services.edit_rows(saved, request.POST.dict())
        if is_done and not from_htmx(request):
            return _leave_puzzles(request, saved)
    except Refused as refusal:
        return _puzzles_page(request, find(edit_key), refusal.status, str(refusal))
    return _puzzles_page(request, saved, 200 if is_done else 409)


def _puzzles_page(
    request: HttpRequest, saved: PuzzleList, status: int = 200, problem: str = ""
) -> HttpResponse:
    has_source = PuzzleList.objects.filter(pk=saved.pk).exclude(packed_source=b"").exists()
    if has_source and not (saved.source_row_ids or saved.rows or request.method == "POST"):
        return redirect_303(reverse("list-reading", args=[saved.edit_key]))
    data = request.POST if request.method == "POST" else request.GET
    faulty = [line for line in saved.checked_rows if line.fault]
    grid = Grid(saved.checked_rows, saved.language, data.dict())
    context = {
        "grid": grid,
        "faulty_url": grid.url_of(faulty[0]) if faulty else "",
        "has_hints": any(row["hint"] for row in saved.rows),
        "puzzle_count": len(saved.rows) - len(faulty),
        "faulty": faulty,
        "languages": LANGUAGE_NAMES,
        "has_source": has_source,
        "more": request.POST.get("more", "").replace("\0", ""),
        "was": _was(saved, HEAD_FIELDS),
        "problem": problem,
        "is_undo_refused": status == 409,
    }
    return page(request, saved, "puzzles", context, status)


@_tab
def game(request: HttpRequest, edit_key: str) -> HttpResponse:
    if request.method != "POST":
        return _game_page(request, find(edit_key))
    names = ("title", *list_file.game_fields())
    with services.changing(edit_key) as saved:
        if request.POST.get("occasion") == occasions.PHONES:  # Its defaults follow the others.
            saved.settings = occasions.for_the_page(saved.settings, saved)
        _save_settings(saved, request, names)
    if "start" in request.POST:
        return start(request, edit_key)
    return _game_page(request, saved) if from_htmx(request) else _redirect(request, saved)


@require_POST
def start(request: HttpRequest, edit_key: str) -> HttpResponse:
    saved = find(edit_key)
    try:
        return start_game(request, saved)
    except NotStarted as error:
        return _game_page(request, saved, error)


@_tab
def wheel(request: HttpRequest, edit_key: str) -> HttpResponse:
    if request.method != "POST":
        saved = find(edit_key)
    else:
        with services.changing(edit_key) as saved:
            services.edit_wedges(saved, request.POST.dict())
            _save_settings(saved, request, ("title", "own_wheel"))
        if not from_htmx(request):
            return _redirect(request, saved)
    own = own_wheel.OwnWheel(saved.wedges)
    context = {
        "own": own,
        "face": face(own.wheel, saved.currency) if len(own.wheel) > 1 else "",
        "kinds": own_wheel.KINDS,
        "longest_prize": LONGEST_PRIZE,
        "is_largest": len(own.lines) >= max(own_wheel.SIZES),
        "is_smallest": len(own.lines) <= min(own_wheel.SIZES),
        "tab_id": tab_of(request.POST.dict()),
        "was": _was(saved, ("title", "own_wheel")),
    }
    return page(request, saved, "wheel", context)


@never_cache
@get_or_post
def reading(request: HttpRequest, edit_key: str) -> HttpResponse:
    """Reads the list's source again: the choice between readings, and the reader's options."""
    saved, editor = find(edit_key), redirect_303(reverse("edit-list", args=[edit_key]))
    if not (source := saved.source):
        return editor
    try:
        throttles.count_reading(request)
    except Refused as refusal:
        refused = {"saved": saved, "problem": refusal}
        return render(request, "lists/reading.html", refused, status=refusal.status)
    is_posted = request.method == "POST"
    # Rows that were typed, or pasted earlier, have settled the language.
    has_language = not {row["id"] for row in saved.rows} <= set(saved.source_row_ids)
    fields = request.POST if is_posted else saved.reading_fields
    seen = preview(read_as_visitor(source), fields, saved.language.code if has_language else None)
    context: dict[str, Any] = {"preview": seen, "has_language": has_language}
    if is_posted and not seen.is_busy:
        taken = seen.reading if "reading" in request.POST else None
        try:
            with services.changing(edit_key) as saved:
                saved.settings = saved.settings | {"cover": request.POST.get("cover", "") and "on"}
                saved.reading_fields = fields_of(seen.options)
                if taken:
                    services.take_reading(saved, taken)
            if not from_htmx(request):
                return editor if taken else redirect_303(request.path)
        except Refused as refusal:
            context["problem"] = refusal
    if seen.reading:
        # Its empty value leaves the options as the form has them.
        found, label = seen.reading.puzzles, _("As it is set below")
        seen.choices.insert(0, Choice(label, found[:PUZZLES_SHOWN], len(found), ""))
        context["skipped"] = skipped(0, seen.reading.duplicates)
    context["saved"] = saved
    return render(request, "lists/reading.html", context, status=503 if seen.is_busy else 200)


def find(edit_key: str) -> PuzzleList:
    return get_object_or_404(PuzzleList.objects, edit_key=edit_key)


def page(
    request: HttpRequest, saved: PuzzleList, tab: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    is_kept = saved.is_kept_by(browsers.identify(request))
    context = {"saved": saved, "tab": tab, "is_kept": is_kept} | context
    return browsers.remember(request, render(request, f"lists/{tab}.html", context, status=status))


def _leave_puzzles(request: HttpRequest, saved: PuzzleList) -> HttpResponse:
    """Add whatever is in the box for more puzzles, so that no button loses it."""
    first = request.POST.get("page") or request.POST.get("first", "1")
    if (text := request.POST.get("more", "")).strip():
        seen = read(request, text, {"language": saved.language.code} if saved.rows else {})
        first = str(len(saved.rows) // PAGE_ROWS * PAGE_ROWS + 1)
        with services.changing(saved.edit_key) as saved:
            services.add_source(saved, text, seen)
        if seen.is_question:
            return redirect_303(reverse("list-reading", args=[saved.edit_key]))
    return _redirect(request, saved, {} if first == "1" else {"first": first[:9]})


def _game_page(
    request: HttpRequest, saved: PuzzleList, refusal: NotStarted | None = None
) -> HttpResponse:
    values = occasions.for_the_page(saved.settings, saved)
    fields = occasions.from_the_page(values)
    form = form_for(saved, fields)
    form.is_valid()
    if quick_game.is_asked_for(fields):  # It uses no setting but the name.
        for name in form.errors.keys() - {"player1"}:
            del form.errors[name]
    if refusal:
        form.add_error(None, refusal.message)
    form.data = values
    shown = {"title": saved.title} | form.shown_values()
    under_way = services.game_under_way(saved, browsers.identify(request))
    context = {"form": form, "was": was_value(shown, shown), "under_way": under_way}
    return page(request, saved, "game", context, refusal.status if refusal else 200)


def _was(saved: PuzzleList, names: tuple[str, ...]) -> str:
    return was_value(saved.settings | {"title": saved.title}, names)


def _save_settings(saved: PuzzleList, request: HttpRequest, names: tuple[str, ...]) -> None:
    changes = changed_values(request.POST.dict(), names)
    saved.title = changes.pop("title", saved.title)[:MAX_NAME].strip()
    if "language" in changes:
        changes["language_chosen"] = "on"
    saved.settings = saved.settings | changes


def _redirect(
    request: HttpRequest, saved: PuzzleList, query: dict[str, str] | None = None
) -> HttpResponse:
    """To the tab whose button was pressed, or else back to this page."""
    go = request.POST.get("go", "")
    if go in PAGES:
        return redirect_303(reverse(go, args=[saved.edit_key]))
    return redirect_303(f"{request.path}?{urlencode(query)}" if query else request.path)
