"""Saving a whole drive as a file, and bringing one in."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_GET

from whistdrive.drives.models import Drive
from whistdrive.exchange import drivefile
from whistdrive.rules.refusals import Refused
from whistdrive.web.access import actor, for_organisers, organiser
from whistdrive.web.accounts.forms import WhichClubForm
from whistdrive.web.organiser.forms import Form


class ImportForm(Form):
    file = forms.FileField(
        label=_("The drive’s file"),
        help_text=_("Its name ends in “drive.json”."),
        error_messages={"required": _("Choose the file first.")},
    )


@require_GET
@for_organisers
def export(request: HttpRequest, drive: Drive) -> HttpResponse:
    return drivefile.as_download(drive)


@for_organisers
def import_drive(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    which = WhichClubForm(request.POST if form.is_bound else None, organiser(request))
    if form.is_valid() and which.is_valid():
        try:
            imported = drivefile.import_drive(
                drivefile.uploaded(form.cleaned_data["file"]),
                which.chosen,
                by=actor(request),
                even_twice=False,
            )
        except Refused as refusal:
            form.refuse(refusal)
        else:
            if imported.twin:
                return redirect("club:copies", imported.drive.club_id, imported.drive.pk)
            messages.success(request, _("The drive is imported. Its links and codes are new."))
            return redirect("desk", imported.drive.pk)
    context = {"form": form, "which": which}
    return render(request, "organiser/import.html", context, status=max(form.status, which.status))
