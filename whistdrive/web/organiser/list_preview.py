"""The preview of a list: the file as it was read, who it would add, and the ways to change that."""

from dataclasses import dataclass
from itertools import islice
from typing import Any

from django import forms
from django.core import signing
from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.utils.translation import gettext as _

from whistdrive.drives.models import Drive
from whistdrive.drives.services import players
from whistdrive.drives.services.players import Newcomer
from whistdrive.exchange import rosters
from whistdrive.exchange.rosters import accents, remembering
from whistdrive.exchange.rosters.layout import HEADING_WITHIN, LABELS, cell
from whistdrive.exchange.rosters.source import Result, Source


@dataclass
class Entry:
    """Somebody with a tick box. Those on lines that were left out start unticked."""

    place: str
    person: Newcomer
    is_proposed: bool
    is_ticked: bool = False
    index: int = 0


class ReadingForm(forms.Form):
    """What can be changed about the reading of one source."""

    def __init__(self, source: Source, result: Result, at: int, data: QueryDict | None = None):
        super().__init__(data, prefix=f"list{at}", label_suffix="")
        self.source, self.result = source, result
        layout, lines = result.reading.layout, result.reading.lines
        if samples := source.encodings:
            choices = [(one, f"{text} ({accents.ENCODINGS[one]})") for one, text in samples.items()]
            choices.insert(0, ("", _("As first read")))
            self._ask("encoding", _("Accents"), choices, source.encoding)
        if len(source.sheets) > 1:
            self._ask("sheet", _("Sheet"), [(one, one) for one in source.sheets], result.sheet)
        tops = [
            (line.number, _("Line %(number)s: %(text)s") % _summary(line.number, line.cells))
            for at, line in enumerate(lines)
            if at < HEADING_WITHIN or line.number == layout.heading
        ]
        self._ask("heading", _("Headings"), [(0, _("None")), *tops], layout.heading)
        self.about_the_file = list(self)
        self.columns = sorted({at for line in lines for at, text in enumerate(line.cells) if text})
        uses = [(use.value, str(label)) for use, label in LABELS.items()]
        for column in self.columns:
            label = _("Column %(number)s") % {"number": column + 1}
            self._ask(f"use{column}", label, uses, layout.uses[column].value)

    def _ask(self, name: str, label: str, choices: list[Any], initial: object) -> None:
        self.fields[name] = forms.ChoiceField(
            label=label, choices=choices, initial=initial, required=False
        )

    @property
    def about_the_columns(self) -> list[forms.BoundField]:
        return [self[f"use{column}"] for column in self.columns]

    def changed_source(self) -> Source:
        if not self.is_valid():
            raise BadRequest("that is not one of the preview's choices")
        said = {n: v for n, v in self.cleaned_data.items() if self.add_prefix(n) in self.data}
        layout = self.result.reading.layout
        return self.source.told(
            self.result,
            said.get("encoding", self.source.encoding),
            said.get("sheet") or self.result.sheet,
            int(said.get("heading") or layout.heading),
            [said.get(f"use{at}") or use.value for at, use in enumerate(layout.uses)],
        )


def _summary(number: int, cells: list[str]) -> dict[str, object]:
    return {"number": number, "text": ", ".join(islice(filter(None, cells), 3))[:40]}


class Preview:
    def __init__(
        self, drive: Drive, regulars: list[Newcomer], sources: list[Source], number: int | None
    ) -> None:
        self.drive, self.regulars, self.sources, self.number = drive, regulars, sources, number
        self.results = [source.read(drive) for source in sources]
        self.entries = [Entry("regular", one, True) for one in regulars] + [
            Entry(f"{at} {result.sheet} {line.number}", one, not line.left_out)
            for at, result in enumerate(self.results)
            for line in result.reading.lines
            for one in line.people
        ]
        in_order = sorted(self.entries, key=lambda entry: not entry.is_proposed)
        people = players.as_remembered(drive, [entry.person for entry in in_order])
        for index, (entry, person) in enumerate(zip(in_order, people, strict=True)):
            if number and not person.number:
                person = person._replace(number=number + index)
            entry.index, entry.person, entry.is_ticked = index, person, entry.is_proposed

    @classmethod
    def sent_back(cls, drive: Drive, data: QueryDict) -> "Preview":
        """As it was shown, with the ticks as the organiser left them."""
        try:
            regulars, sources, number = signing.loads(data.get("list", ""), salt=__name__)
        except signing.BadSignature:
            raise BadRequest("the list is not one that was previewed") from None
        regulars, sources = [Newcomer(*one) for one in regulars], [Source(**one) for one in sources]
        preview, ticked = cls(drive, regulars, sources, number), set(data.getlist("keep"))
        for entry in preview.entries:
            entry.is_ticked = str(entry.index) in ticked
        return preview

    def signed(self) -> str:
        state = [self.regulars, [vars(source) for source in self.sources], self.number]
        return signing.dumps(state, salt=__name__, compress=True)

    def changed_by(self, data: QueryDict) -> "Preview":
        """Itself, unless a list is to be read another way. Ticks made by hand carry over."""
        sources = [form.changed_source() for form in self._forms(data)]
        if sources == self.sources:
            return self
        changed = Preview(self.drive, self.regulars, sources, self.number)
        before = self._by_place()
        for place, entries in changed._by_place().items():
            for entry, was in zip(entries, before.get(place, []), strict=False):
                if was.is_ticked != was.is_proposed:
                    entry.is_ticked = was.is_ticked
        return changed

    @property
    def has_doubts(self) -> bool:
        return any(result.doubts for result in self.results)

    @property
    def is_empty(self) -> bool:
        """With nothing to show, and no choice that would help."""
        has_lines = any(result.reading.lines for result in self.results)
        return not (self.regulars or has_lines or self.has_doubts)

    def kept(self, highest_card: int) -> list[Newcomer]:
        people = [
            entry.person._replace(
                with_previous=entry.person.with_previous and self.entries[at - 1].is_ticked
            )
            for at, entry in enumerate(self.entries)
            if entry.is_ticked
        ]
        return rosters.with_spare_cards(people, highest_card)

    def remember(self) -> None:
        for source, result in zip(self.sources, self.results, strict=True):
            was_settled = source.heading is not None or result.reading.layout.doubts
            if was_settled and result.reading.people and not self.drive.is_sample:
                remembering.remember(self.drive.club_id, result.rows, result.reading.layout)

    def context(self) -> dict[str, Any]:
        places, lists = self._by_place(), []
        for at, form in enumerate(self._forms()):
            result = form.result
            rows = [
                {
                    "line": line,
                    "cells": [cell(line.cells, column) for column in form.columns],
                    "entries": places.get(f"{at} {result.sheet} {line.number}", []),
                }
                for line in result.reading.lines
            ]
            lists.append({"form": form, "result": result, "rows": rows})
        return {
            "list": self.signed(),
            "lists": lists,
            "regulars": places.get("regular", []),
            "count": sum(entry.is_ticked for entry in self.entries),
            "doubts": [doubt for result in self.results for doubt in result.doubts],
        }

    def _forms(self, data: QueryDict | None = None) -> list[ReadingForm]:
        both = zip(self.sources, self.results, strict=True)
        return [ReadingForm(source, result, at, data) for at, (source, result) in enumerate(both)]

    def _by_place(self) -> dict[str, list[Entry]]:
        places: dict[str, list[Entry]] = {}
        for entry in self.entries:
            places.setdefault(entry.place, []).append(entry)
        return places
