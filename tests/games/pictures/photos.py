"""Small pictures to upload."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from puzzles.pictures.models import Picture

RED, GREEN = (220, 30, 30), (30, 200, 30)


def image_bytes(colour=RED, size=(200, 160), kind="JPEG", mode="RGB", **options):
    Image.new(mode, size, colour).save(file := BytesIO(), kind, **options)
    return file.getvalue()


def photo(name="cat.jpg", data=None, **options):
    return SimpleUploadedFile(name, data or image_bytes(**options))


def stored_picture(colour=RED):
    """The key of a new picture."""
    jpeg = image_bytes(colour)
    return Picture.objects.create(large=jpeg, small=jpeg, size=2 * len(jpeg)).key


def fetched(client, address):
    reply = client.get(address)
    assert reply.status_code == 200
    return Image.open(BytesIO(reply.content))


def is_near(pixel, colour):
    return all(abs(got - wanted) < 25 for got, wanted in zip(pixel, colour, strict=True))
