"""The pet between the page and a board with no chip."""

import pytest

from tama import savefile
from tama_host import build, paths
from tests.host.board.desk_board import DeskBoard
from tests.host.web.boards import Owner
from tests.host.web.cable import DeskRepl
from tests.host.web.kept import reload
from tests.support import state

GAME = {build.MAIN: paths.MAIN.read_bytes()}
PARTS = {"contrast": 55, "oled": "sh1106", "light_active": "high", "cells": 3}
LUNA = savefile.encode(state({"age_days": 4}, name="Luna", settings=PARTS))
NEWER = b"tama-save 99 0\n{}"


@pytest.fixture
def owner(visit):
    owner = Owner(visit)
    owner.loads(state({"age_days": 9}, name="Ñu<b>", settings={"language": "es"}))
    return owner


def plug(owner, files):
    owner.cable.far_end = DeskRepl(DeskBoard(files))
    return owner.cable.far_end


def test_a_sent_pet_arrives_unstamped_and_the_boards_own_goes_on_the_shelf(owner):
    board = plug(owner, GAME | {savefile.SAVE: LUNA})
    assert owner.asks("sendPet") == ["shelved Luna", "sent Ñu<b>"]
    arrived = savefile.decode(board.desk.files()[savefile.SAVE])
    assert (arrived["name"], arrived["pet"]["age_days"]) == ("Ñu<b>", 9)
    assert "stamp" not in arrived and board.running
    assert (PARTS | {"language": "es"}).items() <= arrived["settings"].items()
    reload(owner.page)
    assert owner.shelf()[0] == "Luna"


def test_a_board_without_the_game_takes_the_pet_and_says_so(owner):
    board = plug(owner, {})
    assert owner.asks("sendPet") == ["no-game Ñu<b>"]
    assert list(board.desk.files()) == [savefile.SAVE]


@pytest.mark.parametrize("save", [LUNA, LUNA[:-9], NEWER], ids=["no room", "damaged", "newer"])
def test_a_save_that_the_shelf_cannot_take_is_downloaded_first(owner, save):
    board = plug(owner, GAME | {savefile.SAVE: save})
    if save == LUNA:
        owner.page.evaluate("""() => { Storage.prototype.setItem = () => {
            throw new DOMException("", "QuotaExceededError") } }""")
    assert owner.asks("sendPet", agree=False) == ["cancelled!"]
    assert owner.downloads(1) == {"pet.sav": save}
    assert board.desk.files()[savefile.SAVE] == save
    assert owner.asks("sendPet") == ["sent Ñu<b>"]


def test_a_fetched_pet_leaves_its_parts_behind_and_the_pages_own_goes_on_the_shelf(owner):
    files = GAME | {savefile.SAVE: LUNA[:-9], savefile.PREVIOUS: LUNA}
    board = plug(owner, files)
    board.identity = "micropython 1.22.0 rp2 6 Pico"
    assert owner.asks("fetchPet") == ["older", "fetched Luna"]
    here = owner.pet()
    assert (here["name"], here["pet"]["age_days"], owner.shelf()[0]) == ("Luna", 4, "Ñu<b>")
    assert not PARTS.items() & here["settings"].items()
    assert board.desk.files() == files and board.running


def test_a_tab_that_is_left_in_the_middle_takes_no_pet(owner):
    board = plug(owner, GAME | {savefile.SAVE: LUNA})
    owner.page.evaluate("""() => {
      const exchange = window.exchange;
      window.exchange = (sent) => (dispatchEvent(new Event("pagehide")), exchange(sent));
    }""")
    assert owner.asks("fetchPet") == ["no-pet-here!"]
    assert owner.pet()["name"] == "Ñu<b>" and board.running


def test_a_board_with_no_pet_to_give_leaves_the_pages_alone(owner):
    for files, said in [
        ({}, "no-pet!"),
        ({savefile.SAVE: LUNA[:-9]}, "damaged! its checksum does not match"),
        ({savefile.SAVE: NEWER, savefile.PREVIOUS: LUNA}, "newer!"),
    ]:
        plug(owner, files)
        assert owner.asks("fetchPet") == [said]
    assert owner.pet()["name"] == "Ñu<b>"
