"""The organiser's forms. They check the shape of an answer; services check its sense."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.html import format_html

from whistdrive.rules.refusals import Impossible, Refused


class Form(forms.Form):
    @property
    def status(self) -> int:
        return 400 if self.errors else 200

    @property
    def answers(self) -> dict[str, Any]:
        """What its service is given."""
        return self.cleaned_data

    def refuse(self, refusal: Refused) -> None:
        field = refusal.field if isinstance(refusal, Impossible) else None
        self.add_error(field if field in self.fields else None, str(refusal))


class DateInput(forms.DateInput):
    input_type = "date"

    def __init__(self) -> None:
        super().__init__(format="%Y-%m-%d")  # as the browser's own calendar needs it


def explained(choices: Iterable[tuple[str, object, object]]) -> list[tuple[str, str]]:
    return [(key, format_html("<b>{}</b> <span>{}</span>", *words)) for key, *words in choices]
