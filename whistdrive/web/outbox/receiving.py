"""Where a phone's outbox sends its scores. static/outbox/post.js is the other half.

A roomful of tables saves at once, so a score is answered without reading the evening.
"""

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from whistdrive.drives.models import Link
from whistdrive.drives.reading.links import link_with
from whistdrive.drives.services.held_scores import Held
from whistdrive.drives.services.writing import Actor
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import Words, _
from whistdrive.web.errors import status_of
from whistdrive.web.scoring import phone_cookies
from whistdrive.web.scoring.submissions import slot_sent, submit


@csrf_exempt  # the link is the credential and no cookie is, so there is nothing to forge
@require_POST
def receive(request: HttpRequest, token: str, scope: Link.Scope) -> HttpResponse:
    found, sent = link_with(token, scope), request.POST
    if found is None or not (found.link.table or found.link.player_id):
        return _reply(request, "refused", _("This phone’s code is no longer in use."), 404)
    link = found.link
    try:
        slot = slot_sent(sent, link.table)
        if link.table not in (None, slot.table):
            return _reply(request, "refused", _("This code is for another table."), 403)
        if not sent.get("key"):
            raise BadRequest("key is missing")
        submit(link.drive_id, slot, sent, sent.get("key", ""), Actor(link=link))
        response = _reply(request, "received")
    except Held as held:
        response = _reply(request, "held", str(held), 202)
    except Refused as refusal:
        return _reply(request, "refused", str(refusal), status_of(refusal))
    except BadRequest:
        return _reply(request, "refused", _("That score could not be understood."), 400)
    if link.table:  # where the phone was is asked as a score is entered: by now it may be anywhere
        until = phone_cookies.ALL_EVENING if "stays" in sent else slot.round
        phone_cookies.remember_here(response, link, max(phone_cookies.here_until(request), until))
    return response


def _reply(request: HttpRequest, outcome: str, said: Words = "", status: int = 200) -> HttpResponse:
    """The key comes back, so that a captive portal's answer cannot pass for ours."""
    reply = {"key": request.POST.get("key", ""), "outcome": outcome, "said": str(said)}
    return JsonResponse(reply, status=status)
