"""A list's links, its download, its place among a browser's lists, and its deletion."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.lists import list_file, services
from games.lists.views.editor import find, page
from games.models import PuzzleList
from games.rooms.join_links import qr_code
from games.rooms.reach import site_for_links
from games.stage.responses import redirect_303
from games.start.list_form import ListGameForm
from games.visitors import browsers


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
    name = f"{slugify(saved.name, allow_unicode=True) or 'list'}.{kind}"
    response = HttpResponse(contents, content_type=f"application/{kind}")
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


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
