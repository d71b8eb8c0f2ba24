"""The Share tab: a list's links, download and worksheet, and keeping or deleting it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.lists import list_file, services
from games.lists.views.editor import find, page
from games.models import PuzzleList
from games.rooms.join_links import qr_code, site_for_links
from games.stage.responses import redirect_303
from games.start.list_form import ListGameForm
from games.visitors import browsers
from puzzles.export import as_download


@never_cache
@require_safe
def links(request: HttpRequest, edit_key: str) -> HttpResponse:
    saved = find(edit_key)
    site, paths = site_for_links(request), _paths(saved)
    context = {
        "site": site,
        "paths": paths,
        "is_bookmarked": saved.bookmarks_of(browsers.identify(request)).exists(),
        "is_ready": ListGameForm(saved).is_valid(),
        "has_password": bool(settings.WOF_SITE_PASSWORD),
        "qr_code": qr_code(site.url + paths["play"]),
    }
    return page(request, saved, "share", context)


@never_cache
@require_safe
def links_json(request: HttpRequest, edit_key: str) -> HttpResponse:
    return JsonResponse(_paths(find(edit_key)))


def _paths(saved: PuzzleList) -> dict[str, str]:
    return {
        "copy": reverse("list", args=[saved.copy_key]),
        "play": reverse("play-list", args=[saved.play_key]),
    }


@never_cache
@require_safe
def download(request: HttpRequest, edit_key: str) -> HttpResponse:
    saved = find(edit_key)
    contents, kind = list_file.file_of(saved)
    return as_download(contents, saved.name, kind, "list")


@never_cache
@require_safe
def worksheet(request: HttpRequest, edit_key: str) -> HttpResponse:
    saved = find(edit_key)
    lines = saved.playable_rows
    options = {name: name in request.GET for name in ("first_letters", "word_bank", "lower_case")}
    # With no clue to go by, the tiles could not be filled in.
    unclued = sum(not (line.entry.hint or line.picture) for line in lines)
    answers = sorted(line.entry.answer for line in lines)
    context = {"questions": lines, "answers": answers, "unclued": unclued}
    return page(request, saved, "worksheet", context | options)


@require_POST
def keep(request: HttpRequest, edit_key: str) -> HttpResponse:
    services.keep(find(edit_key), browsers.identify(request))
    return browsers.remember(request, redirect_303(reverse("edit-list", args=[edit_key])))


@require_POST
def forget(request: HttpRequest, edit_key: str) -> HttpResponse:
    find(edit_key).bookmarks_of(browsers.identify(request)).delete()
    return redirect_303(reverse("paste"))


@require_POST
def delete(request: HttpRequest, edit_key: str) -> HttpResponse:
    PuzzleList.objects.filter(edit_key=edit_key).delete()
    return redirect_303(reverse("paste"))
