"""What all steps share. A GET shows a step; a POST saves its fields, does what its button says, and leads on."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import wraps

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Reply
from werkzeug.exceptions import InternalServerError

from mvreport.commands.actions import failure_record
from mvreport.commands.edit import additions, form
from mvreport.commands.edit.file import Values
from mvreport.commands.edit.session import Session
from mvreport.core.errors import MvreportError, PipelineError, message_of
from mvreport.core.message import Message
from mvreport.core.question import Unanswered
from mvreport.core.resources import TEMPLATES
from mvreport.pipeline import draft
from mvreport.pipeline.parse import parse
from mvreport.prepare.options import Dataset

page = Blueprint("page", __name__, static_folder=TEMPLATES / "edit" / "static", static_url_path="/static")


def current_session() -> Session:
    return current_app.config["SESSION"]


def show(template: str, **shown: object) -> str:
    session = current_session()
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
    session, problem = current_session(), message_of(error)
    if isinstance(error, InternalServerError):  # Flask has printed its traceback
        problem = Message("system.bug", error=repr(error.original_exception))
    if request.method == "POST":
        session.refusal = problem
        return redirect(address_in_form("here"), 303)
    return render_template("unreadable.html.j2", t=session.words, session=session, problem=problem)


def address_in_form(name: str) -> str:
    """One that the form names, if it is the page's own."""
    address, start = request.form.get(name) or request.form.get("here", ""), url_for(".data")
    return address if address.startswith(start) else start


def saving(change: Callable[[Values], str | None]) -> Callable[[], Reply]:
    """`change` gets the pipeline with the form's fields applied, and may say where to go on."""

    @wraps(change)
    def view() -> Reply:
        session = current_session()
        file = session.file
        if request.form.get("version") != file.version:
            raise PipelineError(Message("edit.changed_elsewhere", file=file.path.name))
        values, known, address = file.values(), session.mistakes(), None
        try:
            form.apply(request.form, values)
            address = change(values)
        except MvreportError as error:  # what was typed is saved all the same
            session.refusal = error.message
        _guess(values)
        file.save(values)
        if (version := session.file.version) != file.version:
            session.saved = version
        is_wrong = session.refusal or (not address and any(mistake not in known for mistake in session.mistakes()))
        return redirect(address_in_form("here") if is_wrong else address or address_in_form("next"), 303)

    return view


def _guess(values: Values) -> None:
    """A new dataset waits for `init` until the questions about opening its file are answered."""
    session = current_session()
    for name in session.unguessed & set(values.get("datasets", ())):
        loaded = replace(draft.load(values), home=session.home)
        with suppress(MvreportError):
            if options := parse(Dataset, loaded.data["datasets"][name], (), loaded):
                opened = session.previews.opened(loaded, name, options)
                guesses, doubts = additions.add_guesses(values, name, loaded, opened)
                session.guesses += guesses
                session.doubts += doubts
                session.unguessed.remove(name)
