"""The Flask application: the steps under the session's token, behind the guards."""

import json

from flask import Flask

from mvreport.commands.edit import guards, labels, steps
from mvreport.commands.edit.session import Session
from mvreport.commands.edit.sheet import expanded
from mvreport.core.options import as_list
from mvreport.core.question import as_typed
from mvreport.core.resources import TEMPLATES
from mvreport.pipeline import text
from mvreport.sources.secrets import mask


def create(session: Session) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=TEMPLATES / "edit")
    app.config.update(SESSION=session, MAX_CONTENT_LENGTH=guards.MOST_BYTES, MAX_FORM_MEMORY_SIZE=text.MOST_BYTES * 10)
    app.jinja_options = {"autoescape": True, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(as_list=as_list, mask=mask, json=json.dumps, literal=as_typed, expanded=expanded)
    app.jinja_env.filters.update(with_labels=labels.with_labels, trail=labels.trail)
    app.before_request(lambda: guards.admit(session.token))
    app.after_request(guards.seal)
    app.register_blueprint(steps.page, url_prefix=f"/{session.token}")
    return app
