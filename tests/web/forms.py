"""The forms on a page, as a browser would send them."""

from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import urljoin


class Press(NamedTuple):
    """One button of one form."""

    action: str
    button: str
    fields: dict


class _Reader(HTMLParser):
    def __init__(self, path, answers):
        super().__init__()
        self.path, self.answers, self.presses, self.form = path, answers, [], None

    def handle_starttag(self, tag, attributes):
        given = {name: value or "" for name, value in attributes}
        if tag == "form" and given.get("method") == "post":
            self.form, self.fields, self.buttons = given, {}, []
        elif self.form is None:
            return
        elif tag == "button" and given.get("type") != "button":
            self.buttons.append(given)
        elif tag == "option":
            if "selected" in given or not self.fields[self.name]:
                self.fields[self.name] = [given.get("value", "")]
        elif tag in ("input", "select", "textarea") and "name" in given:
            self.name, kind = given["name"], given.get("type")
            values = self.fields.setdefault(self.name, [])
            if kind in ("radio", "checkbox"):
                values += [given.get("value", "on")] * ("checked" in given)
            elif tag == "input" and kind != "file":
                values.append(given.get("value", ""))

    def handle_endtag(self, tag):
        if tag != "form" or self.form is None:
            return
        blank = {name for name, values in self.fields.items() if not any(values)}
        fields = self.fields | {name: self.answers[name] for name in blank & self.answers.keys()}
        for button in self.buttons:
            action = urljoin(self.path, button.get("formaction", self.form.get("action", "")))
            own = {button["name"]: button.get("value", "")} if "name" in button else {}
            self.presses.append(Press(action, button.get("name", ""), fields | own))
        self.form = None


def presses(response, **answers):
    """`answers` fill in whatever the page leaves blank."""
    reader = _Reader(response.wsgi_request.get_full_path(), answers)
    reader.feed(response.content.decode())
    return reader.presses
