"""Games at the family table, played through its socket."""

import json
import re
from dataclasses import replace

import pytest
from msgspec.json import encode

from spades_desktop.coach.review import choices
from spades_desktop.engine import (
    RULES_250,
    RULES_500,
    SEATS,
    SHIPPED_RULES,
    Look,
    Play,
    Seat,
    Suit,
    Total,
    shuffled_deal,
)
from spades_desktop.family import page, screens
from spades_desktop.play import reviews
from spades_desktop.play.kinds import kind_of
from spades_desktop.play.kinds.family import Family
from spades_desktop.resources import asset
from spades_desktop.storage import Settings
from spades_desktop.storage.games import read_game
from spades_desktop.text import catalogue
from spades_desktop.text.family import page_words
from spades_desktop.ui.screens.family.pictures import deck_for_phones
from tests.support.family import room, start_on_a_deal


@pytest.fixture
def here(tmp_path):
    with room(tmp_path) as opened:
        yield opened


def moves_made(table):
    return table.game.match.game.record.hands[-1].moves


def on_disk(folder):
    (path,) = (folder / "games").glob("*.json")
    return read_game(path)[0]


def test_the_second_person_is_offered_the_seat_opposite_the_first(here):
    here.seat(1)
    offer = here.arrive().screen["offers"][0]
    assert offer == {"seat": Seat.N, "label": "Sit with Mum"}


@pytest.mark.parametrize(
    ("seat", "name", "portrait", "refusal"),
    [
        (0, " \u200b\u202e ", "fox", "Type your name first."),
        (0, "x" * 17, "fox", "A name can have up to 16 letters."),
        (0, " mum", "fox", "There is a mum at the table already. Choose another name."),
        (2, "Dad", "fox", "Mum has that seat. Choose another."),
        (0, "Dad", "cat", "That portrait is taken. Choose another."),
        (0, "Dad", "../cat", "That portrait is taken. Choose another."),
    ],
)
def test_a_seat_is_refused_with_the_reason(here, seat, name, portrait, refusal):
    here.seat(1)
    assert here.refusal(here.arrive(), "sit", seat=seat, name=name, portrait=portrait) == refusal
    assert len(here.table.seats.people) == 1


def test_no_bot_shares_a_face_or_a_name_with_a_person(here):
    phone = here.arrive()
    phone.send("sit", seat=2, name="fox", portrait="cat")
    here.until(lambda: phone.screen["you"])
    bots = here.table.seats.bots
    assert len({"fox", "cat", *bots.values()}) == 5
    assert (bots[Seat.N].level, bots[Seat.W].level) == ("hard", "medium")


@pytest.mark.parametrize("name", SHIPPED_RULES)
def test_two_phones_play_a_hand_under_every_set_of_rules(tmp_path, name):
    with room(tmp_path, SHIPPED_RULES[name]) as here:
        phones = here.seat(2)
        here.table.start()
        here.play_a_hand()
        assert not any(phone.refusals for phone in phones)
        result = here.table.game.match.game.results[0]
        own = phones[0].screen["sides"][0]
        sheet = result.sheets[here.table.rules.side_of(Seat.S)]
        points = [int(line["value"].replace("−", "-")) for line in (*own["lines"], own["total"])]
        assert sum(points[:-1]) == points[-1] == sheet.points
    assert kind_of(on_disk(tmp_path)) == Family()


def test_a_move_that_is_sent_twice_or_late_is_made_once(here):
    here.seat(4)
    here.table.start()
    here.play_until(lambda: any(phone.screen.get("slot") and phone.asked for phone in here.phones))
    phone = here.next_asked()
    at, move = phone.screen["at"], phone.some_move()
    here.move(phone, move)
    made = moves_made(here.table)
    assert here.refusal(phone, "act", at=at, move=move) == "The game had already moved on."
    assert moves_made(here.table) == made

    here.play_until(lambda: phone.asked)
    made = moves_made(here.table)
    assert here.refusal(phone, "act", at=at, move=phone.some_move())
    assert moves_made(here.table) == made


def test_a_move_out_of_turn_or_against_the_rules_is_refused_with_the_reason(here):
    here.seat(4)
    here.table.start()
    asked = here.next_asked()
    other = next(phone for phone in here.phones if phone is not asked)
    here.until(lambda: other.shows("playing"))
    name = asked.screen["players"][0]["name"]
    assert name in here.refusal(other, "act", at=other.screen["at"], move="bid blind")
    here.move(other, "look")
    assert len(other.screen["hand"]) == 13
    assert "look" in here.refusal(asked, "act", at=asked.screen["at"], move="bid 3")
    assert [move for _, move in moves_made(here.table)] == [Look()]


def test_blind_nil_and_its_pass(tmp_path):
    with room(tmp_path, RULES_250) as here:
        south, north = here.seat(2)
        start_on_a_deal(here.table, start=(Total(), Total(150)))
        here.until(lambda: north.asked)
        assert (north.screen["face_down"], north.screen["hand"]) == (13, [])
        here.move(north, *(choice["move"] for choice in north.screen["choices"]))
        here.play_until(lambda: north.screen["to_pass"])
        passed = north.some_move()
        here.move(north, passed)
        here.until(lambda: south.screen["to_pass"])
        assert not any(
            code in json.dumps(south.heard) for code in map(json.dumps, passed.split()[1:])
        )
        here.move(south)
        assert [c["code"] for c in south.screen["hand"] if c["received"]] == passed.split()[1:]


def test_blind_six_binds_the_partner(tmp_path):
    with room(tmp_path, replace(RULES_500, blind_six=0)) as here:
        south, north = here.seat(2)
        start_on_a_deal(here.table)
        here.until(lambda: north.asked)
        assert [each["label"] for each in north.screen["choices"]] == ["Blind Nil", "Blind Six"]
        here.move(north, north.screen["choices"][1]["move"])
        here.until(lambda: south.screen["players"][2]["status"] == "Blind Six")
        assert south.screen["look"] is None
        here.play_a_hand()
        assert not south.refusals


@pytest.mark.parametrize(("name", "place"), [("500", "left"), ("koz-maca", "right")])
def test_the_next_to_play_sits_where_the_rules_put_them(tmp_path, name, place):
    with room(tmp_path, SHIPPED_RULES[name]) as here:
        players = here.arrive().screen["players"]
        assert {each["seat"]: each["place"] for each in players}[Seat.S.left] == place


def first_tricks(folder, rules, deal, script=()):
    """Four phones play five tricks. Gives the moves, South's messages and the shared screens."""
    with room(folder, rules) as here:
        table, (south, *_), script, shared = here.table, here.seat(4), list(script), []
        start_on_a_deal(table, deal)
        while len(table.game.match.game.state.tricks) < 5:
            phone = here.next_asked()
            shared.append(table.game_screen(None))
            here.move(phone, str(script.pop(0)[1]) if script else None)
            here.until(lambda: sum(each.asked for each in here.phones) == 1)
        here.until(lambda: south.screen == json.loads(encode(table.game_screen(Seat.S))))
        return moves_made(table), south.heard, shared


@pytest.mark.parametrize("rules", [RULES_500, SHIPPED_RULES["solo"]])
def test_no_message_depends_on_a_card_that_its_reader_may_not_see(tmp_path, rules):
    deal = shuffled_deal(rules.deck, 3, 1)
    moves, *shown = first_tricks(tmp_path / "first", rules, deal)
    played = {move.card for _, move in moves if isinstance(move, Play)}
    owners = {card: seat for seat in SEATS for card in deal[seat]}
    for suit in Suit:  # each hidden card goes to the holder of the next, so no duty changes
        hidden = [c for c in owners if c.suit is suit and c not in played | set(deal[Seat.S])]
        owners |= zip(hidden, [owners[card] for card in hidden[1:] + hidden[:1]], strict=True)
    other = tuple(tuple(card for card in owners if owners[card] is seat) for seat in SEATS)
    assert all(set(other[seat]) != set(deal[seat]) for seat in (Seat.N, Seat.E, Seat.W))
    assert list(first_tricks(tmp_path / "second", rules, other, moves)[1:]) == shown


def test_a_bot_plays_for_someone_until_they_come_back(here):
    away, present = here.seat(2)
    here.table.start()
    here.play_until(lambda: away.asked and away.screen["slot"])
    away.drop()
    here.until(lambda: present.screen["detail"] == "Reconnecting…")
    here.table.let_a_bot_play(Seat.S)
    here.play_until(lambda: len(here.table.game.match.game.state.tricks) > 2)
    away.connect()
    here.play_until(lambda: away.asked)
    assert away.screen["players"][0]["name"] == "Mum" and len(away.screen["hand"]) <= 10


def test_a_new_browser_gets_a_seat_back_only_when_the_host_agrees(here):
    (old,) = here.seat(1)
    here.table.start()
    new = here.arrive()
    assert new.screen["reclaims"] == [{"seat": Seat.S, "label": "I am Mum"}]
    for yes in (False, True):
        new.send("reclaim", seat=Seat.S)
        (visitor,) = here.until(lambda: here.table.door.waiting)
        assert all(message["type"] == "notice" for message in new.heard)
        here.table.answer(visitor, yes=yes)
    here.until(lambda: new.shows("playing") and old.shows("notice"))
    assert here.refusal(old, "act", at=new.screen["at"], move="look")


def test_a_request_for_a_seat_follows_the_person_and_not_the_place(here):
    here.seat(2)
    new = here.arrive()
    new.send("reclaim", seat=Seat.S)
    (visitor,) = here.until(lambda: here.table.door.waiting)
    here.table.seats.swap(Seat.S, Seat.N)
    here.table.answer(visitor, yes=True)
    assert here.until(lambda: new.screen.get("you"))["name"] == "Mum"


def test_after_the_program_has_closed_the_phones_find_their_seats(tmp_path):
    with room(tmp_path) as here:
        phones = here.seat(2)
        here.table.start()
        here.play_until(lambda: phones[1].asked and len(phones[1].screen["hand"]) == 11)
        link, before = here.table.link, phones[1].screen
    (game_file,) = (tmp_path / "games").glob("*.json")
    assert not any(each in game_file.read_text() for each in (phones[0].token, phones[0].secret))
    with room(tmp_path, saved=on_disk(tmp_path)) as here:
        assert here.table.link == link
        again = here.arrive(phones[1].token, scanned=False)
        assert [again.screen[key] for key in ("at", "hand")] == [before["at"], before["hand"]]


def test_a_rematch_after_the_program_has_closed_keeps_the_same_bots(tmp_path):
    with room(tmp_path) as here:
        here.seat(1)
        here.table.seats.next_level(Seat.W)
        here.table.start()
        seating = here.table.game.match.saved.seating
    with room(tmp_path, saved=on_disk(tmp_path)) as here:
        here.table.start()
        assert here.table.game.match.saved.seating == seating


def test_the_next_hand_and_a_rematch_wait_for_everyone(tmp_path):
    with room(tmp_path, replace(RULES_500, hand_limit=2)) as here:
        phones = here.seat(2)
        here.table.start()
        first_game = here.table.game.match.saved.id
        while here.table.game.match.saved.id == first_game:
            here.play_a_hand()
            ending = phones[0].screen
            phones[0].send("ready", at=ending["at"])
            here.until(lambda: phones[0].screen["ready"])
            assert phones[1].shows("sheet")
            phones[1].send("ready", at=phones[1].screen["at"])
            here.until(lambda: all(phone.shows("playing") for phone in phones))
        assert len(ending["menu"]["scores"]) > 2 and len(phones[0].screen["menu"]["scores"]) == 1
        assert ending["onward"] == "Rematch" and len(ending["winners"]) == 2
        assert here.refusal(phones[0], "ready", at=ending["at"])
        assert [phone.screen["players"][0]["name"] for phone in phones] == ["Mum", "Grandad"]


def test_each_person_sees_their_own_costliest_move_and_not_their_stand_ins(tmp_path, monkeypatch):
    monkeypatch.setattr(reviews, "choices", lambda *given: choices(*given)[:2])  # for speed
    with room(tmp_path, coached=True) as here:
        table, (phone,) = here.table, here.seat(1)
        start_on_a_deal(table)
        here.play_until(lambda: phone.asked and phone.screen["hand"])
        here.move(phone, phone.screen["choices"][-1]["move"])
        table.let_a_bot_play(Seat.S)
        here.until(lambda: phone.shows("sheet") and "You bid" in phone.screen["review"]["value"])
        assert table.game_screen(None).review is None
        (bid,) = (each for each in table.game.reviews[Seat.S].review.errors if each.place < 4)
        table.game.stand_ins.made |= {(1, bid.place)}
        assert "no clear error" in table.game_screen(Seat.S).review.value


def test_each_phone_has_its_own_language(here, monkeypatch):
    class Shouting(catalogue.Language):
        def info(self):
            return {"language": "xx"}

        def gettext(self, message):
            return f"{message}!"

    monkeypatch.setattr(
        page, "language", lambda code: {"xx": Shouting}.get(code, catalogue.Language)()
    )
    english = here.arrive(languages="en-GB,xx;q=0.8")
    other = here.arrive(languages="de-DE,../../de,xx;q=0.8,en;q=0.5")
    assert [each.screen["offers"][0]["label"] for each in (english, other)] == [
        "Sit down",
        "Sit down!",
    ]


def test_the_pages_types_name_the_fields_that_are_sent():
    declared = re.findall(
        r"interface (\w+) \{(.*?)\}", asset("family", "screens.d.ts").read_text(), re.S
    )
    assert len(declared) > 10
    for name, body in declared:
        fields = set(getattr(screens, name).__struct_fields__)
        assert set(re.findall(r"(\w+):", body)) - {"type"} == fields


def test_the_page_has_each_caption_that_it_uses_and_weighs_under_400_kb():
    whole = page.Page(deck_for_phones(Settings()))
    files = [whole.file("/", catalogue.language("en")), *whole.files.values()]
    scripts = b"".join(each.content for each in files if "javascript" in each.media_type).decode()
    assert set(re.findall(r"\bwords\.(\w+)", scripts)) == set(page_words())
    assert sum(len(each.content) for each in files) < 400_000
