from hypothesis import strategies as st

from whistdrive.rules.table import Side
from whistdrive.rules.whist.hand import Hand
from whistdrive.rules.whist.scoring import Played
from whistdrive.rules.whist.trumps import Terms, Trumps

HEARTS = Terms(Trumps.HEARTS)

any_hand = st.builds(
    Hand, st.integers(0, 13), st.integers(0, 4), st.sampled_from([None, *Side]), st.booleans()
)


def play(scoring, *hands, terms=HEARTS, left=False):
    """Each hand is north-south's tricks, or all its figures."""
    figures = [{"ns_tricks": hand} if isinstance(hand, int) else hand for hand in hands]
    played = [Played(n, terms, scoring.read(one, terms)) for n, one in enumerate(figures, 1)]
    return scoring.score(played, left=left)


def working(hand, side):
    return ", ".join(map(str, hand.working.of(side)))
