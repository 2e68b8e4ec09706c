"""Sends a notice to each recipient of one Apprise URL.

The URL is a secret, and Apprise quotes it in its own messages, so those are never passed on.
"""

import logging
import shutil
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mvreport.core.errors import MvreportError, PipelineError, import_extra, message_of
from mvreport.core.message import Message
from mvreport.pipeline.draft import Draft
from mvreport.running.notices import Notice
from mvreport.running.trends.timeline import digest
from mvreport.sources import secrets

if TYPE_CHECKING:
    from apprise import NotifyBase

# Apprise waits 4 seconds by default, and a webhook that does its work before it answers often takes longer.
ANSWER_SECONDS = 30


@dataclass(frozen=True)
class Target:
    """One entry under `notify`."""

    number: int  # its place in the list, by which errors name it
    url: str
    when: Collection[str]
    attach: Collection[str]

    def wants(self, notice: Notice) -> bool:
        return any(when == "always" or when in notice.occasions for when in self.when)


@dataclass(frozen=True)
class Receipt:
    is_final: bool  # sending again could give the recipient a second copy
    problem: Message | None = None


def targets_of(draft: Draft) -> list[Target]:
    """Reads the pipeline as typed, since one that has a mistake must still tell of its failure."""

    def several(value: Any) -> list[Any]:
        return value if isinstance(value, list) else [value]

    entries = [{"url": own} if isinstance(own, str) else own for own in several(draft.data.get("notify", []))]
    return [
        Target(number, own["url"], several(own.get("when", ["alert", "failure"])), several(own.get("attach", [])))
        for number, own in enumerate(entries, 1)
        if isinstance(own, dict) and isinstance(own.get("url"), str)
    ]


def check(draft: Draft) -> None:
    """Raises what would keep a notice, or a part of it, from going out. Nothing is sent."""
    for target in targets_of(draft):
        channel = Channel(target)
        if channel.flaw:
            raise PipelineError(channel.flaw)
        if target.attach and not channel.service.attachment_support:
            raise PipelineError(Message("notify.takes_no_files", number=target.number))


@dataclass
class Outbox:
    """One notice on its way to those who want it and have not had it."""

    notice: Notice
    sent: list[str]  # marks of who has had the date's last notice. It is updated in place
    save: Callable[[], None]  # stores the marks
    work: Path

    def deliver(self, targets: Sequence[Target]) -> Iterator[tuple[Target, list[Message]]]:
        """Yields each target that was due, with what went wrong."""
        if not all(mark.startswith(self.notice.news) for mark in self.sent):
            self._store([])
        addresses = [secrets.mask(target.url) for target in targets]
        for index, (target, address) in enumerate(zip(targets, addresses, strict=True)):
            mark = self.notice.news + digest(address, addresses[:index].count(address))
            if target.wants(self.notice) and mark not in self.sent:
                try:
                    problems = self._send(Channel(target), mark)
                except (MvreportError, OSError) as error:
                    problems = [self.notice.undelivered(target.number, message_of(error))]
                yield target, problems

    def _send(self, channel: "Channel", mark: str) -> list[Message]:
        """Marks each recipient as soon as they have the notice, and the whole target once all do."""
        problems = [channel.flaw] if channel.flaw else []
        services = {mark + digest(name): service for name, service in channel.recipients().items()}
        for recipient in [recipient for recipient in services if recipient not in self.sent]:
            receipt = channel.send(services[recipient], self.notice, self.work)
            if receipt.is_final:
                self._store([*self.sent, recipient])
            if receipt.problem and receipt.problem not in problems:
                problems.append(receipt.problem)
        if services.keys() <= set(self.sent) and not channel.flaw:
            self._store([*self.sent, mark])
        return problems

    def _store(self, marks: list[str]) -> None:
        self.sent[:] = marks
        with suppress(OSError):  # a notice may then be sent twice, which is better than never
            self.save()


class Channel:
    """The service behind a target's URL."""

    def __init__(self, target: Target) -> None:
        self.target, self.apprise = target, import_extra("apprise", "notify")
        # The sockets' timeouts limit each wait. A limit on the whole would abandon a message that is on its way.
        self.asset = self.apprise.AppriseAsset(app_id="mvreport", app_desc="mvreport", app_url="", service_timeout=0)
        url, client = secrets.reveal(target.url), self.apprise.Apprise(asset=self.asset)
        with self.apprise.LogCapture(level=logging.WARNING, fmt="%(levelname)s") as log:
            if not client.add(url) or len(client) != 1:
                raise PipelineError(Message("notify.bad_url", number=target.number))
            # Apprise only logs that it drops what it cannot read, such as a mistyped recipient.
            self.flaw = Message("notify.unread_part", number=target.number) if "WARNING" in log.getvalue() else None
        self.service: NotifyBase = client[0]
        self.options = {"cto": ANSWER_SECONDS, "rto": ANSWER_SECONDS} | self.apprise.plugins.url_to_dict(url)
        if not self.options.get("targets") and not self._has_default_recipient():
            raise PipelineError(Message("notify.no_recipient", number=target.number))

    def _has_default_recipient(self) -> bool:
        if server := getattr(self.service, "smtp_host", None):
            # Mail falls back on USER@HOST, which is a mailbox where HOST is a provider's domain and not its server.
            return bool(server != self.service.host)
        return not self.service.template_tokens.get("targets", {}).get("required")

    def recipients(self) -> dict[str, "NotifyBase"]:
        """A service for each recipient, by name. Apprise gives one result for all that a service sends."""
        listed = self.apprise.plugins.url_to_dict(self.service.url()).get("targets") or self.options.get("targets")
        copied = [*getattr(self.service, "cc", ()), *getattr(self.service, "bcc", ())]
        names = [*listed, *sorted(copied)] if isinstance(listed, list) and listed else []
        each = {name: self._service(targets=[name], cc=None, bcc=None) for name in names}
        is_parted = each and all(own is not None and len(own) == 1 for own in each.values())
        return each if is_parted else {"": self._service()}

    def _service(self, **changes: object) -> "NotifyBase":
        return self.apprise.Apprise.instantiate(self.options | changes, self.asset)

    def send(self, service: "NotifyBase", notice: Notice, work: Path) -> Receipt:
        """Where the attachments cannot go, sends the text without them."""
        files = [shutil.copyfile(path, work / name) for name, path in notice.attachments(self.target.attach).items()]
        if not files or service.attachment_support:
            receipt = self._post(service, notice, notice.text, files)
            if receipt.is_final or not files:
                return receipt
        receipt = self._post(service, notice, notice.text_without_files, [])
        return receipt if receipt.problem else Receipt(True, Message("notify.unattached", number=self.target.number))

    def _post(self, service: "NotifyBase", notice: Notice, text: str, files: list[Path]) -> Receipt:
        from requests import ReadTimeout  # which comes with Apprise

        # A result does not say why it failed. But Apprise logs a failure while it handles the exception behind it.
        causes: list[BaseException | None] = []
        client = self.apprise.Apprise(service, self.asset, log_callback=lambda *_: causes.append(sys.exception()))
        attach = [file.absolute().as_uri() for file in files] or None
        if client.notify(text, notice.title, notice.kind, "text", attach=attach):
            return Receipt(True)
        if any(isinstance(cause, ReadTimeout) for cause in causes):
            return Receipt(True, Message("notify.unanswered", number=self.target.number))
        return Receipt(False, notice.undelivered(self.target.number, Message("notify.refused")))
