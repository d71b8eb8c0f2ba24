"""Takes pictures for a list."""

import re
from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.lists import pictures
from games.models import PuzzleList
from games.stage.responses import from_htmx, redirect_303, text_response
from games.visitors import browsers
from games.visitors.throttle import address_of

_ROW_ID = re.compile("[0-9a-z]{1,24}")


@require_POST
def upload(request: HttpRequest, edit_key: str) -> HttpResponse:
    """One file may come with the id of its `row`. Otherwise each goes by its name."""
    get_object_or_404(PuzzleList.objects.only("pk"), edit_key=edit_key)
    files, row_id = request.FILES.getlist("file"), request.POST.get("row", "")
    if not files:
        nothing = pictures.Refusal(_("Choose a picture first."), is_passing=False)
        return _refused(request, edit_key, [nothing])
    row_id = row_id if len(files) == 1 and _ROW_ID.fullmatch(row_id) else ""
    return add(request, edit_key, pictures.from_files(files, row_id))


def add(request: HttpRequest, edit_key: str, incoming: Sequence[pictures.Incoming]) -> HttpResponse:
    if refusals := pictures.add(edit_key, incoming, address_of(request)):
        return _refused(request, edit_key, refusals, added=len(incoming) - len(refusals))
    if from_htmx(request):
        return HttpResponse(status=204)
    return browsers.remember(request, redirect_303(reverse("edit-list", args=[edit_key])))


def _refused(
    request: HttpRequest, edit_key: str, refusals: list[pictures.Refusal], added: int = 0
) -> HttpResponse:
    status = 503 if all(each.is_passing for each in refusals) else 422
    if from_htmx(request):
        return text_response(" ".join(each.text for each in refusals), status)
    context = {"edit_key": edit_key, "refusals": refusals, "added": added}
    page = render(request, "lists/pictures_refused.html", context, status=status)
    return browsers.remember(request, page)
