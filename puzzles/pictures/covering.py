"""Paint over the pieces of a picture that are still covered."""

from io import BytesIO
from random import Random

from PIL import Image, ImageDraw

from puzzles.pictures.addresses import Shown
from puzzles.pictures.pieces import ACROSS, DOWN, PIECES
from puzzles.pictures.resaving import as_jpeg

SEAM, PANEL = "#150b2e", "#4a2c94"


def cover(jpeg: bytes, shown: Shown) -> bytes:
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
