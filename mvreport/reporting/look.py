"""The author's colour, logo and footer."""

import io
from contextlib import suppress
from pathlib import Path

from mvreport.core.resources import LOGO
from mvreport.document.sections import Look
from mvreport.store.stored import CUSTOM_TEMPLATES

USUAL_ACCENT = "#1f62a0"
_MOST_LUMINANCE = 0.16  # for a contrast of 4.5 to 1 against the page's pale panels (WCAG)
_LOGO_PIXELS = (900, 300)  # over 300 dpi where it is largest, on the first slide


def look_of(run: Path, accent: str | None, footer: str) -> Look:
    logo = run / CUSTOM_TEMPLATES / LOGO
    return Look(_readable(accent or USUAL_ACCENT), footer, _as_png(logo) if logo.is_file() else b"")


def _as_png(file: Path) -> bytes:
    """Converts a picture to what every format shows alike: upright, 8-bit sRGB, and no larger than needed."""
    from PIL import Image, ImageCms, ImageOps

    with Image.open(file) as original:
        image = ImageOps.exif_transpose(original)
    if image.mode == "I;16":  # Pillow would clip these greys, not scale them
        clear = image.info.get("transparency")
        image = image.point(lambda grey: grey / 257).convert("L")
        image.info = {} if clear is None else {"transparency": clear // 257}
    if (profile := image.info.get("icc_profile")) and image.mode in ("CMYK", "RGB", "RGBA"):
        with suppress(ImageCms.PyCMSError):  # a viewer, too, passes over a profile that it cannot read
            srgb, mode = ImageCms.createProfile("sRGB"), image.mode.replace("CMYK", "RGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    image = image.convert("RGBA")
    image.thumbnail(_LOGO_PIXELS)
    image.save(saved := io.BytesIO(), "PNG", icc_profile=None)
    return saved.getvalue()


def _readable(colour: str) -> str:
    """Darkens a colour as far as text needs, keeping its hue."""
    parts = list(bytes.fromhex(colour[1:]))
    while _luminance(parts) > _MOST_LUMINANCE:
        parts = [int(part * 0.96) for part in parts]
    return f"#{bytes(parts).hex()}"


def _luminance(parts: list[int]) -> float:
    linear = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in parts)
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))
