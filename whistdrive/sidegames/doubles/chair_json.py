"""A game as one of its players may see it. Of the others' cards, only those that are home."""

from dataclasses import dataclass
from functools import cached_property

from whistdrive.rules.cards import PACK
from whistdrive.rules.klondike.double import BACK, PASS, SILENT, Table, step_of, why_no_draw
from whistdrive.rules.klondike.moves import DRAW, WASTE, Foundation, Transfer
from whistdrive.rules.klondike.variants import STANDARD
from whistdrive.rules.short_names import brief, shortened, told_apart
from whistdrive.rules.words import Words, _, listed, ngettext
from whistdrive.sidegames.doubles import laying
from whistdrive.sidegames.doubles.playing import moves_by
from whistdrive.sidegames.doubles.tables import table_of
from whistdrive.sidegames.models import Chair, Double
from whistdrive.sidegames.tabletop import Json

STATUSES = {"playing": "", "blocked": _("blocked"), "away": _("away"), "left": _("left")}


def to_its_player(chair: Chair) -> Json:
    shown: Json = {
        "state": "ready",
        "message": str(_("The cards have not been dealt yet.")),
        "party": chair.double.is_party,
        "events": f"/events/{chair.double.channel}/",
        "cards": len(PACK),
        "columns": len(STANDARD.layout),
        **dict.fromkeys(["number", "home"], 0),
        **dict.fromkeys(["won", "can_give_up"], False),
        **dict.fromkeys(["said", "why_no_move", "why_no_draw"], ""),
        **{"players": [], "places": [], "moves": [], "button": None},
    }
    if chair.position is None:
        return shown
    return shown | _Side(chair.double, table_of(chair.double), chair.position).shown()


@dataclass
class _Side:
    double: Double
    table: Table
    position: int

    def shown(self) -> Json:
        table, own = self.table, self.table.players[self.position]
        is_over = not self.double.is_playing
        shown = {
            "state": "over",
            "number": len(moves_by(self.double, self.position)),
            "home": own.home,
            "won": is_over and self.position in table.leaders,
            "players": [self._player(position) for position in range(len(table.players))],
            "places": laying.places(table, self.position),
        }
        if is_over:
            return shown | {"message": str(self._outcome())}
        if own.has_left:
            return shown | {"message": str(_("You have left this game."))}
        is_waiting = table.turn not in (None, self.position)
        wait = _("Wait for your turn.") if is_waiting else ""
        return shown | {
            "state": "playing",
            "message": " ".join(map(str, self._standing())),
            "said": str(self._last_move()),
            "moves": laying.moves(table, self.position),
            "why_no_move": str(wait),
            "why_no_draw": str(wait or why_no_draw(table) or ""),
            "button": self._button(),
            "can_give_up": True,
        }

    @cached_property
    def names(self) -> list[str]:
        rows = list(self.double.chairs.values_list("position", "player__number", "player__name"))
        short = brief(shortened(told_apart({number: name for _position, number, name in rows})))
        known = {position: short[number] for position, number, _name in rows}
        # The desk can delete a player who has yet to play any whist.
        return [known.get(at, str(_("Somebody"))) for at in range(len(self.table.players))]

    def _player(self, position: int) -> Json:
        player, status = self.table.players[position], "playing"
        if player.has_left:
            status = "left"
        elif player.is_away:
            status = "away"
        elif self.double.is_playing and position in self.table.blocked:
            status = "blocked"
        return {
            "name": self.names[position],
            "home": player.home,
            "status": status,
            "note": str(STATUSES[status]),
            "is_you": position == self.position,
            "has_turn": self.double.is_playing and position == self.table.turn,
        }

    def _button(self) -> Json | None:
        if self.table.turn is None:
            return None
        if self.table.players[self.position].is_away:
            return {"move": BACK, "label": str(_("I’m back")), "is_ready": True}
        is_ready = self.table.turn == self.position
        return {"move": PASS, "label": str(_("End my turn")), "is_ready": is_ready}

    def _standing(self) -> list[Words]:
        table, own = self.table, self.table.players[self.position]
        if table.turn is None:
            is_blocked = self.position in table.blocked
            return [_("You are blocked, until another card goes home.")] if is_blocked else []
        if table.turn == self.position:
            return [_("Your turn.")]
        if own.is_away:
            return [_("The game has gone on without you.")]
        theirs = _("It is %(name)s’s turn.", name=self.names[table.turn])
        if self._last == str(DRAW) and own.layout.waste:
            return [_("The %(card)s will not go.", card=own.layout.waste[-1].name), theirs]
        return [_("A minute went by."), theirs] if self._last == SILENT else [theirs]

    @cached_property
    def _last(self) -> str:
        own = (move for by, move, _seconds in reversed(self.double.moves) if by == self.position)
        return next(own, "")

    def _last_move(self) -> Words:
        """For a screen reader."""
        layout = self.table.players[self.position].layout
        step = self._last and step_of(self._last)
        if step == DRAW and layout.waste:
            return _("Drew the %(card)s.", card=layout.waste[-1].name)
        if not isinstance(step, Transfer):
            return _("Turned the waste over.") if step == DRAW else ""
        source = getattr(step.source, "index", 0)
        left = layout.waste if step.source == WASTE else layout.piles[source].up
        is_home = isinstance(step.target, Foundation)
        said: list[Words] = [_("Sent home.") if is_home else _("Moved.")]
        said += [_("That leaves the %(card)s.", card=card.name) for card in left[-1:]]
        return " ".join(map(str, said))

    def _outcome(self) -> Words:
        leaders = self.table.leaders
        cards = ngettext("%(count)s card", "%(count)s cards", self.table.players[leaders[0]].home)
        if not self.table.players[leaders[0]].home:
            said = _("Nobody sent a card home.")
        elif len(leaders) > 1:
            said = _("%(names)s share the game, with %(cards)s home each.")
        elif leaders == [self.position]:
            said = _("You have won, with %(cards)s home.")
        else:
            said = _("%(names)s has won, with %(cards)s home.")
        said = said.given(names=listed(self.names[one] for one in leaders), cards=cards)
        return said if self.table.is_won else _("Play can go no further. %(result)s", result=said)
