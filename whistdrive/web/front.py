"""The front door."""

from django.conf import settings
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from whistdrive.clubs.models import Club
from whistdrive.clubs.services import redeem_sign_in
from whistdrive.drives.addresses import path_of
from whistdrive.drives.models import Link, drives_of
from whistdrive.web.access import organiser


def home(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return render(request, "code.html", {"on_a_laptop": not settings.PUBLIC_URL})
    drives = drives_of(organiser(request)).select_related("club").defer("plan")
    return render(request, "organiser/home.html", {"drives": drives.order_by("-pk")})


@require_http_methods(["GET", "POST"])
def enter_code(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return render(request, "code.html")
    typed = request.POST.get("code", "")
    code = "".join(filter(str.isalnum, typed)).upper()
    if link := Link.objects.filter(code=code, is_revoked=False).first():
        return redirect(path_of(link))
    error = _("That code is not known here. It is six letters: check it and try again.")
    return render(request, "code.html", {"typed": typed, "error": error}, status=404)


@require_GET
def sign_in(request: HttpRequest, secret: str) -> HttpResponse:
    if user := redeem_sign_in(secret):
        auth.login(request, user)
    elif not request.user.is_authenticated:
        messages.error(
            request,
            _("That sign-in link is used or out of date. The signin command prints a new one."),
        )
    return redirect("home")


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("home")


def health(request: HttpRequest) -> HttpResponse:
    Club.objects.exists()
    return HttpResponse("ok\n", content_type="text/plain")
