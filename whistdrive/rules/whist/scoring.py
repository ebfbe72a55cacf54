"""What every scoring offers. Pages, the API and the standings know nothing else about one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Self

from whistdrive.rules.table import LOVE_ALL, Score, Side, Sides
from whistdrive.rules.whist.trumps import Terms
from whistdrive.rules.words import Phrase, Words

Entry = dict[str, Any]
"""What a table entered for one hand, checked, in the one form that equal figures share."""


class Played(NamedTuple):
    number: int
    terms: Terms
    entry: Entry


@dataclass(frozen=True)
class House:
    """The figures that differ from hall to hall."""

    hands_per_round: int = 1
    game_to: int | None = None
    honours: bool = False
    three_honours: int = 2
    four_honours: int = 4
    revoke_tricks: int = 3


@dataclass(frozen=True)
class HandScore:
    number: int
    taken: Score
    """The tricks as they fell."""
    tricks: Score
    """The tricks as credited, after misère and revokes."""
    added: Score
    running: Score
    """The game, or else the round, after this hand."""
    points: tuple[int, ...]
    """What each seat takes to the standings."""
    working: Sides[tuple[Phrase, ...]]


@dataclass(frozen=True)
class SittingScore:
    hands: tuple[HandScore, ...] = ()
    """The hands that count. Any after a game was won are left out."""
    open_hands: tuple[int, ...] = ()
    """The hands that can take a score now."""
    standing: Score = LOVE_ALL
    """The score that the next hand starts from."""
    winner: Side | None = None
    awarded: Side | None = None
    """The side ahead in a game that people left unfinished."""
    games: tuple[Score, ...] = ()
    """The finished games of a rubber."""

    @property
    def points(self) -> Score:
        """What each side takes to the standings."""
        return Sides(*(sum(hand.points[seat] for hand in self.hands) for seat in (0, 1)))

    def hand(self, number: int) -> HandScore | None:
        return next((hand for hand in self.hands if hand.number == number), None)


class Option(NamedTuple):
    value: str
    label: Words
    meaning: Words = ""
    settles: str = ""
    """The name of a question that this answer makes needless."""


@dataclass(frozen=True)
class Question:
    """One field of an entry. Without options, it is a number to type."""

    name: str
    label: Words
    options: tuple[Option, ...] = ()
    keypad: bool = False
    seldom: bool = False
    brief: Words = ""
    """The label, where a line has room for little."""


@dataclass(frozen=True)
class Scoring(ABC):
    key: str
    name: Phrase
    summary: Phrase
    unit: Phrase
    house: House

    ranks_by_wins: ClassVar[bool] = False
    lowest_first: ClassVar[bool] = False
    allows_doubles: ClassVar[bool] = False

    def under(self, **figures: Any) -> Self:
        """This scoring with a hall's own figures. None keeps the usual one."""
        chosen = {name: value for name, value in figures.items() if value is not None}
        return replace(self, house=replace(self.house, **chosen))

    @property
    def is_kept_on_cards(self) -> bool:
        """Whether a paper card of tricks is enough to give a player's score."""
        return False

    @property
    def hands_per_round(self) -> int | None:
        """None where a round lasts until somebody wins."""
        return None

    @property
    @abstractmethod
    def round_name(self) -> Phrase:
        """What the room calls a round: a hand, a game."""

    def programme_entry(self, round: int, hand: int) -> int:
        return (round - 1) * (self.hands_per_round or 1) + hand

    @abstractmethod
    def questions(
        self, terms: Terms, before: Score, names: Sides[str], asking: Side | None
    ) -> list[Question]:
        """What to ask of one side's scorer, or with `asking` None, of the desk."""

    @abstractmethod
    def read(self, figures: Mapping[str, Any], terms: Terms) -> Entry:
        """Checks the answers, or raises Impossible."""

    @abstractmethod
    def score(self, hands: Sequence[Played], *, left: bool = False) -> SittingScore:
        """Scores a sitting's hands, given in order. `left` says that people have moved on."""
