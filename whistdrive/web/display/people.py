"""Naming a player in a form: by card number, by name, or by enough of the name."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from whistdrive.drives.reading.evening import Evening
from whistdrive.rules.names import tidy
from whistdrive.rules.words import listed


def matches(evening: Evening, text: str) -> list[int]:
    text = tidy(text).casefold()
    names = {number: name.casefold() for number, name in evening.names.items()}
    exact = [number for number, name in names.items() if text in (name, str(number))]
    return exact or [number for number, name in names.items() if f" {text}" in f" {name}"]


class PersonField(forms.CharField):
    """Cleans to a card number. The page must hold the `people` datalist."""

    def __init__(self, evening: Evening, **options: Any) -> None:
        widget = forms.TextInput({"list": "people", "autocomplete": "off"})
        messages = {"required": _("Give a name or a card number.")}
        super().__init__(widget=widget, error_messages=messages, **options)
        self.evening = evening

    def clean(self, value: Any) -> int | None:
        if not (text := super().clean(value)):
            return None
        found = matches(self.evening, text)
        if len(found) == 1:
            return found[0]
        if not found:
            raise forms.ValidationError(_("Nobody here is called “%(text)s”.") % {"text": text})
        names = listed(self.evening.names[number] for number in found[:4])
        raise forms.ValidationError(_("That fits %(names)s. Say which.") % {"names": names})
