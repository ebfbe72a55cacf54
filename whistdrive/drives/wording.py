"""How the room names rounds and hands. Where a round is one hand, it just says "hand"."""

from whistdrive.drives.sittings import Slot
from whistdrive.rules.whist.scoring import Scoring
from whistdrive.rules.words import Phrase, _


def round_name(scoring: Scoring, round: int) -> Phrase:
    return _("%(round)s %(number)s", round=scoring.round_name, number=round)


def slot_name(scoring: Scoring, slot: Slot) -> Phrase:
    round = round_name(scoring, slot.round)
    if scoring.hands_per_round == 1:
        return round
    return _("hand %(hand)s of %(round)s", hand=slot.hand, round=round)


def slot_at_table(scoring: Scoring, slot: Slot) -> Phrase:
    return _("%(hand)s at table %(table)s", hand=slot_name(scoring, slot), table=slot.table)
