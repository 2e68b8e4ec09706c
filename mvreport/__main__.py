"""The process behind `mvreport` and `python -m mvreport`."""

import gc
import io
import sys

from mvreport import cli


class WithoutPandas:
    """Arrow imports pandas wherever it finds it. Only the Python API needs it, and it takes a third of a small run."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> None:
        if name == "pandas":
            raise ModuleNotFoundError("The mvreport command runs without pandas.", name=name)


def main() -> None:
    sys.meta_path.insert(0, WithoutPandas)
    # Most objects are modules that live to the end; the default threshold walks them again and again.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    code = cli.main()
    gc.freeze()
    sys.exit(code)


if __name__ == "__main__":
    main()
