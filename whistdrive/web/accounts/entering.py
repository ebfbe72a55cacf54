"""The ways in: a password, a reset link and an invitation. Opening a link changes nothing."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from whistdrive.clubs.models import Invitation, User
from whistdrive.clubs.services import accounts, invitations, mail, resets
from whistdrive.clubs.services.throttle import TooManyTries
from whistdrive.rules.refusals import Refused
from whistdrive.web.accounts.forms import (
    AddressForm,
    NewcomerForm,
    NewPasswordForm,
    SignInForm,
    posted,
)
from whistdrive.web.organiser.forms import Form


@sensitive_post_parameters()
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(posted(request))
    if form.is_valid():
        try:
            user = accounts.check_password(request, **form.cleaned_data)
        except TooManyTries as refusal:
            form.refuse(refusal)
            return render(request, "accounts/sign_in.html", {"form": form}, status=429)
        if user:
            auth.login(request, user)
            onward = request.GET.get("next", "")
            is_ours = onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None)
            return redirect(onward if is_ours else "home")
        form.add_error(None, _("That address and password do not match. Check both and try again."))
    return render(request, "accounts/sign_in.html", {"form": form}, status=form.status)


def forgotten(request: HttpRequest) -> HttpResponse:
    form = AddressForm(posted(request))
    context = {"form": form, "sends_links": mail.sends_links()}
    if mail.sends_links() and form.is_valid():
        try:
            resets.count_asking(request)
        except TooManyTries as refusal:
            form.refuse(refusal)
            return render(request, "accounts/forgotten.html", context, status=429)
        resets.ask_by_mail(form.cleaned_data["email"])
        messages.success(
            request,
            _(
                "If that address has an account here, a link is on its way to it. Allow a few"
                " minutes, and look in your junk folder too."
            ),
        )
        return redirect("account:sign_in")
    return render(request, "accounts/forgotten.html", context, status=form.status)


@sensitive_post_parameters()
def reset(request: HttpRequest, secret: str) -> HttpResponse:
    link = resets.reset_for(secret)
    if link is None:
        return render(request, "accounts/spent.html", status=404)
    form = NewPasswordForm(posted(request))
    if form.is_valid():
        try:
            auth.login(request, resets.reset_password(secret, form.cleaned_data["password"]))
            messages.success(request, _("Your new password is saved, and you are signed in."))
            return redirect("home")
        except Refused as refusal:
            form.refuse(refusal)
    context = {"form": form, "email": link.user.email}
    return render(request, "accounts/reset.html", context, status=form.status)


@sensitive_post_parameters()
def invitation(request: HttpRequest, secret: str) -> HttpResponse:
    found = invitations.invitation_for(secret)
    if found is None:
        return render(request, "accounts/spent.html", {"is_invitation": True}, status=404)
    known = accounts.account_at(found.email)
    context: dict[str, object] = {"club": found.club, "email": found.email, "known": known}
    kind: type[Form] = NewcomerForm
    if known and known == request.user:
        kind = NewPasswordForm if known.came_by_copied_link else Form
    elif known and invitations.is_invited_back(found, known):
        kind, context["is_back"] = NewPasswordForm, True
    elif known:
        return render(request, "accounts/invitation.html", context)
    form = kind(posted(request))
    if form.is_valid():
        try:
            auth.login(request, _accept(request, found, form, known))
            messages.success(
                request, _("You are now an organiser of %(club)s.") % {"club": found.club.name}
            )
            return redirect("home")
        except Refused as refusal:
            form.refuse(refusal)
    context["form"] = form
    return render(request, "accounts/invitation.html", context, status=form.status)


def _accept(request: HttpRequest, found: Invitation, form: Form, known: User | None) -> User:
    password = form.cleaned_data.get("password", "")
    if known is None:
        name = form.cleaned_data["name"]
        return invitations.accept_as_newcomer(found, name=name, password=password)
    if known != request.user:
        return invitations.accept_with_new_password(found, password=password)
    assert isinstance(request.user, User)
    return invitations.accept(found, request.user, password=password)
