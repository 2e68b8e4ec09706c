"""Settings for a process that is ours alone. The Python API leaves its host's as they are."""

import gc
import os
import sys


def tune_for_a_batch() -> None:
    # Most objects are modules that live to the end; the default threshold walks them again and again.
    gc.set_threshold(500_000)
    # A thread that hashes or parses needs the interpreter only for moments, and would wait 5 ms for each.
    sys.setswitchinterval(0.0005)
    # Idle BLAS threads would spin for a tenth of a second after each call, on cores that have other work.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
    # Pydantic would read the metadata of every installed package, to look for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
