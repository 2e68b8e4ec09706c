"""The page's addresses. A GET shows a step; a POST saves its fields, does what its button says, and leads on."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import wraps
from pathlib import Path

from flask import Blueprint, Flask, abort, current_app, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue as Reply
from werkzeug.exceptions import InternalServerError

from mvreport.commands.actions import failure_record
from mvreport.commands.edit import additions, form, guards, uploads
from mvreport.commands.edit.file import Values
from mvreport.commands.edit.run import Run
from mvreport.commands.edit.session import LANGUAGES, Session
from mvreport.commands.edit.sheet import expanded
from mvreport.core.errors import MvreportError, PipelineError, message_of
from mvreport.core.message import Message
from mvreport.core.names import natural_order
from mvreport.core.options import RUN, as_list
from mvreport.core.question import Unanswered, as_typed, settled
from mvreport.core.resources import TEMPLATES
from mvreport.pipeline import draft, text
from mvreport.pipeline.parse import parse
from mvreport.prepare.options import Dataset
from mvreport.sources.secrets import mask
from mvreport.store import manifest
from mvreport.store.runs import Store

page = Blueprint("page", __name__, static_folder=TEMPLATES / "edit" / "static", static_url_path="/static")


def create(session: Session) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=TEMPLATES / "edit")
    app.config.update(SESSION=session, MAX_CONTENT_LENGTH=guards.MOST_BYTES, MAX_FORM_MEMORY_SIZE=text.MOST_BYTES * 10)
    app.jinja_options = {"autoescape": True, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(as_list=as_list, mask=mask, json=json.dumps, literal=as_typed, expanded=expanded)
    app.before_request(lambda: guards.admit(session.token))
    app.after_request(guards.seal)
    app.register_blueprint(page, url_prefix=f"/{session.token}")
    return app


def _session() -> Session:
    return current_app.config["SESSION"]


def _show(template: str, **shown: object) -> str:
    session = _session()
    file, words, preview = session.file, session.words, session.previews.of(session.draft())
    stop = preview.stop or next(map(Unanswered, session.doubts), None)
    shown = {"t": words, "refusal": session.refusal, "guesses": session.guesses} | shown
    session.refusal, session.guesses = None, []
    return render_template(
        f"{template}.html.j2",
        session=session,
        file=file,
        form=form.Form(file.values(), session.mistakes()),
        main=additions.main_dataset(file.values()),
        preview=preview,
        stop=stop and failure_record(stop, stop.message, words),
        **shown,
    )


@page.errorhandler(MvreportError)
@page.errorhandler(OSError)
@page.errorhandler(InternalServerError)
def _refuse(error: Exception) -> Reply:
    """A button that fails leads back to its step. A file that cannot be parsed has no steps to show."""
    session, problem = _session(), message_of(error)
    if isinstance(error, InternalServerError):  # Flask has printed its traceback
        problem = Message("system.bug", error=repr(error.original_exception))
    if request.method == "POST":
        session.refusal = problem
        return redirect(_address("here"), 303)
    return render_template("unreadable.html.j2", t=session.words, session=session, problem=problem)


def _address(name: str) -> str:
    """One that the form names, if it is the page's own."""
    address, start = request.form.get(name) or request.form.get("here", ""), url_for(".data")
    return address if address.startswith(start) else start


def _saving(change: Callable[[Values], str | None]) -> Callable[[], Reply]:
    """`change` gets the pipeline with the form's fields applied, and may say where to go on."""

    @wraps(change)
    def view() -> Reply:
        session = _session()
        file = session.file
        if request.form.get("version") != file.version:
            raise PipelineError(Message("edit.changed_elsewhere", file=file.path.name))
        form.apply(request.form, values := file.values())
        address = change(values)
        known = session.mistakes() if "field" in request.form else []
        _guess(values)
        file.save(values)
        if (version := session.file.version) != file.version:
            session.saved = version
        is_wrong = "field" in request.form and any(mistake not in known for mistake in session.mistakes())
        return redirect(_address("here") if is_wrong else address or _address("next"), 303)

    return view


def _guess(values: Values) -> None:
    """A new dataset waits for `init` until the questions about opening its file are answered."""
    session = _session()
    for name in session.unguessed & set(values.get("datasets", ())) if session.unguessed else ():
        loaded = replace(draft.load(values), home=session.home)
        with suppress(MvreportError):
            if options := parse(Dataset, loaded.data["datasets"][name], (), loaded):
                opened = session.previews.opened(loaded, name, options)
                session.doubts += additions.add_guesses(values, name, loaded, opened)
                session.unguessed.remove(name)


@page.post("/save")
@_saving
def save(values: Values) -> None:
    _press(values)


def _press(values: Values) -> None:
    """The buttons that any step may have."""
    if request.form.get("language") in LANGUAGES:
        _session().language = request.form["language"]
    if "remove" in request.form:
        additions.remove(values, json.loads(request.form["remove"]))
        _session().doubts.clear()
    if "answer" in request.form:
        values.update(settled(values, *json.loads(request.form["answer"])))
    if "answer" in request.form or "dismiss" in request.form:
        del _session().doubts[:1]


@page.post("/undo")
def undo() -> Reply:
    session = _session()
    if (file := session.file).version == session.saved:
        file.undo()
        session.doubts.clear()
    return redirect(_address("here"), 303)


# 1. Data


@page.get("/")
def data() -> str:
    home = _session().home
    chosen = request.args.get("file")
    files = {name: uploads.sheets_of(home / name) for name in uploads.data_files(home)}
    limits = {"endings": uploads.ENDINGS, "most_bytes": guards.MOST_BYTES}
    return _show("file", name=chosen, sheets=files[chosen]) if chosen in files else _show("data", files=files, **limits)


@page.post("/dataset")
@_saving
def add_dataset(values: Values) -> str | None:
    session = _session()
    if upload := request.files.get("upload"):
        file, sheet = uploads.keep(upload.stream, upload.filename or "", session.home), None
    else:
        file, sheet = json.loads(request.form.get("table", "[null, null]"))
    if file not in uploads.data_files(session.home):
        raise PipelineError(Message("edit.choose_file"))
    # An empty sheet stands for a file's only table. None says that the file's use is yet to be chosen.
    if sheet is None and (additions.main_dataset(values) or len(uploads.sheets_of(session.home / file)) > 1):
        return url_for(".data", file=file)
    session.unguessed.add(additions.add_dataset(values, session.home, file, sheet, session.words.language))
    return url_for(".data")


# 2. Columns


@page.get("/columns")
def columns() -> str:
    return _show("columns")


@page.post("/columns")
def choose_run() -> Reply:
    dataset = request.form["dataset"]
    ends = dict.fromkeys(request.form[f"{end}-{dataset}"] for end in ("first", "last"))
    return redirect(url_for(".column", dataset=dataset, key=RUN.join(ends)), 303)


@page.get("/column")
def column() -> Reply:
    session, dataset, key = _session(), request.args["dataset"], request.args["key"]
    sheet = session.previews.of(session.draft()).sheets.get(dataset)
    if not sheet or not set(names := expanded([key], sheet.lines)) <= sheet.lines.keys():
        return redirect(url_for(".columns"))
    lines = [sheet.lines[name] for name in names]

    def shared(option: str) -> dict[str, object]:
        """The value that all these columns have, and their own entries, which would win over a new one."""
        default, *others = (line.declared.get(option) for line in lines)
        own = [["datasets", dataset, "columns", name, option] for name in names if name != key]
        return {"default": default if all(other == default for other in others) else None, "also": own}

    return _show("column", dataset=dataset, key=key, lines=lines, shared=shared)


@page.post("/column")
@_saving
def save_column(values: Values) -> None:
    _press(values)
    if name := request.form.get("name", "").strip():
        dataset, run = json.loads(request.form["parts"])
        additions.add_column(values, dataset, name, request.form["how"], run)


# 3. Question


@page.get("/question")
def question() -> str:
    session = _session()
    words, sheets = session.words, session.previews.of(session.draft()).sheets.values()
    labels = {name: words.own(line.label) or name for sheet in sheets for name, line in sheet.lines.items()}
    names = {name: words("form.labelled", name=name, label=own) for name, own in labels.items() if own != name}
    return _show("question", t=words.naming(names))


@page.post("/stage")
@_saving
def add_stage(values: Values) -> str:
    session, purpose = _session(), request.form["purpose"]
    y, focus = (request.form.get(key) if purpose == "explain" else None for key in ("y", "focus"))
    if purpose == "explain" and not y:
        raise PipelineError(Message("edit.choose_outcome"))
    if any(location[:1] == ("datasets",) for location, _ in session.mistakes()):
        raise PipelineError(Message("edit.data_first"))
    loaded = session.draft()
    session.guesses = additions.add_stage(values, loaded, session.previews.of(loaded).sheets, purpose, y, focus)
    return url_for(".question")


@page.post("/role")
@_saving
def add_role(values: Values) -> None:
    additions.add_role(values, request.form["stage"], _session().words)


@page.post("/round")
@_saving
def add_round(values: Values) -> str:
    return url_for(".question", _anchor=additions.add_round(values, request.form["stage"], _session().words))


# 4. Report


@page.get("/report")
def report() -> str:
    session = _session()
    output, run = session.draft().output.resolve(), session.run
    record = run.record if run and not run.is_running and not run.is_cancelled else {}
    folder = Path(record["folder"]).resolve() if "folder" in record else Store(output).current()
    described = manifest.read_if_sound(folder) if folder and folder.is_dir() else None
    names = sorted(described["outputs"], key=natural_order) if described else []
    return _show(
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
    session, reply = _session(), save()
    if not session.mistakes() and not (session.run and session.run.is_running):
        session.run = Run(session.file, session.work)
    return reply


@page.post("/cancel")
def cancel() -> Reply:
    _session().close()
    return redirect(url_for(".report"), 303)


@page.get("/progress")
def progress() -> Reply:
    session = _session()
    if not (run := session.run) or not run.is_running:
        return {"is_running": False}
    return {"is_running": True, "text": session.words("form.elapsed", seconds=run.seconds, doing=run.last_line)}


@page.get("/files/<path:name>")
def published(name: str) -> Reply:
    """What runs have published, and nothing else of the output folder."""
    output = _session().draft().output.resolve()
    path = (output / name).resolve()
    is_published = path == output / "index.html" or any(path.is_relative_to(output / own) for own in ("runs", "latest"))
    if not (is_published and path.is_file()):
        abort(404)
    response = send_file(path)
    if path.suffix != ".pdf":  # browsers show none in a sandbox
        response.headers["Content-Security-Policy"] = guards.REPORT
    return response
