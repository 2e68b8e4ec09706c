"""Delivery, to a mail server and a webhook that these tests start on loopback."""

import email
import email.policy
import json
import shutil
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from aiosmtpd.controller import Controller
from helpers import DESCRIBE, everything_in, table

import mvreport

TOKEN = "t0ken-that-is-secret"
SCREENING = DESCRIBE | {"s": {"type": "screening", "roles": {"r": {"seats": 2, "weights": {"a": 1}}}}}


@pytest.fixture
def mail(monkeypatch):
    class Inbox(list):
        async def handle_DATA(self, server, session, envelope):
            self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
            return "250 OK"

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = Controller(inbox := Inbox(), hostname="127.0.0.1", port=port)
    server.start()
    monkeypatch.setenv("MAIL", f"mailto://127.0.0.1:{port}?from=reports@example.com&to=team@example.com&mode=insecure")
    yield inbox
    server.stop()


@pytest.fixture
def hook(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            posted = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.posts += [posted] if server.answer == 200 else []
            self.send_response(server.answer)
            self.end_headers()

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.posts, server.answer, server.url = [], 200, f"json://127.0.0.1:{server.server_port}/{TOKEN}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("HOOK", server.url)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield server
        server.shutdown()


def test_a_mail_has_the_conclusions_and_the_files_and_names_nobody(project, mail):
    notify = [{"url": "${env:MAIL}", "when": "always", "attach": ["html", "xlsx"]}]
    settings = {"notify": notify, "report": {"formats": "xlsx"}, "language": "ja", "title": "採用"}
    project.pipeline(table(), SCREENING, {"id": "id"}, **settings)
    assert project.cli("run", "--date", "2026-04-01").code == 0
    [message] = mail
    body = message.get_body(["plain"]).get_content()
    assert (message["Subject"], "結論" in body, "K000" in body) == ("採用（2026-04-01）", True, False)
    attached = {part.get_filename(): part.get_payload(decode=True) for part in message.iter_attachments()}
    assert attached == {
        f"report-2026-04-01.{e}": (project.latest / f"report.{e}").read_bytes() for e in ("html", "xlsx")
    }
    project.pipeline(table(seed=2), SCREENING, {"id": "id"}, **settings)
    assert project.cli("run", "--date", "2026-03-25").code == 0
    assert "さかのぼって" not in body
    assert mail[1].get_body(["plain"]).get_content().startswith("2026-03-25分をさかのぼって")


def test_a_split_runs_workbooks_are_its_groups(project, mail):
    notify = {"url": "${env:MAIL}", "when": "always", "attach": "xlsx"}
    project.run(table(), notify=notify, report={"formats": "xlsx"}, split_by="g")
    names = [part.get_filename() for part in mail[0].iter_attachments()]
    date = project.json("manifest.json")["run"]["date"]
    assert names == [f"report-{date}-{group}.xlsx" for group in ("east", "north", "west")]


def test_an_alert_is_delivered_once_and_a_steady_run_not_at_all(project, hook):
    project.pipeline(table(), notify="${env:HOOK}")
    project.cli("run", "--date", "2026-04-01")
    assert hook.posts == []
    project.write("data.csv", table(seed=1).assign(a=lambda f: f["a"] * 1000))
    for flags in (["2026-04-08"], ["2026-04-08"], ["2026-04-08", "--force"], ["2026-04-09"]):
        assert project.cli("run", "--date", *flags).code == 0
    [post] = hook.posts
    assert (post["title"], post["type"]) == ("[1 alert] Analysis report (2026-04-08)", "warning")
    assert "about 1,000 times the usual" in post["message"]


@pytest.mark.parametrize("typed_in", [False, True])
def test_a_failed_delivery_is_tried_again_and_shows_no_secret(project, hook, mail, typed_in):
    notify = [{"url": url, "when": "always"} for url in ("${env:MAIL}", hook.url if typed_in else "${env:HOOK}")]
    project.pipeline(table(), notify=notify)
    hook.answer = 500
    failed = project.cli("run", "--json", "--debug")
    assert (failed.code, json.loads(failed.out)["status"], len(mail)) == (74, "done", 1)
    assert "notice 2 under `notify` was not delivered" in failed.err
    hook.answer = 200
    assert [project.cli("run").code for _ in range(2)] == [0, 0]
    assert (len(mail), len(hook.posts)) == (1, 1)

    for command in (["check"], ["render"], ["verify", "latest"], ["bundle", "-o", "outputs/b.zip"]):
        assert project.cli(*command).code == 0
    assert (len(mail), len(hook.posts)) == (1, 1)
    assert TOKEN not in everything_in("outputs") + failed.out + failed.err
    shutil.unpack_archive("outputs/b.zip", "bundle")
    assert "notify" not in everything_in("bundle")


def test_an_address_in_a_parameter_is_not_stored(project, hook):
    project.run(table(), parameters={"hook": hook.url}, notify={"url": "${hook}", "when": "always"})
    assert len(hook.posts) == 1
    assert TOKEN not in everything_in("outputs")


def test_a_failure_is_told_once_without_quoting_the_data(project, hook):
    project.write("data.csv", "id,a\nAda Example,1\nBo Example,2\nCy Example,3\nDi Example,secret\n")
    project.pipeline(None, {"d": {"type": "describe", "columns": "a"}}, {"path": "data.csv"}, notify="${env:HOOK}")
    assert project.cli("run").code == project.cli("run").code == 3
    [post] = hook.posts
    assert (post["type"], post["title"][:8]) == ("failure", "[Failed]")
    assert not any(word in post["message"].split("Log:")[0] for word in ("secret", "Example"))

    project.pipeline(table(), {"d": {"type": "descrbe"}}, notify="${env:HOOK}")
    hook.answer = 503
    result = project.cli("run", "--quiet")
    assert (result.code, "about this failure, was not delivered" in result.err) == (2, True)
    hook.answer = 200
    project.cli("run")
    assert "The pipeline has a mistake" in hook.posts[1]["message"]


def test_python_warns_of_a_failed_delivery(project, hook):
    hook.answer = 500
    with pytest.warns(UserWarning, match="was not delivered"):
        mvreport.run(project.pipeline(table(), notify={"url": "${env:HOOK}", "when": "always"}))


@pytest.mark.parametrize(
    ("notify", "said"),
    [
        ({"url": f"nonesuch://{TOKEN}"}, "is not one that Apprise knows"),
        ({"url": "${env:UNSET_ADDRESS}"}, "UNSET_ADDRESS"),
        ({"url": f"nonesuch://{TOKEN}", "attach": "pdf"}, "Add it to `report.formats`"),
        ({"url": f"nonesuch://{TOKEN}", "when": "alerts"}, 'Did you mean "alert"?'),
    ],
)
def test_check_finds_what_would_keep_a_notice_from_going_out(project, notify, said):
    project.pipeline(table(), notify=[notify])
    result = project.cli("check")
    assert (result.code, said in result.err, TOKEN in result.err) == (2, True, False)
