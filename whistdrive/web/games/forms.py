"""Choosing a game."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from whistdrive.rules import limits
from whistdrive.rules.klondike.stock import STOCK_RULES, StockRule
from whistdrive.rules.klondike.variants import VARIANTS
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import listed
from whistdrive.sidegames.klondike.terms import Terms, terms
from whistdrive.sidegames.klondike.tiebreaks import USUAL_MINUTES
from whistdrive.web.organiser.forms import Form


def stock_key(rule: StockRule) -> str:
    return f"{rule.draw}-{rule.passes or 'any'}"


STOCKS = {stock_key(rule): rule for rule in STOCK_RULES}


class GameSelect(forms.Select):
    """Marks the games that give no choice of stock, so that the page can hide that question."""

    def create_option(self, name: str, value: Any, *more: Any, **named: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *more, **named)
        option["attrs"]["data-one-stock"] = not VARIANTS[value].other_stocks
        return option


class GameForm(Form):
    def __init__(self, data: Any = None, **more: Any) -> None:
        super().__init__(data, **more)
        self.fields["variant"] = forms.ChoiceField(
            label=_("Game"),
            choices=[(key, str(one.name)) for key, one in VARIANTS.items()],
            widget=GameSelect,
        )
        stocks = [(key, str(rule.name)) for key, rule in STOCKS.items()]
        self.fields["stock"] = forms.ChoiceField(
            label=_("Turn the stock"),
            choices=[("", _("The usual way")), *stocks],
            help_text=_("Only %(games)s give you a choice.")
            % {"games": listed(one.name for one in VARIANTS.values() if one.other_stocks)},
        )
        for field in self.fields.values():
            field.required = False

    def terms(self) -> Terms:
        if not self.is_valid():
            name, [fault, *_rest] = next(iter(self.errors.items()))
            raise Refused(f"{self.fields[name].label}: {fault!s}")
        sent = self.cleaned_data
        variant = sent["variant"] or "standard"
        stock = STOCKS.get(sent["stock"]) if VARIANTS[variant].other_stocks else None
        return terms(variant, stock, sent.get("minutes"))


class SideGameForm(GameForm):
    def __init__(self, data: Any = None, **more: Any) -> None:
        super().__init__(data, **more)
        self.fields["minutes"] = forms.IntegerField(
            label=_("Minutes allowed"),
            help_text=_("Leave this blank, and players can stop for whist and come back to it."),
            min_value=1,
            max_value=limits.GAME_MINUTES,
            required=False,
        )


class TiebreakForm(SideGameForm):
    def __init__(self, data: Any = None) -> None:
        super().__init__(data, auto_id=False)  # a page can hold several
        minutes, variant = self.fields["minutes"], self.fields["variant"]
        minutes.initial, minutes.help_text = USUAL_MINUTES, ""
        assert isinstance(variant, forms.ChoiceField)
        variant.choices = [(key, str(one.name)) for key, one in VARIANTS.items() if one.is_tiebreak]
