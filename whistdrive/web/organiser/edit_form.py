"""A form that edits something, and may have stood open while it was changed elsewhere."""

import json
from collections.abc import Mapping
from typing import Any

from django.core import signing

from whistdrive.web.organiser.forms import Form


class EditForm(Form):
    """Its page must send `shown` back, in a hidden field of that name."""

    def __init__(self, data: Any, initial: Mapping[str, Any]) -> None:
        super().__init__(data, initial=dict(initial))
        self._shown = _read(self.data.get("shown", ""))

    def note_shown(self, values: Mapping[str, Any]) -> None:
        """Named and typed as in `answers`. A form that comes back keeps what it first showed."""
        if not self.is_bound:
            self._shown = {name: _as_text(value) for name, value in values.items()}

    @property
    def shown(self) -> str:
        return signing.dumps(self._shown, salt="shown", compress=True)

    @property
    def answers(self) -> dict[str, Any]:
        """Only what was altered on this page, which must not undo what was done on another."""
        sent = self.every_answer.items()
        return {name: value for name, value in sent if _as_text(value) != self._shown.get(name)}

    @property
    def every_answer(self) -> dict[str, Any]:
        return self.cleaned_data


def _read(text: str) -> dict[str, str]:
    try:
        return dict(signing.loads(text, salt="shown"))
    except signing.BadSignature:
        return {}


def _as_text(value: object) -> str:
    return json.dumps(value, default=str, sort_keys=True)
