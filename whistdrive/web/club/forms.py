"""Forms about a club and its regulars."""

from collections.abc import Callable
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.translation import gettext_lazy as _

from whistdrive.clubs.models import Club, Regular
from whistdrive.rules import limits
from whistdrive.rules.refusals import Refused
from whistdrive.rules.short_names import initialled
from whistdrive.web.organiser.drive_form import date_field, time_field
from whistdrive.web.organiser.edit_form import EditForm
from whistdrive.web.organiser.forms import Form


def saved(form: Form, service: Callable[..., Any], *args: Any, **more: Any) -> bool:
    """Gives a valid form's answers to a service, and puts any refusal in the form."""
    if form.is_valid():
        try:
            service(*args, **form.answers, **more)
        except Refused as refusal:
            form.refuse(refusal)
    return form.is_valid()


class ClubForm(EditForm):
    def __init__(self, data: Any, club: Club) -> None:
        super().__init__(data, initial=vars(club))
        zones = sorted({club.time_zone, *available_timezones()} - {"localtime"})
        self.fields["name"] = forms.CharField(
            label=_("Name of the club"), max_length=limits.NAME_LENGTH
        )
        self.fields["time_zone"] = forms.ChoiceField(
            label=_("Time zone"),
            help_text=_("Every date and time is shown in it."),
            choices=[(zone, zone.replace("_", " ")) for zone in zones],
        )
        self.fields["short_names"] = forms.BooleanField(
            label=_("Hide surnames in public"),
            help_text=_(
                "The club’s page, the standings and the big screen show “Margaret H.”"
                " Check each name under Regulars."
            ),
            required=False,
        )
        self.note_shown({name: getattr(club, name) for name in self.fields})


class DateForm(Form):
    date = date_field()
    time = time_field()


class NewRegularForm(Form):
    name = forms.CharField(label=_("Name"), max_length=limits.NAME_LENGTH)
    note = forms.CharField(
        label=_("Note"),
        help_text=_("To tell namesakes apart, such as “Mill Lane”. Only organisers see it."),
        max_length=limits.NAME_LENGTH,
        required=False,
    )
    role = forms.ChoiceField(
        label=_("Usually plays as"),
        choices=[("", _("Either")), ("lady", _("Lady")), ("gent", _("Gent"))],
        widget=forms.RadioSelect,
        initial="",
        required=False,
    )
    stationary = forms.BooleanField(
        label=_("Stays in one seat"),
        help_text=_("Others move round them, and they never sit out."),
        required=False,
    )


class RegularForm(NewRegularForm, EditForm):
    field_order = ["name", "public_name"]
    public_name = forms.CharField(
        label=_("Name in public"), max_length=limits.NAME_LENGTH, required=False
    )
    is_active = forms.BooleanField(
        label=_("Still comes"),
        help_text=_("Untick this to leave them off the door list. Their record stays."),
        required=False,
    )

    def __init__(self, data: Any, regular: Regular) -> None:
        super().__init__(data, initial=vars(regular))
        hint = _("Shown when the club hides surnames. Left empty, it is “%(name)s”")
        self.fields["public_name"].help_text = hint % {"name": initialled(regular.name)}
        self.note_shown({name: getattr(regular, name) for name in self.fields})


class WhoForm(Form):
    NEW = "new"

    def __init__(self, data: Any, labels: dict[int, str], current: int | None) -> None:
        super().__init__(data, initial={"regular": current})
        self.fields["regular"] = forms.ChoiceField(
            label=_("This was"),
            help_text=_("Their score in this drive goes on that person’s record, under that name."),
            choices=[(self.NEW, _("Somebody new to the club")), *labels.items()],
        )
