"""What a table or a player can do about a score that has been entered."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from whistdrive.drives.models import Link
from whistdrive.drives.reading.cache import evening_of
from whistdrive.drives.services import confirming, corrections
from whistdrive.drives.services.writing import Actor
from whistdrive.rules.refusals import Refused
from whistdrive.rules.table import Side
from whistdrive.web.display.told_hand import ToldHand
from whistdrive.web.live import page
from whistdrive.web.scoring.entry_form import EntryForm


@require_http_methods(["GET", "POST"])
def check(request: HttpRequest, link: Link, result_id: int) -> HttpResponse:
    """Change it, dispute it or confirm it."""
    result = get_object_or_404(link.drive.results, pk=result_id)
    evening, by = evening_of(link.drive), Actor(link=link)
    hand = ToldHand(evening, result.hand.slot)
    side = hand.side_of(link.player.number) if link.player else None
    if side is None and link.table != hand.slot.table:
        raise PermissionDenied
    back = reverse("player" if link.player else "table_score", args=[link.token])
    if request.method == "GET" and hand.result_id != result.pk:
        return redirect(back)
    form = EntryForm(hand, side or Side.NS, request.POST.dict(), changing=True)
    if request.method == "GET":
        form.start_from(result.entry)
    else:
        try:
            if "confirm" in request.POST:
                confirming.confirm(result, by=by)
            elif "agree" in request.POST:
                confirming.drop_objection(result, by=by)
            elif "dispute" in request.POST:
                confirming.dispute(result, by=by)
                # It stays on the page through later hands, so it must go on being true.
                said = _("The organiser has been told about %(hand)s.")
                messages.success(request, said % {"hand": hand.name})
            else:
                corrections.amend(result, form.answers, by=by)
                messages.success(request, _("The score has been changed."))
            return redirect(back if link.player else f"{back}?saved")
        except Refused as refusal:
            if request.POST.keys() & {"confirm", "agree", "dispute"}:
                messages.error(request, str(refusal))
                return redirect(back)
            form.refusal = refusal
    return page(request, "parts/check.html", evening, form.status, link=link, form=form, back=back)
