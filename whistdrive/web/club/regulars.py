"""The list of regulars, and each one's record."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from whistdrive.clubs.models import Club, regulars_of
from whistdrive.drives.reading import roll
from whistdrive.drives.services import regulars
from whistdrive.seasons.records import Record
from whistdrive.web.access import for_organisers
from whistdrive.web.club.forms import NewRegularForm, RegularForm, saved


@for_organisers
def everyone(request: HttpRequest, club: Club) -> HttpResponse:
    form = NewRegularForm(request.POST or None)
    if saved(form, regulars.add_regular, club):
        messages.success(request, _("%(name)s is added.") % form.cleaned_data)
        return redirect("club:regulars", club.pk)
    known = roll.in_order(roll.counting_drives(club))
    context = {"club": club, "form": form, "regulars": known, "labels": roll.labels(known)}
    context |= {"duplicates": roll.likely_duplicates(club)}
    return render(request, "club/regulars.html", context, status=form.status)


@for_organisers
def regular(request: HttpRequest, club: Club, regular_id: int) -> HttpResponse:
    regular = get_object_or_404(regulars_of(club), pk=regular_id)
    form = RegularForm(request.POST or None, regular)
    if saved(form, regulars.change_regular, regular):
        messages.success(request, _("%(name)s’s details are saved.") % form.cleaned_data)
        return redirect("club:regular", club.pk, regular.pk)
    others = roll.labels(regulars_of(club))
    context = {"club": club, "form": form, "regular": regular, "record": Record(regular)}
    context |= {"label": others.pop(regular.pk, regular.name), "others": others}
    return render(request, "club/regular.html", context, status=form.status)
