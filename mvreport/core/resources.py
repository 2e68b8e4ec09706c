"""Where the files that ship with the package are."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent
# Inside the package in a wheel; beside it in a checkout.
TEMPLATES = PACKAGE / "templates" if (PACKAGE / "templates").is_dir() else PACKAGE.parent / "templates"


def template_files(folder: Path) -> dict[str, Path]:
    """The files of a templates folder that take part in a report, by the name that they override."""
    patterns = ("*.j2", "stages/*.j2", "*.css", "*.js", "locales/*.yaml")
    found = sorted(path for pattern in patterns for path in folder.glob(pattern))
    return {path.relative_to(folder).as_posix(): path for path in found}
