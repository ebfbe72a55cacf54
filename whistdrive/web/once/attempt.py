"""One request's try at a form. Its first write carries the form's `Press` in with it.

So a press is stored exactly when something was done. A refusal, a preview, a 503 or a crash that
saved nothing leaves none, and the form can be sent again.
"""

import secrets
from collections.abc import Callable
from typing import Any

from django.db import transaction

from whistdrive.clubs.models import Press

WRITES = ("INSERT", "UPDATE", "DELETE")


class Overtaken(BaseException):
    """Another request has done this form. Not an error, so Django must not make a 500 of it."""


class Attempt:
    """For `connection.execute_wrapper`, which sees every write, whichever service makes it."""

    def __init__(self, digest: str) -> None:
        self.digest, self.id = digest, secrets.token_hex(16)
        self._is_watching = True

    def __call__(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        # Before each write until a commit, since a rollback takes the press with it.
        if self._is_watching and sql.startswith(WRITES):
            self._claim()
        return execute(sql, *rest)

    def _claim(self) -> None:
        self._is_watching = False
        try:
            press, is_new = Press.objects.get_or_create(
                digest=self.digest, defaults={"attempt": self.id}
            )
        finally:
            self._is_watching = True
        if press.attempt != self.id:
            raise Overtaken
        if is_new:
            transaction.on_commit(self._rest)

    def _rest(self) -> None:
        self._is_watching = False
