"""Interpreted regression, PCA and screening reports from a table and a pipeline.yaml."""

from typing import TYPE_CHECKING, Any

__version__ = "0.3.0"
__all__ = ["DataError", "LockedError", "MvreportError", "PipelineError", "Results", "load", "run"]

from mvreport.core.errors import DataError, LockedError, MvreportError, PipelineError

if TYPE_CHECKING:
    from mvreport.api import Results, load, run


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `mvreport --help` pays for none of it.
    if name in __all__:
        from mvreport import api

        return getattr(api, name)
    raise AttributeError(f"module 'mvreport' has no attribute {name!r}")
