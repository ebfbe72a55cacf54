"""A club's organisers, who are all equals."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from whistdrive.clubs.models import Club
from whistdrive.clubs.services import invitations, mail, resets
from whistdrive.clubs.services.organisers import reason_to_stay, remove_organiser
from whistdrive.laptop.addresses import site_url_for_phones
from whistdrive.rules.refusals import Refused
from whistdrive.web.access import for_organisers, organiser
from whistdrive.web.accounts.forms import InviteForm, posted


@for_organisers
def organisers(request: HttpRequest, club: Club) -> HttpResponse:
    user, form = organiser(request), InviteForm(posted(request))
    if form.is_valid():
        email, by_mail = form.cleaned_data["email"], "by_mail" in request.POST
        try:
            path = invitations.invite(club, email, by=user, by_mail=by_mail)
        except Refused as refusal:
            form.refuse(refusal)
        else:
            if not by_mail:
                return _to_copy(request, club, path, who=email, days=invitations.DAYS)
            messages.success(request, _("An invitation is on its way to %(to)s.") % {"to": email})
            return redirect("account:organisers", club.pk)
    memberships = club.memberships.select_related("user").order_by("pk")
    context = {
        "club": club,
        "form": form,
        "members": [
            (one, resets.may_copy(user, one.user), not reason_to_stay(one)) for one in memberships
        ],
        "invitations": invitations.open_invitations(club).select_related("letter").order_by("pk"),
        "sends_links": mail.sends_links(),
    }
    return render(request, "accounts/organisers.html", context, status=form.status)


@require_POST
@for_organisers
def remove(request: HttpRequest, club: Club, membership_id: int) -> HttpResponse:
    membership = get_object_or_404(club.memberships, pk=membership_id)
    try:
        remove_organiser(membership)
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        names = {"who": membership.user.name, "club": club.name}
        messages.success(request, _("%(who)s no longer organises for %(club)s.") % names)
        if membership.user == request.user:
            return redirect("home")
    return redirect("account:organisers", club.pk)


@require_POST
@for_organisers
def copy_reset(request: HttpRequest, club: Club, membership_id: int) -> HttpResponse:
    colleague = get_object_or_404(club.memberships, pk=membership_id).user
    try:
        path = resets.copy_for_colleague(colleague, by=organiser(request))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("account:organisers", club.pk)
    return _to_copy(request, club, path, who=colleague.name, hours=resets.HOURS)


@require_POST
@for_organisers
def withdraw(request: HttpRequest, club: Club, invitation_id: int) -> HttpResponse:
    invitation = get_object_or_404(club.invitations, pk=invitation_id)
    invitations.withdraw(invitation)
    messages.success(
        request, _("The invitation to %(to)s is withdrawn.") % {"to": invitation.email}
    )
    return redirect("account:organisers", club.pk)


def _to_copy(request: HttpRequest, club: Club, path: str, **words: object) -> HttpResponse:
    """No redirect, as the link is kept nowhere from which a second page could show it."""
    context = {"club": club, "secret": site_url_for_phones(request) + path, **words}
    return render(request, "accounts/link.html", context)
