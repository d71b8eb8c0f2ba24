"""Serves a picture, with the pieces that are still covered painted over."""

from functools import lru_cache
from io import BytesIO
from random import Random
from threading import Lock

from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe
from PIL import Image, ImageDraw

from puzzles.pictures.addresses import Shown
from puzzles.pictures.models import Picture
from puzzles.pictures.pieces import ACROSS, DOWN, PIECES
from puzzles.pictures.resaving import as_jpeg

FOR_GOOD = "private, max-age=31536000, immutable"
SEAM, PANEL = "#150b2e", "#4a2c94"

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


@lru_cache(maxsize=16)
def _covered(jpeg: bytes, shown: Shown) -> bytes:
    image = Image.open(BytesIO(jpeg), formats=["JPEG"])
    pen, seam = ImageDraw.Draw(image), max(image.size) // 200
    for piece in _order(shown.key)[shown.pieces :]:
        row, column = divmod(piece, ACROSS)
        left, right = (image.width * edge // ACROSS for edge in (column, column + 1))
        top, bottom = (image.height * edge // DOWN for edge in (row, row + 1))
        pen.rectangle((left, top, right, bottom), PANEL, SEAM, seam)
    return as_jpeg(image)


def _order(key: str) -> list[int]:
    """The same in every process. The middle, which usually tells the most, tends to come late."""
    luck = Random(key)

    def lateness(piece: int) -> float:
        row, column = divmod(piece, ACROSS)
        return luck.random() + 0.4 * (0 < row < DOWN - 1 and 0 < column < ACROSS - 1)

    return sorted(range(PIECES), key=lateness)
