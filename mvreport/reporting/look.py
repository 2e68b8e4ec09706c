"""The author's colour, logo and footer."""

from pathlib import Path

from mvreport.core.resources import LOGO
from mvreport.document.sections import Look
from mvreport.store.stored import CUSTOM_TEMPLATES

USUAL_ACCENT = "#1f62a0"
_MOST_LUMINANCE = 0.16  # for a contrast of 4.5 to 1 against the page's pale panels (WCAG)


def look_of(run: Path, accent: str | None, footer: str) -> Look:
    logo = run / CUSTOM_TEMPLATES / LOGO
    return Look(_readable(accent or USUAL_ACCENT), footer, logo.read_bytes() if logo.is_file() else b"")


def _readable(colour: str) -> str:
    """Darkened as far as text needs, keeping its hue."""
    parts = list(bytes.fromhex(colour[1:]))
    while _luminance(parts) > _MOST_LUMINANCE:
        parts = [int(part * 0.96) for part in parts]
    return f"#{bytes(parts).hex()}"


def _luminance(parts: list[int]) -> float:
    linear = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in parts)
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))
