"""Codes and messages: what they carry, and what they refuse."""

import itertools
import random
from statistics import mean

import pytest

from tama.pet import friends, guestbook
from tama.pet.diary import FORMS
from tama_host.players.friends import presses_for
from tama_host.portable import calls, creatures, links
from tests.friends.support import MOMO
from tests.host.creatures.support import cat

LOOKS = list(itertools.product(FORMS, range(-1, 8), range(-1, 8)))
_CHANCE = random.Random(1)
CARDS = [guestbook.card(_CHANCE.getrandbits(16), *each) for each in LOOKS]

# People keep these, so they must be read for ever.
CODE_1 = "622288J3"
MESSAGE_1 = b"tama1 622288J3\xd1o\xf1o700dc2b1"
LINK_1 = (
    "friend.ARp0YW1hMSA2MjIyODhKM9Fv8W83MDBkYzJiMQEAAAARDgMEBgwGCAkEQBRAyX8"
    "SABQAMABgAMAAgAEAAwAGAAwAKACI_w8.73a313cc"
)


def test_those_of_version_1_are_read():
    assert guestbook.looks(friends.decode(CODE_1)) == (1, "sage", 4, 6)
    assert friends.unpack(MESSAGE_1) == (MOMO, "Ñoño")
    card, name, creature = calls.decode(links.decode("friend", LINK_1))
    assert (card, name) == (MOMO, "Ñoño")
    assert creatures.encode(creature) == creatures.encode(cat(""))


def test_a_code_carries_the_owner_and_every_look():
    for card, looks in zip(CARDS, LOOKS, strict=True):
        assert friends.decode(friends.code(card)) == card and guestbook.looks(card)[1:] == looks


def test_a_code_takes_about_40_presses():
    assert 36 < mean(len(presses_for(friends.code(card))) for card in CARDS) < 44


def test_one_wrong_sign_or_two_swapped_neighbours_is_nobody():
    for code in map(friends.code, CARDS):
        wrong = {code[:at] + sign + code[at + 1 :] for at in range(8) for sign in friends.SIGNS}
        wrong |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(7)}
        assert {friends.decode(each) for each in wrong - {code}} == {friends.NOBODY}, code


def test_any_code_is_refused_or_can_be_drawn():
    chance, found = random.Random(2), set()
    for _ in range(20_000):
        card = friends.decode("".join(chance.choices(friends.SIGNS, k=8)))
        found.add(card if card < 0 else guestbook.looks(card)[1])
    assert found == {friends.NOBODY, friends.NEWER, *FORMS}


@pytest.mark.parametrize("code", ["", "2", CODE_1 * 2, CODE_1[:3] + "O" + CODE_1[4:], "é" * 8])
def test_what_is_no_code_is_nobody(code):
    assert friends.decode(code) == friends.NOBODY


def test_a_message_with_any_byte_changed_or_cut_off_is_nobody():
    for at in range(len(MESSAGE_1)):
        assert friends.unpack(MESSAGE_1[:at])[0] == friends.NOBODY
        for bit in range(8):
            changed = bytearray(MESSAGE_1)
            changed[at] ^= 1 << bit
            assert friends.unpack(bytes(changed))[0] == friends.NOBODY


@pytest.mark.parametrize(
    ("name", "arrives"), [("a\nb", "a?b"), ("🐱", "?"), ("  ", "?"), ("x" * 99, "x" * 8)]
)
def test_a_name_arrives_short_and_printable(name, arrives):
    assert friends.unpack(friends.encode(MOMO, name)) == (MOMO, arrives)


def test_a_links_data_is_checked():
    data = links.decode("friend", LINK_1)
    for damaged in (b"", b"\0" + data[1:], data[:9], data[:-1], data + b"\0", data + bytes(9000)):
        with pytest.raises(links.Damaged):
            calls.decode(damaged)
    with pytest.raises(links.Newer):
        calls.decode(b"\2" + data[1:])


def test_micropython_agrees(micropython):
    script = f"""
from tama.pet import friends
print(friends.code({MOMO}), friends.decode({CODE_1!r}), friends.unpack({MESSAGE_1!r})[1])
print(friends.encode({MOMO}, "Ñoño") == {MESSAGE_1!r})
"""
    assert micropython(script).split() == [CODE_1, str(MOMO), "Ñoño", "True"]
