"""The variants, through the routes that the card table uses."""

import pytest

from tests.rules.klondike.tables import VARIANT_WINS
from tests.sidegames.playing import Phone
from whistdrive.rules.klondike.deals import shuffled
from whistdrive.rules.klondike.records import read_deal
from whistdrive.rules.klondike.stock import StockRule
from whistdrive.rules.klondike.variants import VARIANTS
from whistdrive.rules.refusals import Impossible
from whistdrive.sidegames.klondike import matches, side_games, tiebreaks
from whistdrive.sidegames.klondike.terms import terms


def practice(hall, key):
    deal = read_deal(VARIANT_WINS[key])
    return Phone(side_games.practise(hall.drive.players.first(), terms(key), deal))


def test_every_variant_is_laid_out_with_a_place_for_each_card_and_move(hall):
    hall = hall(4)
    for key, variant in VARIANTS.items():
        game = practice(hall, key).play(VARIANT_WINS[key]["moves"][:3])
        places = game["places"]
        held = sum(place["down"] + place["under"] + len(place["cards"]) for place in places)
        assert held == len(variant.pack)
        assert len({(place["row"], place["column"]) for place in places}) == len(places)
        assert {place["column"] for place in places} == set(range(game["columns"]))
        ends = {move[end] for move in game["moves"] for end in ("from", "to")}
        assert ends <= {place["id"] for place in places}


def test_only_the_top_of_a_reserve_is_sent(hall):
    game = practice(hall(4), "agnes").play(["draw"])
    reserves = [place for place in game["places"] if place["kind"] == "reserve"]
    sent = [card["code"] for place in reserves for card in place["cards"]]
    assert sent == VARIANT_WINS["agnes"]["stock"][8:15]


def test_the_table_is_told_to_ask_before_choosing_the_base(hall):
    phone = practice(hall(4), "nine_across")
    asking = [move["move"] for move in phone.look()["moves"] if "ask" in move]
    assert asking == [f"T{pile}-F" for pile in range(1, 10)]
    assert not any("ask" in move for move in phone.move("T1-F").json()["moves"])


def test_an_empty_foundation_shows_the_base_once_there_is_one(hall):
    def hearts(game):
        return next(place["mark"] for place in game["places"] if place["id"] == "FH")

    phone = practice(hall(4), "nine_across")
    assert hearts(phone.look()) == "♥"
    rank = VARIANT_WINS["nine_across"]["tableau"][0][0][0].replace("T", "10")
    assert hearts(phone.move("T1-F").json()).startswith(f"{rank}♥")


def test_a_stock_rule_that_the_game_lacks_is_refused():
    with pytest.raises(Impossible, match="Agnes is not played that way"):
        terms("agnes", StockRule(3))


def test_a_game_too_hard_to_deal_is_a_side_game_but_no_tiebreak(tied):
    with pytest.raises(Impossible, match="Joker Solitaire cannot be a tiebreak"):
        tiebreaks.start(tied.drive, "overall", [1, 2], terms("joker"), by=tied.by)
    match = matches.open_match(tied.drive, "side_game", **terms("joker"))
    matches.find_deal(match.pk)
    match.refresh_from_db()
    assert match.deal["variant"] == "joker"


def test_asking_again_during_a_search_starts_no_other(hall, monkeypatch):
    hall, searches = hall(4), []
    match = side_games.open_side_game(hall.drive, terms("whitehead"), by=hall.by)

    def slow_search(random, variant, stock_rule):
        searches.append(variant.key)
        matches.find_deal(match.pk)
        return shuffled(random, variant, stock_rule), ()

    monkeypatch.setattr(matches, "winnable_deal", slow_search)
    matches.find_deal(match.pk)
    assert searches == ["whitehead"]
