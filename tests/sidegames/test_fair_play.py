"""What a player who reads every reply, and sends what they like, still cannot do."""

import json
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.drives.test_races import at_once
from tests.sidegames.playing import EASY_MOVES, RECORDED, Phone, play_off
from whistdrive.drives.signals import changed
from whistdrive.rules.cards import PACK
from whistdrive.rules.klondike.play import replay
from whistdrive.rules.klondike.records import read_deal
from whistdrive.sidegames.klondike import games

DEAL = {name: RECORDED[name] for name in ("tableau", "stock", "draw")}


def cards_in(text):
    """By code or by name."""
    return {card for card in PACK if re.search(rf'"{card}"|&quot;{card}&|\b{card.name}\b', text)}


def test_no_reply_holds_a_card_that_is_face_down_or_in_the_stock(tied):
    _match, (phone, _rival) = play_off(tied, [1, 2], DEAL)
    phone.look()
    assert cards_in(phone.heard.pop()) == set()
    phone.post("start")
    for made, move in enumerate(RECORDED["moves"][:40], 1):
        phone.heard.clear()
        phone.move(move, made)
        assert phone.move("T7-T1:7", made + 1).status_code == 409
        state = replay(read_deal(DEAL), RECORDED["moves"][:made]).state
        hidden = {*state.stock, *(card for pile in state.piles for card in pile.down)}
        seen = cards_in(" ".join(phone.heard))
        assert seen >= {card for pile in state.piles for card in pile.up}
        assert not seen & hidden
        assert "seed" not in phone.heard[0]
        assert json.loads(phone.heard[0])["hint"] is None


def test_until_every_attempt_has_ended_no_page_shows_a_card(tied, time, api, desk, client):
    match, (first, second) = play_off(tied, [1, 2], DEAL)
    first.play(RECORDED["moves"][:10])
    first.post("give-up")
    time.passes(1)
    game, board = match.games.first(), tied.board_path
    replay = f"{board}replays/{game.pk}/?frames"
    pages = [
        *(client.get(board + end) for end in ("", "screen/", "klondike/", f"klondike/{match.pk}/")),
        client.get(f"/g/{game.token}/"),
        client.get(first.path),
        client.get(tied.player_path(1)),
        desk.get(f"{tied.desk_path}tiebreaks/{match.pk}/"),
        api.get(f"/api/v1/drives/{tied.id}/tiebreaks/"),
    ]
    assert {page.status_code for page in pages} == {200}
    assert cards_in(" ".join(page.content.decode() for page in pages)) == set()
    assert pages[-1].json()[0]["games"][0]["moves"] is None
    assert client.get(replay).status_code == 404
    second.get_home(0)
    time.passes(1)
    assert len(client.get(replay).json()["frames"]) == 11


def test_nobody_is_shown_a_rivals_link_and_an_attempts_link_opens_nothing_else(tied, client):
    match, _phones = play_off(tied, [1, 2])
    mine, theirs = (game.token for game in match.games.all())
    borrowed = client.get(f"/g/{mine}/").content.decode()
    assert not [link for link in tied.drive.links.all() if link.token in borrowed]
    paths = [tied.player_path(1), tied.player_path(1) + "games/", f"/g/{mine}/"]
    paths += [tied.board_path + end for end in ("", "1/", "2/", "screen/", "klondike/")]
    pages = [client.get(path).content.decode() for path in paths]
    assert mine in pages[0]
    assert theirs not in "".join(pages)
    assert mine not in "".join(pages[3:])


def test_a_move_goes_only_to_the_game_whose_link_it_came_by(tied, api):
    match, (first, second) = play_off(tied, [1, 2])
    first.play([])
    second.play([])
    rival = match.games.last()
    first.post("moves", number=1, move="draw", player=rival.player_id, game=rival.pk)
    for key in (rival.pk, tied.player_path(2).split("/")[2]):
        reply = api.post(f"/api/v1/games/{key}/moves/", {"number": 1, "move": "draw"})
        assert reply.status_code == 404
    assert (first.look()["number"], second.look()["number"]) == (1, 0)


def test_a_new_code_for_a_player_replaces_the_links_to_their_games(tied, desk):
    _match, (first, second) = play_off(tied, [1, 2])
    desk.post(f"{tied.desk_path}codes/{tied.holder(player=1).link.pk}/reissue/")
    assert (first.post("start").status_code, second.post("start").status_code) == (404, 200)


def test_a_move_sent_twice_counts_once(tied):
    _match, (phone, _rival) = play_off(tied, [1, 2])
    phone.play([])
    replies = [phone.move("draw", 1), phone.move("DRAW", 1), phone.move("W-F", 2)]
    replies.append(phone.move("draw", 1))
    assert [(one.status_code, one.json()["number"]) for one in replies] == [
        *((200, 1), (200, 1), (200, 2), (200, 2))
    ]
    assert [phone.move("draw", number).status_code for number in (2, 4)] == [409, 409]


@pytest.mark.django_db(transaction=True)
def test_a_move_sent_six_times_at_once_counts_once(tied):
    match, (phone, _rival) = play_off(tied, [1, 2])
    phone.play([])
    game = match.games.first()
    at_once(*[lambda: games.make_move(game, 1, "draw")] * 6)
    assert match.games.first().line == ["draw"]


@pytest.mark.django_db(transaction=True)
def test_two_who_finish_at_once_settle_the_tie_once(tied):
    match, (first, second) = play_off(tied, [1, 2])
    first.play(EASY_MOVES[:2])
    second.play([])
    at_once(*(lambda game=game: games.give_up(game) for game in match.games.all()))
    assert [one.order for one in tied.drive.tie_resolutions.all()] == [[[1], [2]]]


def test_a_scored_attempt_cannot_be_restarted_or_undone(tied, time):
    _match, (phone, _rival) = play_off(tied, [1, 2])
    phone.play(EASY_MOVES[:2])
    time.passes(10)
    again = phone.post("start").json()
    assert (again["number"], again["home"], again["seconds_left"]) == (2, 1, 290)
    assert phone.move("undo").json()["detail"] == "There is no undo in a scored game."
    phone.post("give-up")
    assert phone.post("start").json()["state"] == "over"
    assert phone.move("draw").json()["detail"] == "This game is over."


def test_a_move_after_time_is_refused_even_before_the_pulse_has_noticed(tied, time):
    _match, (phone, _rival) = play_off(tied, [1, 2])
    phone.play(["draw"])
    time.passes(299)
    time.passes_with_the_site_down(1)
    late = phone.move("W-F", 2)
    assert (late.status_code, late.json()["detail"]) == (409, "Time is up.")
    assert (late.json()["game"]["state"], late.json()["game"]["home"]) == ("over", 0)


@pytest.mark.parametrize(
    ("move", "status", "reason"),
    [
        ("T1-F", 409, "The 7 of hearts cannot go home before the ace of hearts."),
        ("W-F", 409, "There is no card there to move."),
        ("castle", 400, "'castle' is not a move, such as draw, W-F or T2-T5:3."),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason_and_changes_nothing(
    tied, time, move, status, reason
):
    _match, (phone, _rival) = play_off(tied, [1, 2])
    before, reply = phone.play([]), phone.move(move)
    assert (reply.status_code, reply.json()["detail"]) == (status, reason)
    assert reply.json()["game"] == phone.look() == before


def test_a_move_neither_touches_the_drive_nor_wakes_a_page(
    tied, django_capture_on_commit_callbacks
):
    match, (phone, _rival) = play_off(tied, [1, 2])
    woken = []

    def wake(**event):
        woken.append(event)

    changed.connect(wake)
    with django_capture_on_commit_callbacks(execute=True), CaptureQueriesContext(connection) as sql:
        assert Phone(match.games.first()).play(EASY_MOVES)["won"]
    changed.disconnect(wake)
    assert phone.look()["home"] == 52
    assert (woken, [query for query in sql if "drives_" in query["sql"]]) == ([], [])
