"""The organiser's forms. They check the shape of an answer; services check its sense."""

from collections.abc import Iterable

from django import forms
from django.utils.html import format_html

from whistdrive.rules.refusals import Impossible, Refused


class Form(forms.Form):
    @property
    def status(self) -> int:
        return 400 if self.errors else 200

    def refuse(self, refusal: Refused) -> None:
        field = refusal.field if isinstance(refusal, Impossible) else None
        self.add_error(field if field in self.fields else None, str(refusal))


def explained(choices: Iterable[tuple[str, object, object]]) -> list[tuple[str, str]]:
    return [(key, format_html("<b>{}</b> <span>{}</span>", *words)) for key, *words in choices]
