from functools import lru_cache
from threading import Lock

from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from puzzles.pictures.addresses import Shown
from puzzles.pictures.covering import cover
from puzzles.pictures.models import Picture
from puzzles.pictures.pieces import PIECES

FOR_GOOD = "private, max-age=31536000, immutable"

# Every phone in a room asks for a new piece at once. One paints it, and the others find it cached.
_painting = Lock()


@require_safe
def picture(request: HttpRequest, token: str, size: str) -> HttpResponse:
    try:
        shown = Shown.from_token(token)
    except BadSignature:
        raise Http404 from None
    jpeg = bytes(getattr(get_object_or_404(Picture.objects.only(size), pk=shown.key), size))
    if shown.pieces < PIECES:
        with _painting:
            jpeg = _covered(jpeg, shown)
    return HttpResponse(jpeg, content_type="image/jpeg", headers={"Cache-Control": FOR_GOOD})


_covered = lru_cache(maxsize=16)(cover)
