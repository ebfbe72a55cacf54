"""The codes that go on the tables."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from whistdrive.drives.models import Drive, Link, links_of
from whistdrive.drives.services import links
from whistdrive.laptop import code_addresses
from whistdrive.laptop.addresses import is_this_computer_only
from whistdrive.sidegames.klondike.matches import relink
from whistdrive.web.access import actor, for_organisers


@require_GET
@for_organisers
def codes(request: HttpRequest, drive: Drive) -> HttpResponse:
    code_addresses.note(drive)
    context = {
        "drive": drive,
        "tables": links_of(drive, Link.Scope.TABLE).order_by("table"),
        "board": links_of(drive, Link.Scope.BOARD).get(),
        "unreachable": is_this_computer_only(settings.LISTENING_ON) and not settings.PUBLIC_URL,
    }
    return render(request, "organiser/codes.html", context)


@require_POST
@for_organisers
def reissue(request: HttpRequest, drive: Drive, link_id: int) -> HttpResponse:
    link = links.reissue(get_object_or_404(drive.links, pk=link_id), by=actor(request))
    messages.success(request, _("The old code has stopped working. This is the new one."))
    if link.player:
        relink(link.player)
        return redirect("player_details", drive.pk, link.player_id)
    return redirect("codes", drive.pk)
