"""What makes two requests the same form, and the sealing of its answer."""

import base64
import hashlib
import json
import zlib
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.crypto import salted_hmac

FIELD = "once"


class SentForm:
    """Known by its address, fields and files. None of them is stored, `once` included."""

    def __init__(self, request: HttpRequest) -> None:
        fields = dict(request.POST.lists())
        fields.pop("csrfmiddlewaretoken", None)
        whole = json.dumps([request.get_full_path(), fields, _files(request)], sort_keys=True)
        self.digest = salted_hmac("once.digest", whole, algorithm="sha256").hexdigest()
        self._key = salted_hmac("once.key", whole, algorithm="sha256").digest()

    def seal(self, answer: "Answer", attempt: str) -> bytes:
        return self._mask(zlib.compress(json.dumps(answer).encode()), attempt)

    def unseal(self, sealed: bytes, attempt: str) -> "Answer":
        return Answer(*json.loads(zlib.decompress(self._mask(sealed, attempt))))

    def _mask(self, data: bytes, attempt: str) -> bytes:
        """An attempt has one answer, so no pad is used twice. Only the form itself can make it."""
        pad = hashlib.shake_256(self._key + attempt.encode()).digest(len(data))
        return bytes(a ^ b for a, b in zip(data, pad, strict=True))


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    cookies: list[str]
    """The page's messages are in one of these."""
    body: str
    sessions: list[str]
    """The sender's, before and after: signing in or out changes it."""

    @classmethod
    def of(cls, request: HttpRequest, response: HttpResponse) -> "Answer":
        given = response.cookies.get(settings.SESSION_COOKIE_NAME)
        return cls(
            response.status_code,
            dict(response.items()),
            [cookie.OutputString() for cookie in response.cookies.values()],
            base64.b64encode(response.content).decode(),
            [_session(request), *([] if given is None else [given.value])],
        )

    def is_for(self, request: HttpRequest) -> bool:
        return _session(request) in self.sessions

    def as_response(self) -> HttpResponse:
        onward = self.headers.get("Location")
        response = HttpResponseRedirect(onward) if onward else HttpResponse()
        response.status_code, response.content = self.status, base64.b64decode(self.body)
        for name, value in self.headers.items():
            response[name] = value
        for cookie in self.cookies:
            response.cookies.load(cookie)
        return response


def _session(request: HttpRequest) -> str:
    return request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")


def _files(request: HttpRequest) -> list[tuple[str, str]]:
    digests = []
    for name in sorted(request.FILES):
        for upload in request.FILES.getlist(name):
            digest = hashlib.sha256()
            for chunk in upload.chunks():
                digest.update(chunk)
            upload.seek(0)
            digests.append((name, digest.hexdigest()))
    return digests
