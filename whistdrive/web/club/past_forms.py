"""The forms that bring in a sheet of past results."""

import re
from datetime import date
from typing import Any

from django import forms
from django.core import signing
from django.utils.translation import gettext_lazy as _

from whistdrive.clubs.models import Club
from whistdrive.exchange.cells import Rows
from whistdrive.exchange.past_results.dates import DAY_FIRST, MONTH_FIRST, YEARS
from whistdrive.exchange.past_results.importing import USUAL_NAME
from whistdrive.exchange.past_results.plan import Choices
from whistdrive.rules import limits
from whistdrive.web.organiser.forms import Form

SALT = "past results"
ORDERS = {DAY_FIRST: _("The day comes first"), MONTH_FIRST: _("The month comes first")}


class UploadForm(Form):
    file = forms.FileField(
        label=_("The sheet"),
        help_text=_("A spreadsheet or a CSV file."),
        error_messages={"required": _("Choose the file first.")},
    )
    encoding = forms.ChoiceField(
        label=_("A CSV file’s alphabet"),
        choices=[
            ("", _("The usual")),
            ("mac_roman", _("From an old Mac")),
            ("cp850", _("From MS-DOS")),
            ("cp1250", _("Central European")),
            ("iso8859_14", _("Celtic")),
        ],
        required=False,
    )


def packed(sheets: dict[str, Rows]) -> str:
    """The preview carries the sheet along, so nothing is stored until it is brought in."""
    return signing.dumps(sheets, salt=SALT, compress=True)


class ChoicesForm(Form):
    sheet = forms.CharField(widget=forms.HiddenInput)
    hands = forms.IntegerField(
        label=_("Hands in each drive"),
        help_text=_("A season uses this to make long and short drives equal."),
        min_value=1,
        max_value=limits.ROUNDS,
    )
    name = forms.CharField(
        label=_("Name for each drive"), max_length=limits.NAME_LENGTH, required=False
    )
    date_order = forms.ChoiceField(
        label=_("In the sheet’s dates"),
        choices=[("", _("Work it out from the dates")), *ORDERS.items()],
        required=False,
    )
    year = forms.IntegerField(
        label=_("Year of the first date"), min_value=YEARS[0], max_value=YEARS[-1], required=False
    )

    @classmethod
    def about(cls, sheets: dict[str, Rows], club: Club) -> "ChoicesForm":
        """It starts from what the club said last time."""
        last = club.drives.filter(totals_only=True, binned_at=None).order_by("pk").last()
        hands, name = (last.rounds, last.name) if last else (Choices.hands, str(USUAL_NAME))
        return cls({"sheet": packed(sheets), "hands": hands, "name": name})

    def clean_sheet(self) -> Any:
        try:
            return signing.loads(self.cleaned_data["sheet"], salt=SALT)
        except signing.BadSignature:
            raise forms.ValidationError(_("Choose the file again.")) from None

    @property
    def choices(self) -> Choices:
        """Without any answer that is at fault, so that the preview can still be drawn."""
        names = ("hands", "name", "date_order", "year")
        given = {name: value for name in names if (value := self.cleaned_data.get(name))}
        keys = (re.fullmatch("who-([0-9]{1,4})", key) for key in self.data)
        who = {int(key[1]): self.data[key[0]] for key in keys if key}
        return Choices(**given, who=who, skipped=self._days("skip"), overwritten=self._days("use"))

    def _days(self, tick: str) -> set[date]:
        keys = (key.removeprefix(f"{tick}-") for key in self.data if key.startswith(f"{tick}-"))
        return {date.fromordinal(int(key)) for key in keys if re.fullmatch("7[0-9]{5}", key)}
