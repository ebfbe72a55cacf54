"""Getting a laptop ready for the hall, and finding out whether phones can reach it."""

import time

from django.conf import settings
from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_POST

from whistdrive.drives.models import Drive
from whistdrive.laptop import addresses, code_addresses
from whistdrive.web.access import for_organisers

LAST_PHONE = "last_phone"


def note_phone(request: HttpRequest) -> bool:
    """Whether the request came from another device, which the organiser may be waiting to hear."""
    if not addresses.is_a_laptop() or request.META.get("REMOTE_ADDR") in addresses.own_addresses():
        return False
    cache.set(LAST_PHONE, time.time_ns())
    return True


@require_GET
@for_organisers
def checklist(request: HttpRequest) -> HttpResponse:
    _require_a_laptop()
    return render(request, "hall/checklist.html")


@require_GET
@for_organisers
def reach(request: HttpRequest) -> HttpResponse:
    _require_a_laptop()
    if (since := request.GET.get("since", "")).isdecimal() and len(since) < 25:
        if cache.get(LAST_PHONE, 0) <= int(since):
            return HttpResponse(status=204)
        return render(request, "hall/reached.html")
    context = {
        "since": str(time.time_ns()),
        "is_shut_in": addresses.is_this_computer_only(settings.LISTENING_ON),
        "has_network": bool(code_addresses.present_address()),
        "others": [] if addresses.only_address() else addresses.lan_addresses()[1:],
    }
    return render(request, "hall/reach.html", context)


@require_GET
def hello(request: HttpRequest) -> HttpResponse:
    _require_a_laptop()
    return render(request, "hall/hello.html", {"is_a_phone": note_phone(request)})


@require_POST
@for_organisers
def address_told(request: HttpRequest, drive: Drive) -> HttpResponse:
    code_addresses.forget_the_old(drive)
    return redirect("desk", drive.pk)


def _require_a_laptop() -> None:
    if not addresses.is_a_laptop():
        raise Http404
