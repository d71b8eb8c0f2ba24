"""Turn an uploaded file into JPEGs that hold its pixels and nothing else. Runs in a worker."""

from contextlib import suppress
from io import BytesIO

from django.utils.translation import gettext as _
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

MEGABYTES, MEGAPIXELS = 20, 50
LARGE, SMALL = 1600, 720  # the longer side, in pixels
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "HEIF")
ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".heic", ".heif")


class NotTaken(Exception):
    """The message says why. Whoever shows it names the file."""


def resave(data: bytes) -> tuple[bytes, bytes]:
    """The large one and the small one."""
    import pi_heif  # Only a worker needs its decoder in memory.

    pi_heif.register_heif_opener(decode_threads=1, thumbnails=False)
    try:
        image = _shrunk(Image.open(BytesIO(data), formats=FORMATS))
    except NotTaken:
        raise
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except UnidentifiedImageError:
        raise NotTaken(_("It is not a JPEG, PNG, WebP, GIF or HEIC picture.")) from None
    except Exception:  # Each decoder has errors of its own.
        raise NotTaken(_("It is damaged, or was cut short.")) from None
    large = as_jpeg(image)
    image.thumbnail((SMALL, SMALL))
    return large, as_jpeg(image)


def as_jpeg(image: Image.Image) -> bytes:
    image.info.clear()  # Pillow would write a comment again.
    file = BytesIO()
    image.save(file, "JPEG", quality=84)
    return file.getvalue()


def _shrunk(image: Image.Image) -> Image.Image:
    """Upright, in sRGB, and white where it was transparent."""
    # Rounded, as a phone's "50 megapixels" are 50.3.
    if round(image.width * image.height / 1e6) > MEGAPIXELS:
        raise _too_many_pixels()
    if image.mode.startswith("I"):  # Converting 16 bits of grey would clip them to white.
        image = image.point(lambda grey: grey / 256).convert("L")
    elif image.mode in ("1", "P") or "transparency" in image.info:
        image = image.convert("RGBA")
    image.thumbnail((LARGE, LARGE), Image.Resampling.LANCZOS, reducing_gap=1.25)
    ImageOps.exif_transpose(image, in_place=True)
    if profile := image.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            mode, srgb = "RGBA" if image.mode == "RGBA" else "RGB", ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
            )
    white = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")


def _too_many_pixels() -> NotTaken:
    return NotTaken(_("It has more than %(most)d megapixels.") % {"most": MEGAPIXELS})
