"""After the evening: the notice, the history, and running it again."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_GET, require_POST

from whistdrive.clubs.services import mail
from whistdrive.drives.models import Drive
from whistdrive.drives.reading import history
from whistdrive.drives.reading.cache import evening_of
from whistdrive.drives.services import setup
from whistdrive.exchange.notice import notice
from whistdrive.rules import limits
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import listed
from whistdrive.web.access import actor, for_organisers, organiser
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


class RecipientsForm(Form):
    addresses = forms.CharField(
        label=_("E-mail addresses"),
        help_text=format_lazy(
            _("One on each line, up to {most}. Nobody sees the others’ addresses."),
            most=mail.AT_ONCE,
        ),
        max_length=20_000,
        widget=forms.Textarea({"rows": 4, "autocapitalize": "none", "spellcheck": "false"}),
    )


@for_organisers
def afterwards(request: HttpRequest, drive: Drive) -> HttpResponse:
    form = TakingsForm(request.POST or None, initial=vars(drive))
    if form.is_valid():
        setup.note_takings(drive, by=actor(request), **form.cleaned_data)
        return redirect("afterwards", drive.pk)
    return _page(request, drive, form, RecipientsForm())


@require_POST
@for_organisers
def send_notice(request: HttpRequest, drive: Drive) -> HttpResponse:
    form = RecipientsForm(request.POST)
    if not drive.is_finished:
        form.add_error(None, _("Finish the drive first, so that the results are final."))
    if form.is_valid():
        try:
            count = mail.post_results(
                drive.club,
                form.cleaned_data["addresses"],
                about=_about(drive),
                title=drive.name,
                notice=notice(evening_of(drive)),
                by=organiser(request),
            )
        except Refused as refusal:
            form.refuse(refusal)
        else:
            going = ngettext(
                "The notice is on its way to %(count)s address.",
                "The notice is on its way to %(count)s addresses.",
                count,
            )
            already = _("This notice has already been sent to everyone on that list.")
            messages.success(request, going % {"count": count} if count else already)
            return redirect("afterwards", drive.pk)
    return _page(request, drive, TakingsForm(initial=vars(drive)), form)


def _about(drive: Drive) -> str:
    return f"drive {drive.pk}"


def _page(request: HttpRequest, drive: Drive, form: Form, recipients: Form) -> HttpResponse:
    context = {
        "drive": drive,
        "form": form,
        "notice": notice(evening_of(drive)),
        "recipients": recipients,
        "sends_mail": settings.SENDS_MAIL,
        "letters": drive.club.letters.filter(about=_about(drive)).order_by("-pk"),
    }
    status = max(form.status, recipients.status)
    return render(request, "organiser/afterwards.html", context, status=status)


@require_POST
@for_organisers
def run_again(request: HttpRequest, drive: Drive) -> HttpResponse:
    again = setup.run_again(drive, with_players="players" in request.POST, by=actor(request))
    messages.success(request, _("This is a new drive, with the same settings and prizes."))
    if again.players.exclude(partner=None).exists():
        messages.success(request, _("The pairs are as they were. Choose a name to change one."))
    gone = drive.players.filter(regular__is_active=False, regular__is_erased=False)
    if "players" in request.POST and (names := listed(gone.values_list("name", flat=True))):
        messages.warning(request, _("Left out, as no longer coming: %(names)s.") % {"names": names})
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
