"""Takes pictures for a list."""

import re
from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.lists import pictures
from games.lists.services import Refused
from games.models import PuzzleList
from games.stage.responses import from_htmx, redirect_303, text_response
from games.visitors import browsers
from games.visitors.throttle import address_of
from puzzles.editing.edits import ROW_ID
from puzzles.pictures.services import Incoming


@require_POST
def upload(request: HttpRequest, edit_key: str) -> HttpResponse:
    """One file may come with the id of its `row`. Otherwise each goes by its name."""
    get_object_or_404(PuzzleList.objects.only("pk"), edit_key=edit_key)
    files = [Incoming.from_upload(file) for file in request.FILES.getlist("file")]
    if not files:
        return _refused(request, edit_key, [Refused(_("Choose a picture first."), 422)])
    row_id = request.POST.get("row", "") if len(files) == 1 else ""
    return add(request, edit_key, files, row_id if re.fullmatch(ROW_ID, row_id) else "")


def add(
    request: HttpRequest, edit_key: str, files: Sequence[Incoming], row_id: str = ""
) -> HttpResponse:
    if refusals := pictures.add(edit_key, files, address_of(request), row_id):
        return _refused(request, edit_key, refusals, added=len(files) - len(refusals))
    if from_htmx(request):
        return HttpResponse(status=204)
    return browsers.remember(request, redirect_303(reverse("edit-list", args=[edit_key])))


def _refused(
    request: HttpRequest, edit_key: str, refusals: list[Refused], added: int = 0
) -> HttpResponse:
    status = 503 if all(each.status == 503 for each in refusals) else 422
    if from_htmx(request):
        return text_response(" ".join(map(str, refusals)), status)
    context = {"edit_key": edit_key, "refusals": refusals, "added": added}
    page = render(request, "lists/pictures_refused.html", context, status=status)
    return browsers.remember(request, page)
