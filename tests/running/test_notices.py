"""Delivery, to a mail server and a webhook that these tests start on loopback."""

import email
import email.policy
import json
import logging
import re
import shutil
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from aiosmtpd.controller import Controller
from helpers import DESCRIBE, ROOT, everything_in, table

import mvreport

TOKEN = "t0ken-that-is-secret"
SCREENING = DESCRIBE | {"s": {"type": "screening", "roles": {"r": {"seats": 2, "weights": {"a": 1}}}}}


@pytest.fixture
def mail(monkeypatch):
    class Inbox(list):
        refused, recipients = set(), []

        async def handle_RCPT(self, server, session, envelope, address, options):
            if address in self.refused:
                return "550 No such mailbox"
            envelope.rcpt_tos.append(address)
            return "250 OK"

        async def handle_DATA(self, server, session, envelope):
            self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
            self.recipients += envelope.rcpt_tos
            return "250 OK"

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = Controller(inbox := Inbox(), hostname="127.0.0.1", port=port)
    inbox.server, inbox.url = server, f"mailto://127.0.0.1:{port}?from=reports@example.com"
    server.start()
    monkeypatch.setenv("MAIL", f"mailto://127.0.0.1:{port}?from=reports@example.com&to=team@example.com&mode=insecure")
    yield inbox
    server.stop()


@pytest.fixture
def hook(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            posted = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            answer = 403 if posted.get("topic") in server.closed else server.answer
            server.posts += [posted] if answer == 200 else []
            server.may_answer.wait(server.delay)
            self.send_response(answer)
            self.end_headers()

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.posts, server.answer, server.url = [], 200, f"json://127.0.0.1:{server.server_port}/{TOKEN}"
        server.delay, server.may_answer, server.closed = 0, threading.Event(), set()
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("HOOK", server.url)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield server
        server.may_answer.set()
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
    assert post["title"].startswith("[1 alert] Analysis report (2026-04-08): The mean of “a”")
    assert post["type"] == "warning"
    assert "about 1,000 times the usual" in post["message"]


def test_a_drift_is_mailed_once_unless_that_mail_failed(project, hook):
    project.pipeline(table(), notify="${env:HOOK}")
    alerted = []
    for day in range(1, 15):
        marks = table(400, seed=day)
        project.write("data.csv", marks.assign(a=marks["a"] + 5 * max(day - 8, 0)))
        hook.answer = 200 if alerted else 500
        alerts = json.loads(project.cli("run", "--json", "--date", f"2026-04-{day:02}").out)["alerts"]
        alerted += [day] if alerts else []
    assert alerted == list(range(9, 15))
    assert [post["title"].partition("(")[2][:10] for post in hook.posts] == ["2026-04-10"]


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


def test_a_failure_is_told_again_after_a_success_or_when_it_is_another(project, hook):
    told = []
    for cell in ("x", "x", "y", "4", "y"):
        project.pipeline(f"a\n1\n2\n3\n5\n{cell}\n", {"d": {"type": "describe", "columns": "a"}}, notify="${env:HOOK}")
        assert project.cli("run").code == (0 if cell == "4" else 3)
        told.append(len(hook.posts))
    assert told == [1, 1, 2, 2, 3]


def test_an_alert_that_was_mended_and_comes_back_is_told_again(project, hook):
    project.pipeline(table(), notify="${env:HOOK}")
    project.cli("run", "--date", "2026-04-01")
    for factor in (1000, 1, 1000):
        project.write("data.csv", table(seed=1).assign(a=table(seed=1)["a"] * factor))
        project.cli("run", "--date", "2026-04-08")
    assert [post["type"] for post in hook.posts] == ["warning", "warning"]


@pytest.mark.parametrize("others", [",b@example.com,c@example.com", "&cc=b@example.com&bcc=c@example.com"])
def test_one_refused_recipient_gives_the_others_no_second_copy(project, mail, others):
    project.pipeline(table(), notify={"url": f"{mail.url}&to=a@example.com{others}", "when": "always"})
    mail.refused = {"b@example.com"}
    assert [project.cli("run").code for _ in range(2)] == [74, 74]
    mail.refused = set()
    assert [project.cli("run").code for _ in range(2)] == [0, 0]
    assert mail.recipients == ["a@example.com", "c@example.com", "b@example.com"]
    assert "b@example.com" not in everything_in("outputs")


def test_one_closed_channel_gives_the_others_no_second_copy(project, hook):
    url = f"ntfy://127.0.0.1:{hook.server_port}/sales/staff?mode=private&image=no"
    project.pipeline(table(), notify={"url": url, "when": "always"})
    hook.closed = {"sales"}
    assert project.cli("run").code == 74
    hook.closed = set()
    assert project.cli("run").code == 0
    assert [post["topic"] for post in hook.posts] == ["staff", "sales"]


def test_a_mistyped_recipient_is_told_and_costs_the_others_nothing(project, mail):
    project.pipeline(table(), notify={"url": f"{mail.url}&to=a@example.com&cc=boss", "when": "always"})
    for result in (project.cli("run"), project.cli("run")):
        assert (result.code, "cannot read a part of the URL" in result.err) == (74, True)
    assert mail.recipients == ["a@example.com"]


def test_a_webhook_that_does_not_answer_gets_no_second_copy(project, hook, caplog):
    caplog.handler.setLevel(logging.NOTSET)
    project.pipeline(table(), notify={"url": f"{hook.url}?rto=0.5", "when": "always", "attach": "html"})
    hook.delay = 60
    result = project.cli("run")
    hook.may_answer.set()
    assert (result.code, project.cli("run").code, len(hook.posts)) == (74, 0, 1)
    assert "It may have arrived" in result.err
    assert TOKEN not in caplog.text


def test_a_webhook_may_take_longer_than_apprises_own_four_seconds(project, hook):
    project.pipeline(table(), notify={"url": hook.url, "when": "always"})
    hook.delay = 4.5
    assert (project.cli("run").code, len(hook.posts)) == (0, 1)


def test_an_oversized_attachment_does_not_cost_the_notice(project, mail):
    mail.server.SMTP_kwargs["data_size_limit"] = 10_000
    project.pipeline(table(), notify={"url": "${env:MAIL}", "when": "always", "attach": "html"})
    result = project.cli("run")
    assert (result.code, "without its attachments" in result.err, project.cli("run").code) == (74, True, 0)
    [message] = mail
    assert "The report could not be attached." in message.get_body(["plain"]).get_content()


def test_a_service_that_takes_no_attachments_is_not_logged_as_delivered(project, hook):
    url = hook.url.replace("json://", "gotify://")
    project.pipeline(table(), notify={"url": url, "when": "always", "attach": "html"})
    assert project.cli("run").code == 74
    assert "The report could not be attached." in hook.posts[0]["message"]
    log = everything_in("outputs/logs")
    assert ("without its attachments" in log, "notice 1 delivered" in log) == (True, False)
    assert "takes no attachments" in project.cli("check").err


def test_the_manuals_mail_url_sends_from_the_address_that_it_names(project, mail):
    url = re.search(r"mailtos://\S+", (ROOT / "docs/scheduling.md").read_text(encoding="utf-8"))[0]
    url = url.replace("mailtos://USER:PASSWORD@smtp.example.com", f"mailto://USER@127.0.0.1:{mail.server.port}")
    assert url.startswith("mailto://USER@127.0.0.1:")
    project.run(table(), notify={"url": url, "when": "always"})
    assert (mail[0]["From"].addresses[0].addr_spec, mail.recipients) == ("report@example.com", ["team@example.com"])


def test_python_warns_of_a_failed_delivery(project, hook):
    hook.answer = 500
    with pytest.warns(UserWarning, match="was not delivered"):
        mvreport.run(project.pipeline(table(), notify={"url": "${env:HOOK}", "when": "always"}))


@pytest.mark.parametrize(
    ("notify", "said"),
    [
        ({"url": f"nonesuch://{TOKEN}"}, "is not one that Apprise knows"),
        ({"url": f"mailto://report:{TOKEN}@127.0.0.1:1?from=report@example.com"}, "names no recipient"),
        ({"url": f"mailto://report:{TOKEN}@127.0.0.1:1?from=report@example.com&to=team"}, "such as a recipient"),
        ({"url": "${env:UNSET_ADDRESS}"}, "UNSET_ADDRESS"),
        ({"url": f"nonesuch://{TOKEN}", "attach": "pdf"}, "Add it to `report.formats`"),
        ({"url": f"nonesuch://{TOKEN}", "when": "alerts"}, 'Did you mean "alert"?'),
    ],
)
def test_check_finds_what_would_keep_a_notice_from_going_out(project, notify, said):
    project.pipeline(table(), notify=[notify])
    result = project.cli("check")
    assert (result.code, said in result.err, TOKEN in result.err) == (2, True, False)
