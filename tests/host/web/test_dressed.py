"""A pet's drawn creature through the page's Download, Load, shelf, Install, Send and Fetch."""

import pytest

from tama import bundle, savefile
from tama_host import cli, paths
from tama_host.board import pet_zip
from tama_host.portable import creatures
from tests.chips import firmware
from tests.host.creatures.support import cat
from tests.host.web.boards import Owner
from tests.host.web.kept import creature, reload
from tests.host.web.test_looks import choose
from tests.host.web.test_moving import GAME, LUNA, plug
from tests.support import state

MINE, THEIRS = (creatures.to_file(cat(name)) for name in ("Mine", "Theirs"))


@pytest.fixture
def owner(visit):
    owner = Owner(visit)
    owner.loads(state({"age_days": 9}, name="Nube"))
    owner.page.evaluate("(bytes) => main.keeper.dress(new Uint8Array(bytes))", list(MINE))
    return owner


def loaded(page, name, data):
    choose(page, name, data)
    page.wait_for_selector(f"#pet-outcome:has-text('{name}')")
    return page.inner_text("#pet-outcome")


def test_a_zip_of_both_goes_to_the_command_and_back_and_the_shelf_keeps_each_look(owner, tmp_path):
    page = owner.page
    page.click("#download")
    (tmp_path / "in.zip").write_bytes(owner.downloads(1)["tama-nube.zip"])
    assert cli.main(["restore", str(tmp_path / "in.zip"), "--simulator"]) == 0
    on_disk = paths.simulator_dir() / bundle.CREATURE[1:]
    assert on_disk.read_bytes() == MINE

    on_disk.write_bytes(THEIRS)
    assert cli.main(["backup", str(tmp_path / "out.zip"), "--simulator"]) == 0
    loaded(page, "out.zip", (tmp_path / "out.zip").read_bytes())
    reload(page)
    assert (creature(page), owner.shelf()[0]) == (THEIRS, "Nube")
    assert "not a whole zip" in loaded(page, "cut.zip", pet_zip.pack(LUNA, MINE)[:-30])
    assert "without it" in loaded(page, "bad.zip", pet_zip.pack(LUNA, MINE[:-9]))
    assert (creature(page), owner.pet()["name"]) == (None, "Luna")
    page.locator(".bringBack").nth(1).click()
    page.wait_for_selector("#pet-outcome:has-text('Nube')")
    assert creature(page) == MINE


def test_install_brings_it_and_replaces_another_only_with_leave(owner):
    board = plug(owner, firmware() | {savefile.SAVE: LUNA})
    assert owner.asks("install") == ["dressed", "installed"]
    assert board.desk.files()[bundle.CREATURE] == MINE
    board.desk.put({bundle.CREATURE: THEIRS})
    assert owner.asks("install", agree=False) == ["installed"]
    assert board.desk.files()[bundle.CREATURE] == owner.downloads(1)["creature.bin"] == THEIRS
    assert owner.asks("install") == ["dressed", "installed"]
    assert board.desk.files() == firmware() | {savefile.SAVE: LUNA, bundle.CREATURE: MINE}


def test_send_and_fetch_move_each_pet_with_its_own_creature(owner):
    theirs = GAME | {savefile.SAVE: LUNA, bundle.CREATURE: THEIRS}
    board = plug(owner, theirs)
    assert owner.asks("sendPet") == ["shelved Luna", "sent Nube"]
    assert board.desk.files()[bundle.CREATURE] == MINE
    assert bytes(owner.page.evaluate("[...main.keeper.shelf[0].creature]")) == THEIRS
    plug(owner, theirs)
    assert owner.asks("fetchPet") == ["fetched Luna"] and creature(owner.page) == THEIRS
    board = plug(owner, theirs | {bundle.CREATURE: b"damaged"})
    assert owner.asks("fetchPet") == ["undressed", "fetched Luna"]
    assert owner.asks("sendPet")[-1] == "sent Luna" and bundle.CREATURE not in board.desk.files()
