"""`mvreport edit`: a local page that writes pipeline.yaml, which stays the only truth.

The `app` serves four `steps` behind its `guards`. In each `exchange`, a step shows the pipeline's `file` as a `form`,
beside a `preview` with a `sheet` for each dataset. What is sent back changes the file's plain values, as do the
`additions` that `init` proposes. A `run` is the command itself, in a process of its own. The forms are in
templates/edit, and their words in templates/locales/edit, whose `labels` also stand for options in a message.
"""

import logging
import mimetypes
import tempfile
import webbrowser
from contextlib import closing
from pathlib import Path

import waitress

from mvreport.commands.console import Console
from mvreport.commands.edit import app, guards
from mvreport.commands.edit.session import Session
from mvreport.core.errors import PipelineError, SystemFailure, reason_of
from mvreport.core.message import Message


def serve(pipeline: Path, port: int, opens_browser: bool, console: Console) -> None:
    """Serves the page until it is interrupted."""
    pipeline = (pipeline / "pipeline.yaml" if pipeline.is_dir() else pipeline).absolute()
    if not pipeline.parent.is_dir():
        raise PipelineError(Message("pipeline.no_folder", name=str(pipeline.parent)))
    mimetypes.add_type("text/javascript", ".js")  # the registry of Windows may call it plain text
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # requests are meant to wait for each other
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work,
        closing(Session(pipeline, Path(work))) as session,
    ):
        try:
            # With one thread, no two requests change the file at once.
            server = waitress.create_server(
                app.create(session), host=guards.HOST, port=port, threads=1, max_request_body_size=guards.MOST_BYTES
            )
        except OSError as error:
            raise SystemFailure(Message("edit.no_port", port=str(port), reason=reason_of(error))) from error
        address = f"http://{guards.HOST}:{server.effective_port}/{session.token}/"
        print(console.words("edit.serving", address=address), flush=True)
        if opens_browser:
            webbrowser.open(address)
        server.run()
