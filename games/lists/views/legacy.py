"""Release 1.0.0's form and link, which scripts and bookmarks still use.

The link shows a list's answers and plays it, and never edits it.
"""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.lists import legacy, services, throttles
from games.lists.forms import PasteForm, style_fields
from games.lists.masking import cover
from games.lists.views.create import paste_page, store
from games.lists.views.share import link_context
from games.models import PuzzleList
from games.rules import CLASSIC
from games.stage.responses import get_or_post, redirect_303
from games.visitors import browsers
from puzzles.importing import Reading
from puzzles.models import Bank
from puzzles.previewing import Preview, preview, read_as_visitor
from puzzles.reports import skipped
from puzzles.services import delete_bank

FEWEST_PUZZLES = 2  # one round and the bonus round


@never_cache
@get_or_post
def paste(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        services.adopt(legacy.own_lists(request), browsers.identify(request))
        return paste_page(request)
    form = PasteForm(request.POST, request.FILES)
    if not form.is_valid():
        return paste_page(request, form.problem, status=422)
    if not throttles.may_read(request):
        return paste_page(request, throttles.too_many(), status=429)
    seen = preview(read_as_visitor(form.source), request.POST)
    reading = seen.reading
    if not (reading and len(reading.puzzles) >= FEWEST_PUZZLES and request.POST.get("then")):
        return _check_page(request, form, seen, status=503 if seen.is_busy else 200)
    if request.POST.get("checked") != legacy.fingerprint(reading):
        changed = _("The list has changed. Have one more look at it.")
        return _check_page(request, form, seen, changed)
    name, browser = form.cleaned_data["name"], browsers.identify(request)
    link_key = legacy.link_key_for(reading, name, browser)
    if not Bank.objects.pasted(link_key).exists():
        if not throttles.may_store(request):
            return _check_page(request, form, seen, throttles.too_many(), status=429)
        legacy.keep(reading, name, link_key)
        services.adopt(list(Bank.objects.pasted(link_key)), browser)
    plays = request.POST["then"] == "play"
    onward = _play_url(link_key) if plays else reverse("list", args=[link_key])
    return legacy.remember(request, redirect_303(onward), link_key)


@never_cache
@require_safe
def adopt(request: HttpRequest) -> HttpResponse:
    """1.0.0's cookie is sent only below /lists/, so the start page's script asks here."""
    if services.adopt(legacy.own_lists(request), browsers.identify(request)):
        return browsers.remember(request, render(request, "lists/own.html"))
    return HttpResponse(status=204)


@never_cache
@require_safe
def show(request: HttpRequest, link_key: str) -> HttpResponse:
    bank = get_object_or_404(Bank.objects.pasted(link_key))
    browser, is_own = browsers.identify(request), link_key in legacy.own_keys(request)
    if is_own:
        services.adopt([bank], browser)
    puzzles = cover(bank.puzzles.order_by("pk"))
    context = link_context(request) | {
        "bank": bank,
        "puzzles": puzzles,
        "rounds": _fewer_rounds(len(puzzles)),
        "play_url": _play_url(link_key),
        "is_own": is_own,
        "saved": PuzzleList.objects.filter(bank=bank).first() if is_own else None,
    }
    return browsers.remember(request, render(request, "lists/list.html", context))


@require_POST
def copy(request: HttpRequest, link_key: str) -> HttpResponse:
    bank, browser = get_object_or_404(Bank.objects.pasted(link_key)), browsers.identify(request)
    return store(request, services.copy_of(services.from_bank(bank, browser), browser))


@require_POST
def delete(request: HttpRequest, link_key: str) -> HttpResponse:
    if link_key not in legacy.own_keys(request):
        raise PermissionDenied(_("Only the browser that brought this list can delete it."))
    if bank := Bank.objects.pasted(link_key).first():
        delete_bank(bank)
    return redirect_303(reverse("paste"))


def _check_page(
    request: HttpRequest, form: PasteForm, seen: Preview, problem: str = "", status: int = 200
) -> HttpResponse:
    style_fields(seen.form)
    context = {"form": form, "preview": seen, "problem": problem or seen.problem}
    if seen.reading:
        context |= _understood(seen.reading)
    browsers.identify(request)
    return browsers.remember(request, render(request, "lists/check.html", context, status=status))


def _understood(reading: Reading) -> dict[str, Any]:
    return {
        "reading": reading,
        "puzzles": cover(reading.puzzles),
        "skipped": skipped(reading, len(reading.puzzles)),
        "is_playable": len(reading.puzzles) >= FEWEST_PUZZLES,
        "rounds": _fewer_rounds(len(reading.puzzles)),
        "checked": legacy.fingerprint(reading),
    }


def _fewer_rounds(puzzles: int) -> int:
    """How many rounds a list has puzzles for, if that is fewer than usual. Otherwise 0."""
    return max(puzzles - 1, 0) if puzzles < CLASSIC.puzzles_needed else 0


def _play_url(link_key: str) -> str:
    return reverse("start", query={"list": link_key})
