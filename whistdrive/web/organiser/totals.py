"""Correcting a drive of totals only."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from whistdrive.clubs.models import regulars_of
from whistdrive.drives.models import Drive
from whistdrive.drives.reading import roll
from whistdrive.drives.services.totals_only import correct_totals
from whistdrive.exchange.past_results.scores import score_in, written
from whistdrive.rules import limits
from whistdrive.rules.name_matching import alphabetical
from whistdrive.rules.refusals import Refused
from whistdrive.web.access import actor, for_organisers
from whistdrive.web.organiser.forms import DateInput, Form

SETTINGS = ("name", "date", "rounds")


class TotalField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        widget = forms.TextInput({"inputmode": "decimal", "class": "total"})
        super().__init__(widget=widget, required=False, **options)

    def clean(self, value: Any) -> Any:
        text = super().clean(value)
        if text and score_in(text) is None:
            raise forms.ValidationError(_("Give a number, such as 156 or 156.5."))
        return score_in(text)


class TotalsForm(Form):
    """It sends back what it showed, so that only what was changed on it is saved."""

    name = forms.CharField(
        label=_("Name of the drive"), max_length=limits.NAME_LENGTH, show_hidden_initial=True
    )
    date = forms.DateField(label=_("Date"), widget=DateInput, show_hidden_initial=True)
    rounds = forms.IntegerField(label=_("Hands played"), show_hidden_initial=True)
    newcomer = forms.CharField(
        label=_("Or somebody new"), max_length=limits.NAME_LENGTH, required=False
    )
    points = TotalField(label=_("Their total"))

    def __init__(self, data: Any, drive: Drive) -> None:
        super().__init__(data, initial={name: getattr(drive, name) for name in SETTINGS})
        lines = drive.score_lines.select_related("player")
        self.players = {}
        for line in sorted(lines, key=lambda line: alphabetical(line.player.name)):
            self.players[key := f"total-{line.player_id}"] = line.player
            self.fields[key] = TotalField(
                label=line.player.name, initial=written(line.points), show_hidden_initial=True
            )
        self.others = regulars_of(drive.club_id).exclude(players__drive=drive).in_bulk()
        choices = [("", ""), *roll.labels(self.others.values()).items()]
        self.fields["regular"] = forms.TypedChoiceField(
            label=_("A regular"), choices=choices, coerce=int, required=False
        )

    def totals(self) -> list[forms.BoundField]:
        return [self[key] for key in self.players]

    def clean(self) -> None:
        given = [name for name in ("regular", "newcomer") if self.cleaned_data.get(name)]
        if "points" not in self.errors and len(given) != (self.cleaned_data["points"] is not None):
            self.add_error("points", _("To add somebody, give one name and their total."))

    @property
    def changes(self) -> dict[str, Any]:
        # Somebody added since the page was drawn has no box on it, which is not a blank one.
        sent = self.cleaned_data
        changed = [name for name in self.changed_data if name in self.data]
        who = self.others.get(sent["regular"]) or sent["newcomer"]
        return {
            "totals": {self.players[key]: sent[key] for key in changed if key in self.players},
            "added": {who: sent["points"]} if who else {},
            **{name: sent[name] for name in SETTINGS if name in changed},
        }


@for_organisers
def correct(request: HttpRequest, drive: Drive) -> HttpResponse:
    if not drive.totals_only:
        return redirect("desk", drive.pk)
    form = TotalsForm(request.POST or None, drive)
    if form.is_valid():
        try:
            correct_totals(drive, by=actor(request), **form.changes)
            messages.success(request, _("The corrections are saved."))
            return redirect("desk", drive.pk)
        except Refused as refusal:
            form.refuse(refusal)
    context = {"form": form, "drive": drive}
    return render(request, "organiser/correct_totals.html", context, status=form.status)
