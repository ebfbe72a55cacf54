"""After the evening: the notice, the history, and running it again."""

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_GET, require_POST

from whistdrive.drives import history
from whistdrive.drives.cache import evening_of
from whistdrive.drives.models import Drive
from whistdrive.drives.services import setup
from whistdrive.exchange.notice import notice
from whistdrive.rules import limits
from whistdrive.web.access import actor, for_organisers
from whistdrive.web.organiser.forms import Form


class TakingsForm(Form):
    cause = forms.CharField(
        label=_("In aid of"),
        help_text=_("Such as “the church roof”."),
        max_length=limits.NAME_LENGTH,
        required=False,
    )
    raised = forms.CharField(
        label=_("Sum raised"),
        help_text=_("Such as “£214.50”."),
        max_length=limits.NAME_LENGTH,
        required=False,
    )


@for_organisers
def afterwards(request: HttpRequest, drive: Drive) -> HttpResponse:
    form = TakingsForm(request.POST or None, initial=vars(drive))
    if form.is_valid():
        setup.note_takings(drive, by=actor(request), **form.cleaned_data)
        return redirect("afterwards", drive.pk)
    context = {"drive": drive, "form": form, "notice": notice(evening_of(drive))}
    return render(request, "organiser/afterwards.html", context, status=form.status)


@require_POST
@for_organisers
def run_again(request: HttpRequest, drive: Drive) -> HttpResponse:
    again = setup.run_again(drive, with_players="players" in request.POST, by=actor(request))
    messages.success(request, _("This is a new drive, with the same settings and prizes."))
    return redirect("players", again.pk)


@require_GET
@for_organisers
def who_did_what(request: HttpRequest, drive: Drive) -> HttpResponse:
    actions = drive.actions.select_related("by_link").order_by("-pk")
    everything = "all" in request.GET
    if not everything:
        actions = actions.exclude(verb__in=history.ROUTINE)
    leaf = Paginator(actions, 100).get_page(request.GET.get("page"))
    deeds = history.deeds(evening_of(drive), leaf.object_list)
    context = {"drive": drive, "leaf": leaf, "deeds": deeds, "everything": everything}
    return render(request, "organiser/history.html", context)
