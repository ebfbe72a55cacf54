"""The rows of the standings and of a score card, and the keys of a keypad.

They are written here because a template takes thirty times as long over them, and a whole hall asks
for them after every hand. Whatever a person typed goes through `escape`.
"""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import TYPE_CHECKING

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from whistdrive.drives.reading.evening import Evening
from whistdrive.rules.whist.trumps import Terms
from whistdrive.rules.words import figure
from whistdrive.web.display import player_card
from whistdrive.web.scoring.entry_form import Asked

if TYPE_CHECKING:
    from whistdrive.web.board.views import Row


def standings_rows(
    evening: Evening, rows: Iterable["Row"], board: str, show_tables: bool = False
) -> SafeString:
    by_line, by_wins = evening.movement.ranks_by_line, evening.scoring.ranks_by_wins
    lines = []
    for row in rows:
        first = ' class="first"' if row.rank in ("1", "1=") else ""
        table = (
            f' <span class="quiet">{escape(row.table)}</span>' if show_tables and row.table else ""
        )
        more = f"<b>{row.margin}</b>" if by_line else row.wins if by_wins else None
        lines.append(
            f'<tr{first}><td>{row.rank}</td><th scope="row"><a href="{board}{row.number}/">'
            f"<span>{escape(row.name)}</span>{table}</a></th>"
            + (f'<td class="number">{more}</td>' if more else "")
            + f'<td class="number"><b>{row.total}</b>'
            + ('<span class="star">*</span>' if row.credited else "")
            + "</td></tr>"
        )
    return mark_safe("\n".join(lines))


def card_rows(evening: Evening, rows: Iterable[player_card.Row], own: str = "") -> SafeString:
    """On the player's `own` page, whose address that is, each score leads to its hand."""
    lines, round = [], str(evening.scoring.round_name)
    to_come, is_a_hand = _("to come"), evening.scoring.hands_per_round == 1
    for row in rows:
        partner = row.partner if row.table else _("Did not play") if row.credited else None
        points = "–" if row.points is None else figure(row.points)
        if own and row.table and row.points is not None:
            points = (
                f'<a class="plain" href="{own}score/?round={row.round}&amp;table={row.table}"'
                f' aria-label="{points}, {round} {row.round}">{points}</a>'
            )
        running = "" if row.points is None else f'<span class="small">{to_come}</span>'
        if row.running is not None:
            running = f"<b>{figure(row.running)}</b>"
        lines.append(
            f'<tr><th scope="row">{row.round}</th>'
            f'<td>{escape(partner or "–")} <span class="small">{_aside(row, is_a_hand)}</span></td>'
            f'<td class="number">{points}</td><td class="number">{running}</td></tr>'
        )
    return mark_safe("\n".join(lines))


def seats_to_come(rows: Iterable[player_card.Row]) -> SafeString:
    lines = (
        f'<tr><th scope="row">{row.round}</th><td>{escape(row.partner or _("Sitting out"))}</td>'
        f'<td class="number">{row.table or "–"}</td></tr>'
        for row in rows
    )
    return mark_safe("\n".join(lines))


def _aside(row: player_card.Row, is_a_hand: bool) -> str:
    if row.credited or not row.table:
        return _("Credited") if row.credited else ""
    table = _("Table %s") % row.table
    if is_a_hand:
        return f"{table} {_trumps(row.terms)}"
    return f"{table} · {_('won')}" if row.won else table


@lru_cache
def _trumps(terms: Terms) -> str:
    return render_to_string("parts/trumps.html", {"terms": terms})


def options(asked: Asked) -> SafeString:
    labels = []
    for option in asked.question.options:
        more = {"data-meaning": capfirst(str(option.meaning)), "data-settles": option.settles}
        labels.append(
            f'<label><input type="radio" name="{asked.question.name}"'
            f' value="{escape(option.value)}"'
            + " checked" * (option.value == asked.answer)
            + "".join(f' {name}="{escape(text)}"' for name, text in more.items() if text)
            + f"><span>{escape(capfirst(str(option.label)))}</span></label>"
        )
    return mark_safe("".join(labels))
