"""Parts of a page that read the same for everybody at a table, and so are drawn only once."""

from weakref import WeakKeyDictionary

from django.template import Context
from django.utils.safestring import SafeString

from whistdrive.drives.reading.evening import Evening
from whistdrive.drives.reading.sittings import Slot
from whistdrive.web.display.told_hand import ToldHand

_drawn: WeakKeyDictionary[Evening, dict[tuple[str, Slot], SafeString]] = WeakKeyDictionary()


def about_hand(context: Context, name: str, hand: ToldHand) -> SafeString:
    """The part sees only the hand and its evening, so it cannot hold anything of one reader's."""
    evening = hand.evening
    drawn = _drawn.setdefault(evening, {})
    if (name, hand.slot) not in drawn:
        assert context.template  # a tag is always inside one
        known = {"evening": evening, "drive": evening.drive, "scoring": evening.scoring}
        part = context.template.engine.get_template(f"parts/{name}.html")
        drawn[name, hand.slot] = part.render(Context({"hand": hand, **known}))
    return drawn[name, hand.slot]
