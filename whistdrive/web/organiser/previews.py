"""Showing what a repair would do before it is made."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from whistdrive.drives.models import Drive
from whistdrive.drives.services import repairs
from whistdrive.rules.words import Words


def confirmed(
    request: HttpRequest, drive: Drive, question: Words, repair: Callable[[], object]
) -> HttpResponse:
    """The first POST gets the preview, which sends the same fields again with `confirm`."""
    if "confirm" in request.POST:
        repair()
        messages.success(request, _("Done. The seating and the totals follow it."))
        return redirect("desk", drive.pk)
    context = {"drive": drive, "question": question, "shifts": repairs.preview(drive, repair)}
    return render(request, "organiser/preview.html", context)
