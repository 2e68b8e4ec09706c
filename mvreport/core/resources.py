"""Where the files that ship with the package are."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent
# Inside the package in a wheel; beside it in a checkout.
TEMPLATES = PACKAGE / "templates" if (PACKAGE / "templates").is_dir() else PACKAGE.parent / "templates"
LOGO = "report-logo"  # the name under which a run keeps the logo, beside its own templates


def template_files(folder: Path) -> dict[str, Path]:
    """The files of a templates folder that take part in a report, by the name that they override."""
    patterns = ("*.j2", "stages/*.j2", "*.css", "*.js", "locales/**/*.yaml", "paper/*.typ", LOGO)
    found = sorted(path for pattern in patterns for path in folder.glob(pattern))
    return {path.relative_to(folder).as_posix(): path for path in found}


def own_files(templates: Path | None, logo: Path | None = None) -> dict[str, Path]:
    """The user's files that a report is made from, by the names under which a run keeps them."""
    return (template_files(templates) if templates else {}) | ({LOGO: logo} if logo and logo.is_file() else {})
