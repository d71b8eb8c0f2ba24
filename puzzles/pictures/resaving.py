"""Turn an uploaded file into JPEGs that hold its pixels and nothing else. Runs in a worker."""

from io import BytesIO

from PIL import Image


def as_jpeg(image: Image.Image) -> bytes:
    image.info.clear()  # Pillow would write a comment again.
    file = BytesIO()
    image.save(file, "JPEG", quality=84)
    return file.getvalue()
