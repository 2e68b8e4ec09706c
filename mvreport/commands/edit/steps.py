"""The page's addresses, step by step."""

import json
from pathlib import Path

from flask import abort, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue as Reply

from mvreport.commands import init
from mvreport.commands.edit import additions, guards, uploads
from mvreport.commands.edit.exchange import address_in_form, current_session, page, saving, show
from mvreport.commands.edit.file import Values
from mvreport.commands.edit.run import Run
from mvreport.commands.edit.session import LANGUAGES
from mvreport.commands.edit.sheet import expanded
from mvreport.core.errors import PipelineError
from mvreport.core.message import Message
from mvreport.core.names import natural_order
from mvreport.core.options import RUN
from mvreport.core.question import settled
from mvreport.store import manifest
from mvreport.store.runs import Store

# Any step


@page.post("/save")
@saving
def save(values: Values) -> None:
    _press(values)


def _press(values: Values) -> None:
    """The buttons that any step may have."""
    if request.form.get("language") in LANGUAGES:
        current_session().language = request.form["language"]
    if "remove" in request.form:
        additions.remove(values, json.loads(request.form["remove"]))
        current_session().doubts.clear()
    if "swap" in request.form:
        additions.swap_file(values, *json.loads(request.form["swap"]))
    if "answer" in request.form:
        values.update(settled(values, *json.loads(request.form["answer"])))
    if "answer" in request.form or "dismiss" in request.form:
        del current_session().doubts[:1]


@page.post("/undo")
def undo() -> Reply:
    session = current_session()
    if (file := session.file).version == session.saved:
        file.undo()
        session.doubts.clear()
    return redirect(address_in_form("here"), 303)


# 1. Data


@page.get("/")
def data() -> str:
    home = current_session().home
    chosen = request.args.get("file")
    files = {name: uploads.sheets_of(home / name) for name in uploads.data_files(home)}
    limits = {"endings": uploads.ENDINGS, "most_bytes": guards.MOST_BYTES}
    return show("file", name=chosen, sheets=files[chosen]) if chosen in files else show("data", files=files, **limits)


@page.post("/dataset")
@saving
def add_dataset(values: Values) -> str | None:
    session = current_session()
    if upload := request.files.get("upload"):
        file, sheet = uploads.keep(upload.stream, upload.filename or "", session.home), None
    else:
        file, sheet = json.loads(request.form.get("table", "[null, null]"))
    if file not in uploads.data_files(session.home):
        raise PipelineError(Message("edit.choose_file"))
    # An empty sheet stands for a file's only table. None says that the file's use is yet to be chosen.
    if sheet is None and (additions.main_dataset(values) or len(uploads.sheets_of(session.home / file)) > 1):
        return url_for(".data", file=file)
    if not values and session.path.name == "pipeline.yaml":
        init.launcher.write(session.home, session.words.language)
    session.unguessed.add(additions.add_dataset(values, file, sheet, session.words.language))
    return url_for(".data")


# 2. Columns


@page.get("/columns")
def columns() -> str:
    return show("columns")


@page.post("/columns")
def choose_run() -> Reply:
    dataset = request.form["dataset"]
    ends = dict.fromkeys(request.form[f"{end}-{dataset}"] for end in ("first", "last"))
    return redirect(url_for(".column", dataset=dataset, key=RUN.join(ends)), 303)


@page.get("/column")
def column() -> Reply:
    session, dataset, key = current_session(), request.args["dataset"], request.args["key"]
    sheet = session.previews.of(session.draft()).sheets.get(dataset)
    if not sheet or not set(names := expanded([key], sheet.lines)) <= sheet.lines.keys():
        return redirect(url_for(".columns"))
    lines = [sheet.lines[name] for name in names]

    def shared(option: str) -> dict[str, object]:
        """The value that all these columns have, and their own entries, which would win over a new one."""
        default, *others = (line.declared.get(option) for line in lines)
        own = [["datasets", dataset, "columns", name, option] for name in names if name != key]
        return {"default": default if all(other == default for other in others) else None, "also": own}

    return show("column", dataset=dataset, key=key, lines=lines, shared=shared)


@page.post("/column")
@saving
def save_column(values: Values) -> None:
    _press(values)
    if name := request.form.get("name", "").strip():
        dataset, run = json.loads(request.form["parts"])
        additions.add_column(values, dataset, name, request.form["how"], run)


# 3. Question


@page.get("/question")
def question() -> str:
    session = current_session()
    words, sheets = session.words, session.previews.of(session.draft()).sheets.values()
    labels = {name: words.own(line.label) or name for sheet in sheets for name, line in sheet.lines.items()}
    names = {name: words("form.labelled", name=name, label=own) for name, own in labels.items() if own != name}
    return show("question", t=words.naming(names))


@page.post("/stage")
@saving
def add_stage(values: Values) -> str:
    session, purpose = current_session(), request.form["purpose"]
    y, focus = (request.form.get(key) if purpose == "explain" else None for key in ("y", "focus"))
    if purpose == "explain" and not y:
        raise PipelineError(Message("edit.choose_outcome"))
    if any(location[:1] == ("datasets",) for location, _ in session.mistakes()):
        raise PipelineError(Message("edit.data_first"))
    loaded = session.draft()
    session.guesses = additions.add_stage(values, loaded, session.previews.of(loaded).sheets, purpose, y, focus)
    return url_for(".question")


@page.post("/role")
@saving
def add_role(values: Values) -> None:
    additions.add_role(values, request.form["stage"], current_session().words)


@page.post("/round")
@saving
def add_round(values: Values) -> str:
    return url_for(".question", _anchor=additions.add_round(values, request.form["stage"], current_session().words))


# 4. Report


@page.get("/report")
def report() -> str:
    session = current_session()
    output, run = session.draft().output.resolve(), session.run
    record = run.record if run and not run.is_running and not run.is_cancelled else {}
    folder = Path(record["folder"]).resolve() if "folder" in record else Store(output).current()
    described = manifest.read_if_sound(folder) if folder and folder.is_dir() else None
    names = sorted(described["outputs"], key=natural_order) if described else []
    return show(
        "report",
        run=run,
        record=record,
        described=described,
        output=str(output / "latest"),
        where=folder and "/".join(folder.parts[len(output.parts) :]),
        sheets=[name for name in names if "/feedback/" in name and name.endswith(".pdf")],
        tables=[name for name in names if name.endswith((".csv", ".png", ".svg"))],
    )


@page.post("/run")
def start() -> Reply:
    session, reply = current_session(), save()
    if not session.mistakes() and not (session.run and session.run.is_running):
        session.run = Run(session.file, session.work)
    return reply


@page.post("/cancel")
def cancel() -> Reply:
    current_session().close()
    return redirect(url_for(".report"), 303)


@page.get("/progress")
def progress() -> Reply:
    session = current_session()
    if not (run := session.run) or not run.is_running:
        return {"is_running": False}
    return {"is_running": True, "text": session.words("form.elapsed", seconds=run.seconds, doing=run.last_line)}


@page.get("/files/<path:name>")
def published(name: str) -> Reply:
    """What runs have published, and nothing else of the output folder."""
    output = current_session().draft().output.resolve()
    path = (output / name).resolve()
    is_published = path == output / "index.html" or any(path.is_relative_to(output / own) for own in ("runs", "latest"))
    if not (is_published and path.is_file()):
        abort(404)
    response = send_file(path)
    if path.suffix != ".pdf":  # browsers show none in a sandbox
        response.headers["Content-Security-Policy"] = guards.REPORT
    return response
