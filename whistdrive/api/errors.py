import json
from typing import Any

from django.http import Http404
from rest_framework import status
from rest_framework.exceptions import ParseError
from rest_framework.response import Response
from rest_framework.views import exception_handler

from whistdrive.rules.refusals import Impossible, Refused


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    response = _answer(error, context)
    if response:  # it may echo what was sent, and JSON can hold half a character
        text = json.dumps(response.data, ensure_ascii=False)
        response.data = json.loads(text.encode(errors="replace"))
    return response


def _answer(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, Impossible):
        return Response({error.field: [str(error)]}, status.HTTP_400_BAD_REQUEST)
    if isinstance(error, Refused):
        return Response({"detail": str(error)}, status.HTTP_409_CONFLICT)
    if isinstance(error, RecursionError):
        error = ParseError("That JSON is nested too deeply.")
    if isinstance(error, Http404) and "given query" in str(error):
        error = Http404("There is no such thing, or none in your clubs.")
    return exception_handler(error, context)
