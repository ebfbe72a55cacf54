"""What is said about a file that cannot be imported."""

from whistdrive.rules.names import tidy
from whistdrive.rules.refusals import Impossible
from whistdrive.rules.words import Words, _


def not_ours() -> Impossible:
    return Impossible("file", _("That is not a drive file that Whistdrive saved."))


def damaged(fault: Words) -> Impossible:
    message = _("That drive file is damaged, so nothing was imported. %(fault)s", fault=fault)
    return Impossible("file", message)


def unreadable(part: str) -> Impossible:
    return damaged(_("“%(part)s” cannot be read.", part=part))


def misfit(part: str, place: int, name: str) -> Impossible:
    fault = _("“%(name)s” is wrong in “%(part)s”, row %(place)s.")
    return damaged(fault.given(name=tidy(name[:40]), part=part, place=place))


def unknown(name: str) -> Impossible:
    """Leaving something out in silence could change who won."""
    message = _(
        "That file holds “%(name)s”, which this Whistdrive does not know. If a newer one saved"
        " it, upgrade first."
    )
    return Impossible("file", message.given(name=tidy(name[:40])))
