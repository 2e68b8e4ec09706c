"""Uses the set-up page as a browser without scripts does: fields by their labels, and buttons by their words."""

import time

import lxml.html
import yaml
from werkzeug.datastructures import MultiDict

from mvreport.commands.edit import app
from mvreport.commands.edit.session import Session


def _is_unticked(field):
    return field.get("type") == "checkbox" and not field.checked


class Visit:
    def __init__(self, folder, work):
        self.path = folder / "pipeline.yaml"
        self.session = Session(self.path, work)
        server = app.create(self.session)
        server.testing = True
        self.client, self.start = server.test_client(), f"/{self.session.token}/"

    def open(self, address=""):
        return self._show(self.client.get(address if address.startswith("/") else self.start + address))

    def _show(self, response):
        assert response.status_code == 200
        self.source, self.address = response.text, response.request.path.removeprefix(self.start)
        self.page = lxml.html.fromstring(self.source)
        return self

    @property
    def text(self):
        return " ".join(self.page.text_content().split())

    @property
    def saved(self):
        return yaml.load(self.path.read_bytes(), yaml.BaseLoader)

    def field(self, label, position=0):
        by_id = "//*[@id=//label[normalize-space()=$label]/@for]"
        return self.page.xpath(
            f"{by_id} | //*[@aria-label=$label] | //label[normalize-space()=$label]/input", label=label
        )[position]

    def fill(self, label, value, position=0):
        field = self.field(label, position)
        if field.tag == "select":
            field.value = next(option.get("value") for option in field if option.text == value)
        elif field.type == "checkbox":
            field.checked = value
        else:
            field.value = value
        return self

    def mistake_at(self, label, position=0):
        return self.page.get_element_by_id(self.field(label, position).get("aria-describedby")).text_content()

    def follow(self, words):
        return self.open(self.page.xpath("//a[normalize-space()=$words]/@href", words=words)[0])

    def press(self, words, position=0, **more):
        button = self.page.xpath("//main//button[starts-with(normalize-space(), $words)]", words=words)
        button = (button or self.page.xpath("//button[contains(., $words)]", words=words))[position]
        form = self.page.forms[0]
        fields = (field for field in form.xpath(".//input[@name] | .//select[@name]") if field.get("type") != "file")
        sent = MultiDict([(own.name, own.value or "") for own in fields if not _is_unticked(own)] + list(more.items()))
        sent.add(button.get("name", ""), button.get("value", ""))
        return self._show(self.client.post(button.get("formaction", form.action), data=sent, follow_redirects=True))

    def run(self, words="Make the report"):
        self.press(words)
        while self.client.get(self.start + "progress").json["is_running"]:
            time.sleep(0.05)
        return self.open("report")
