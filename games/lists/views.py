"""Paste a list, see what was understood, and play it."""

from datetime import timedelta
from functools import partial
from typing import Any

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games import browsers
from games.lists import legacy
from games.lists.forms import PasteForm
from games.lists.masking import around_quotation, cover
from games.responses import get_or_post, redirect_303
from games.rules import CLASSIC
from games.throttle import Limit, address_of
from puzzles import limits
from puzzles.importing import Reading, read_pasted_list
from puzzles.models import Bank
from puzzles.previewing import Preview, preview
from puzzles.reports import skipped
from puzzles.services import delete_bank

HOUR = timedelta(hours=1)
CHECKS_FOR_EACH_LIST = 10
FEWEST_PUZZLES = 2  # one round and the bonus round


@never_cache
@get_or_post
def paste(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _paste_page(request)
    form = PasteForm(request.POST, request.FILES)
    if not form.is_valid():
        problem = next(iter(form.errors.values()))[0]
        return _paste_page(request, str(problem), status=422)
    checks = Limit("list checks", CHECKS_FOR_EACH_LIST * settings.WOF_LISTS_AN_HOUR, HOUR)
    if not checks.take(address_of(request)):
        return _paste_page(request, _too_many(), status=429)
    seen = preview(partial(read_pasted_list, form.source), request.POST.dict())
    reading = seen.reading
    if not (reading and len(reading.puzzles) >= FEWEST_PUZZLES and request.POST.get("then")):
        return _check_page(request, form, seen)
    if request.POST.get("checked") != legacy.fingerprint(reading):
        return _check_page(request, form, seen, "The list has changed. Have one more look at it.")
    name = form.cleaned_data["name"]
    link_key = legacy.link_key_for(reading, name, browsers.identify(request))
    if not Bank.objects.pasted(link_key).exists():
        if not Limit("lists", settings.WOF_LISTS_AN_HOUR, HOUR).take(address_of(request)):
            return _check_page(request, form, seen, _too_many(), status=429)
        legacy.keep(reading, name, link_key)
    plays = request.POST["then"] == "play"
    onward = _play_url(link_key) if plays else reverse("list", args=[link_key])
    return legacy.remember(request, redirect_303(onward), link_key)


@never_cache
@require_safe
def show(request: HttpRequest, link_key: str) -> HttpResponse:
    bank = get_object_or_404(Bank.objects.pasted(link_key))
    puzzles = cover(bank.puzzles.order_by("pk"))
    context = {
        "bank": bank,
        "puzzles": puzzles,
        "rounds": _fewer_rounds(len(puzzles)),
        "link": (settings.WOF_PUBLIC_URL + request.path)
        if settings.WOF_PUBLIC_URL
        else request.build_absolute_uri(request.path),
        "play_url": _play_url(link_key),
        "is_own": link_key in legacy.own_keys(request),
    }
    return render(request, "lists/list.html", context)


@require_POST
def delete(request: HttpRequest, link_key: str) -> HttpResponse:
    if link_key not in legacy.own_keys(request):
        raise PermissionDenied("Only the browser that brought this list can delete it.")
    if bank := Bank.objects.pasted(link_key).first():
        delete_bank(bank)
    return redirect_303(reverse("paste"))


def _paste_page(request: HttpRequest, problem: str = "", status: int = 200) -> HttpResponse:
    context = {
        "problem": problem,
        "text": request.POST.get("text", "").replace("\0", ""),
        "own_lists": legacy.own_lists(request),
        "most_puzzles": limits.MAX_PASTED_PUZZLES,
        "lists_an_hour": settings.WOF_LISTS_AN_HOUR,
    }
    return render(request, "lists/paste.html", context, status=status)


def _check_page(
    request: HttpRequest, form: PasteForm, seen: Preview, problem: str = "", status: int = 200
) -> HttpResponse:
    for field in seen.form.fields.values():
        field.widget.attrs["class"] = "field"
    context = {"form": form, "preview": seen, "problem": problem or seen.problem}
    if seen.reading:
        context |= _understood(seen.reading)
    browsers.identify(request)
    return browsers.remember(request, render(request, "lists/check.html", context, status=status))


def _understood(reading: Reading) -> dict[str, Any]:
    return {
        "reading": reading,
        "puzzles": cover(reading.puzzles),
        "notes": [around_quotation(note) for note in reading.notes],
        "skipped": skipped(reading, len(reading.puzzles)),
        "is_playable": len(reading.puzzles) >= FEWEST_PUZZLES,
        "rounds": _fewer_rounds(len(reading.puzzles)),
        "checked": legacy.fingerprint(reading),
    }


def _fewer_rounds(puzzles: int) -> int | None:
    """How many rounds a list has puzzles for, if that is fewer than usual."""
    return puzzles - 1 if puzzles < CLASSIC.puzzles_needed else None


def _play_url(link_key: str) -> str:
    return reverse("start", query={"list": link_key})


def _too_many() -> str:
    return (
        f"One address may bring {settings.WOF_LISTS_AN_HOUR} lists an hour, and yours has had "
        "its share. Lists that you have kept still play. Try this one again later."
    )
