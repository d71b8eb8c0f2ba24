"""A list's links, its download, and its deletion."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.lists import list_file
from games.lists.game_form import ListGameForm
from games.lists.views.editor import find, page
from games.models import PuzzleList
from games.rooms.join_links import phone_base_url, qr_code
from games.stage.responses import redirect_303
from puzzles.services import delete_bank


@never_cache
@require_safe
def links(request: HttpRequest, edit_key: str) -> HttpResponse:
    saved = find(edit_key)
    context = link_context(request)
    context["is_ready"] = ListGameForm(saved).is_valid()
    if not context["is_local"]:
        context["qr_code"] = qr_code(context["site"] + reverse("play-list", args=[saved.play_key]))
    return page(request, saved, "share", context)


@never_cache
@require_safe
def download(request: HttpRequest, edit_key: str) -> HttpResponse:
    saved = find(edit_key)
    name = f"{slugify(saved.bank.name, allow_unicode=True) or 'list'}.json"
    response = HttpResponse(list_file.as_json(saved), content_type="application/json")
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


@require_POST
def delete(request: HttpRequest, edit_key: str) -> HttpResponse:
    if saved := PuzzleList.objects.filter(edit_key=edit_key).first():
        delete_bank(saved.bank)
    return redirect_303(reverse("paste"))


def link_context(request: HttpRequest) -> dict[str, Any]:
    """For `lists/_link.html`: where links begin, and whether only this machine can open them."""
    shared = settings.WOF_PUBLIC_URL or phone_base_url(request)
    return {"site": shared or request.build_absolute_uri("/")[:-1], "is_local": not shared}
