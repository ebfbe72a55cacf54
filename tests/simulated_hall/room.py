"""The people in the hall: where they really sit, and what they really score."""

import re
from collections import Counter
from fractions import Fraction

NS, EW = "ns", "ew"
LADY, GENT = "lady", "gent"
OTHER = {NS: EW, EW: NS, LADY: GENT, GENT: LADY}
PAIRS = ("partners", "mitchell", "round_robin")
PLANNED = ("rotation", "round_robin")


def names_in(text):
    return re.split(r", | and | & ", text)


class Room:
    """A seat is (table, side, part). North-south is the side of the lady, or pair, who stayed."""

    def __init__(self, movement, people, stationary):
        self.movement, self.stationary = movement, stationary
        self.first = dict.fromkeys(people, 1)
        self.last = {}
        self.seats, self.by_the_signs = {}, {}
        self.points = Counter()  # by (name, round)
        self.hands = Counter()
        self.missed = {}  # the share of a round before a substitute sat down
        self.adjustments = Counter()
        self.averages = {}
        self.winners = {}  # by (round, table)

    @property
    def tables(self):
        return len(self.seats) // 4

    def present(self, round):
        return [one for one in self.first if self.first[one] <= round <= self.last.get(one, round)]

    def seat_of(self, name):
        return next((seat for seat, one in self.seats.items() if one == name), None)

    def partner_of(self, name):
        table, side, part = self.seat_of(name)
        return self.seats.get((table, side, OTHER[part]))

    def side(self, table, side):
        return [self.seats[table, side, part] for part in (LADY, GENT)]

    def rename(self, names):
        self.seats = {seat: names.get(one, one) for seat, one in self.seats.items()}

    def move(self, round, signs):
        """Each does as their table's sign says."""
        stayed, arriving = {}, []
        for table in range(1, self.tables + 1):
            told = {
                (side, part): self._told(signs[table], table, side, part, round)
                for side in (NS, EW)
                for part in (LADY, GENT)
            }
            for side, part in list(told):
                if self.seats[table, side, part] == self.stationary and self.tables > 1:
                    parts = (LADY, GENT) if self.movement in PAIRS else (part,)
                    for one in parts if told[side, part].startswith("to table") else ():
                        told[NS, one], told[EW, one] = told[EW, one], told[NS, one]
            for (side, part), does in told.items():
                name = self.seats[table, side, part]
                if does.startswith("to table"):
                    arriving.append((int(does.split()[-1]), part, name))
                else:
                    stayed[table, NS if does == "stays" else EW, part] = name
        for table, part, name in arriving:
            [side] = [side for side in (NS, EW) if (table, side, part) not in stayed]
            stayed[table, side, part] = name
        self.seats, self.by_the_signs = stayed, dict(stayed)

    def _told(self, sign, table, side, part, round):
        won = self.winners[round, table] == side
        if self.tables == 1:  # its sign cannot say who counts as having stayed
            stays = won == (self.movement in ("losers_move", "semi_partner", "ladder"))
            if not (side == NS if self.movement == "mitchell" else stays):
                return "to table 1"
            splits = self.movement not in (*PAIRS, "semi_partner")
            return "moves one seat left" if splits and part == GENT else "stays"
        who = "Winning" if won else "Losing"
        if self.movement == "mitchell":
            who = "North–south" if side == NS else "East–west"
        [does] = filter(None, (re.fullmatch(f"{who} (?:{part}|pair) (.+)", line) for line in sign))
        return does[1]

    def listen(self, round, sentences):
        """From where the signs took them. Whatever cannot be done was not true."""
        self.seats, present, closed, moves = dict(self.by_the_signs), self.present(round), [], []
        for sentence in sentences:
            if said := re.fullmatch(r"(.+) in for (.+)\.", sentence):
                coming, going = names_in(said[1]), names_in(said[2])
                assert all(map(self.seat_of, going)), sentence
                assert not any(map(self.seat_of, coming)), sentence
                self.rename(dict(zip(going, coming, strict=True)))
            elif said := re.fullmatch(r"(.+?) sits? out\.", sentence):
                for name in names_in(said[1]):
                    assert name in present, sentence
                    del self.seats[self.seat_of(name)]
            elif said := re.fullmatch(r"Table (\d+) (closes|opens)\.", sentence):
                assert ((int(said[1]), NS, LADY) in self.by_the_signs) == (said[2] == "closes")
                closed += [int(said[1])] * (said[2] == "closes")
            elif " takes over from " not in sentence:
                moves.append(read_move(sentence.removesuffix(".")))
        taken_over = dict(re.findall(r"(\w+) takes over from (\w+)", " ".join(sentences)))
        moving = {move["name"] for move in moves}
        moving |= {move["partner"] for move in moves if self.movement in PAIRS}
        staying = {*present, *taken_over.values()} - moving
        self.seats = {seat: one for seat, one in self.seats.items() if one in staying}
        assert not [seat for seat in self.seats if seat[0] in closed], "left at a closed table"
        for move in moves:
            self._take_seat(**move)
        for substitute, leaver in taken_over.items():
            assert not self.seat_of(substitute)
            self.rename({leaver: substitute})
        self.check_seats(round)

    def _take_seat(self, name, table, partner, part, way):
        there = self.seat_of(partner)
        empty = [s for s in (NS, EW) if not any((table, s, p) in self.seats for p in (LADY, GENT))]
        side = there[1] if there else way or empty[0]
        assert not there or there[0] == table
        for one, its in ((name, part),) if part else ((name, LADY), (partner, GENT)):
            assert (table, side, its) not in self.seats, f"{one} was sent to a seat that is taken"
            self.seats[table, side, its] = one

    def check_seats(self, round):
        seated, present = list(self.seats.values()), self.present(round)
        assert len(set(seated)) == len(seated) == 4 * max(seat[0] for seat in self.seats)
        assert set(seated) <= set(present)

    def score(self, round, table, points):
        for side in (NS, EW):
            for name in self.side(table, side):
                self.points[name, round] += points[side]
                self.hands[name, round] += 1

    def close(self, round):
        scored = sum(points for (_name, its), points in self.points.items() if its == round)
        self.averages[round] = Fraction(scored, len(self.seats))

    def total(self, name):
        """What they took, and the room's average for whatever they missed before going home."""
        total = self.adjustments[name]
        for round, average in self.averages.items():
            if self.hands[name, round]:
                total += self.points[name, round] + self.missed.get((name, round), 0) * average
            elif round <= self.last.get(name, round):
                total += average
        return total


def read_move(text):
    said = re.fullmatch(
        r"(\w+) to table (\d+), with (\w+|whoever comes)(?:, moving as a (\w+)|, sitting (.+))?",
        text,
    )
    assert said, text
    way = said[5] and (NS if said[5] == "north–south" else EW)
    return {"name": said[1], "table": int(said[2]), "partner": said[3], "part": said[4], "way": way}
