"""Calls by code, the visit, and what lasts."""

from pathlib import Path

import pytest

from tama import savefile
from tama.pet import friends, guestbook
from tama.pet.diary import FORMS
from tama.pet.life import NAMES
from tama_host.navigation import go_to
from tama_host.players.friends import presses_for, type_code
from tests.friends.support import FULL, MOMO, book, call, guests, press, start
from tests.strict import StrictSimulator
from tests.support import DAY, power_cycle, saved

SAVES = Path(__file__).parent.parent / "data" / "saves"
RETIRED = {"name": "Coco", "age_min": 30_000, "form": "cloud", "cause": "retired"}


def captions(sim):
    """All that a visit says, to its postcard. It takes no treat."""
    said = []
    for _ in range(150):
        said += [text for text in sim.texts if text not in said]
        if sim.shows("Share a treat?") or sim.shows("¿Compartir"):
            sim.press("play")
        sim.wait(280)
    return said


def test_a_first_call_from_the_code_to_the_postcard(sim, golden):
    start(sim)
    gauges = sim.world.life.gauges()
    call(sim, MOMO)
    assert sim.shows("Knock, knock!")
    sim.wait(7000)
    golden("friends-hello", sim.screen())
    said = captions(sim)
    assert {"Nice to meet you!", "Once upon a time...", "Jump for the stars!"} < set(said)
    assert sim.shows("I looked up the word friend") and sim.shows("Momo")
    golden("friends-postcard", sim.screen())
    assert sim.world.life.gauges() == gauges
    power_cycle(sim)
    assert book(sim) == [(MOMO, "Momo", 1)]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_has_a_legible_visit_of_its_own(sim, form, language):
    guest = guestbook.card(1, form, -1, FORMS.index(form) % 8), "WWWWWWWW", FORMS.index(form) + 1
    start(sim, [guest], settings={"language": language}, keeps={"coins": 9})
    go_to(sim, "friends")
    press(sim, "speed", "speed", "play", "speed", "play")
    lines = sim.interpreter.load("tama.words.visit").LINES
    assert lines[2 * FORMS.index(form)][language == "es"].decode("latin-1") in captions(sim)


def test_a_wrong_code_is_kept_and_one_sign_mends_it(sim):
    go_to(start(sim), "friends")
    code = friends.code(MOMO)
    type_code(sim, code[:2] + "3" + code[3:])
    assert code[2] == "2" and sim.shows("Nobody there") and sim.shows(" ".join(code[3:]))
    assert not guests(sim) and sim.world.life.keeps.coins == 0
    press(sim, "speed", "speed", "play", "feed", "play")
    assert sim.shows("Your friend's name")


def test_the_child_names_the_friend_and_the_pet_keeps_its_name(sim):
    go_to(start(sim), "friends")
    type_code(sim, friends.code(MOMO))
    press(sim, "play", "speed", "play", "feed", "feed", "play")
    assert (guests(sim), sim.world.life.name) == (["Ab"], "Pipo")


def test_the_code_on_show_is_the_pets_and_it_cannot_call_itself(sim):
    go_to(start(sim, keeps={"owner": 77, "owned": 4, "hat": 2}), "friends")
    press(sim, "speed", "play")
    code = "".join(text for text in sim.texts if len(text) == 1)
    assert guestbook.looks(friends.decode(code)) == (77, "star", 0, 2)
    press(sim, "reset", "feed", "play", *presses_for(code))
    assert sim.shows("my own code") and not guests(sim)


@pytest.mark.parametrize(("before", "after"), [("baby", "teen"), ("teen", "owl"), ("owl", "baby")])
def test_a_later_call_updates_the_same_friend(sim, before, after):
    start(sim, [FULL[0], (guestbook.card(1, before, -1, -1), "Bea", 3)])
    call(sim, guestbook.card(1, after, 2, 5))
    assert book(sim) == [FULL[0], (guestbook.card(1, after, 2, 5), "Bea", 4)]


@pytest.mark.parametrize(
    ("buttons", "names"),
    [
        (("speed", "play", "speed", "play"), "0 2 3 4 5 Momo"),
        (("feed", "play", "speed", "play"), "0 1 2 3 4 5"),
        (("play",) * 6, "0 1 2 3 4 5"),
        (("reset",), "0 1 2 3 4 5"),
    ],
)
def test_when_the_book_is_full_the_owner_chooses_who_goes(sim, buttons, names):
    call(start(sim, FULL), MOMO)
    press(sim, "reset", "play")
    assert sim.shows("Who goes?")
    press(sim, *buttons)
    assert [name.removeprefix("Pal ") for _, name, _ in book(sim)] == names.split()


def test_calls_pay_once_a_day_in_all(sim):
    start(sim, pace="relaxed", keeps={"samples": 70})
    for owner in (1, 2, 1):
        call(sim, guestbook.card(owner, "baby", -1, -1))
    assert sim.world.life.keeps.coins == 5
    power_cycle(sim)
    call(sim, MOMO)
    assert sim.world.life.keeps.coins == 5
    sim.fast_forward(DAY / 24)
    call(sim, MOMO)
    assert sim.world.life.keeps.coins == 10


def test_a_treat_is_shared_and_paid_for_once(sim):
    call(start(sim, keeps={"coins": 1}), MOMO)
    press(sim, *["play"] * 5, "feed", "play")
    assert sim.shows("Too few coins") and sim.world.life.keeps.coins == 6
    press(sim, "speed", "speed", "play", "play")
    assert sim.shows("Let's share it!") and sim.world.life.keeps.coins == 2


def test_a_sleeping_pet_sleeps_on(sim):
    start(sim, pet={"asleep": True})
    sim.light(False)
    call(sim, MOMO)
    assert "Shh, fast asleep" in captions(sim) and sim.world.life.pet.asleep


def test_an_owner_alone_has_three_neighbours_and_the_retired(sim):
    go_to(start(sim, memorial=[RETIRED, RETIRED | {"name": "Gone", "cause": "sad"}]), "friends")
    sim.press("feed")
    for place in range(5):
        press(sim, "play", *["speed"] * place, "play", "reset", "play")
    assert guests(sim) == ["Fito", "Olmo", "Lila", "Coco", "Fito"] and book(sim) == []


@pytest.mark.parametrize(
    ("fields", "came"),
    [({"book": FULL[:1]}, ["Pal 0"]), ({"memorial": [RETIRED]}, ["Coco"]), ({}, [])],
)
def test_somebody_drops_in_now_and_then(sim, fields, came):
    start(sim, keeps={"days": 2}, **fields)
    for _ in range(3):
        sim.press("feed")
        sim.wait(20_000)
    assert guests(sim) == came
    assert [count for _, _, count in book(sim)] == [2] * ("book" in fields)
    sim.world.life.keeps.today = sim.world.life.keeps.called = 0  # the next day
    for _ in range(3):
        sim.press("feed")
        sim.wait(20_000)
    assert guests(sim) == came


@pytest.mark.parametrize(("answer", "eyes"), [(("speed", "play"), "chief"), (("play",), "")])
def test_the_heir_can_take_the_best_friends_eyes_for_life(sim, answer, eyes):
    go_to(start(sim, FULL, {"age_days": 20}), "album")
    press(sim, "feed", "play", "play", "speed", "play")
    assert sim.shows("The eyes of Pal 5")
    sim.press("reset")
    assert sim.world.life.generation == 0
    press(sim, "play", "speed", "play", *answer)
    sim.wait(2500)
    power_cycle(sim)
    life, mascot = sim.world.life, sim.interpreter.load("tama.gfx.mascot")
    assert (life.generation, life.diary.eyes, book(sim)) == (1, eyes, FULL)
    life.diary.form = "owl"
    assert guestbook.looks(friends.of(life))[2] == (5 if eyes else 1)
    assert mascot.of(life)._eyes[0].width == mascot.Mascot(eyes or "owl")._eyes[0].width
    assert mascot.Mascot("chief")._eyes[0].width != mascot.Mascot("owl")._eyes[0].width


def test_the_seed_gives_the_identity_and_the_first_name():
    for seed in (0, 1, 0xFFFF):
        sim = StrictSimulator(seed=seed)
        sim.boot()
        sim.wait(2500)
        assert (saved(sim)["keeps"]["owner"], saved(sim)["name"]) == (seed, NAMES[seed % 11])


@pytest.mark.parametrize("path", sorted(SAVES.glob("*.sav")), ids=lambda path: path.stem)
def test_an_older_save_gains_an_identity_for_good_and_keeps_its_name(path):
    data = path.read_bytes()
    name = savefile.decode(data)["name"]
    for seed in (500, 600):
        sim = StrictSimulator(seed=seed)
        sim.write_file(savefile.SAVE, data)
        sim.boot()
        sim.wait(2500)
        assert (saved(sim)["keeps"]["owner"], saved(sim)["name"], book(sim)) == (500, name, [])
        data = sim.read_file(savefile.SAVE)


def test_lines_of_the_book_that_make_no_sense_are_left_out(sim):
    start(sim)
    sim.world.life.keeps.friends = f"x\n1023 1 Form\n-5 1 Owner\n5 0 Count\n\n{MOMO} 2 Mo mo"
    assert book(sim) == [(MOMO, "Mo mo", 2)]
