"""A pet comes and goes as the file of `tama backup`, and a pack's page keeps its own."""

import shutil

from playwright.sync_api import expect

from tama import savefile
from tama_host import cli
from tama_host.pack.new import STARTER
from tests.host.web.face import events
from tests.host.web.kept import adopt, computer, load, reload, saved, shelf, until_running
from tests.support import DAY, state

MOCHI = savefile.encode(state({"age_days": 3}, name="Mochi", form="child"))


def test_a_round_trip_through_the_simulator(visit, tmp_path):
    page = visit(before=computer())
    adopt(page, "Ñu <b>")
    with page.expect_download() as download:
        page.click("#download")
    assert download.value.suggested_filename == "tama-nub.sav"
    assert cli.main(["restore", str(download.value.path()), "--simulator"]) == 0
    assert cli.main(["backup", str(tmp_path / "back.sav"), "--simulator"]) == 0
    adopt(page, "Tofu")
    assert load(page, (tmp_path / "back.sav").read_bytes()) is None
    assert saved(page)["name"] == "Ñu <b>"


def test_a_loaded_pet_is_no_older_and_leaves_its_parts_at_home(visit):
    page = visit(before=computer())
    adopt(page, "Mochi")
    pet = saved(page)
    assert "stamp" in pet
    pet["settings"] |= {"light_active": "high", "upside_down": True, "language": "es"}
    page.evaluate(f"hide(true), skip({DAY}), hide(false)")
    until_running(page)
    assert load(page, savefile.encode(pet)) is None
    pet = saved(page)
    assert (pet["pet"]["age_days"], pet["pet"]["age_ms"] // 60_000) == (2, 0)
    chosen = [pet["settings"][name] for name in ("light_active", "upside_down", "language")]
    assert chosen == ["low", False, "es"]


def test_a_file_chosen_while_the_page_is_covered_is_loaded_on_return(visit):
    page = visit(before=computer())
    script = """(bytes) => {
      hide(true);
      setTimeout(() => hide(false), 100);
      return main.keeper.load(new Blob([new Uint8Array(bytes)]));
    }"""
    page.evaluate(script, list(MOCHI))
    assert saved(page)["name"] == "Mochi"


def test_files_as_editors_save_them(tab):
    text = MOCHI.decode().replace("\n", "\r\n") + "\r\n"
    for encoding in ("utf-8-sig", "utf-16"):
        adopt(tab, "Tofu")
        assert load(tab, text.encode(encoding)) is None
        assert saved(tab)["name"] == "Mochi"


def test_a_bad_file_is_refused_with_the_decoders_reason(tab):
    adopt(tab, "Tofu")
    before = shelf(tab), len(events(tab, "boot"))
    for data, kind, reason in (
        (b"", "damaged", "it does not start with a tama-save line"),
        (b"\x89PNG\r\n\x1a\n\0\xff", "damaged", "it does not start with a tama-save line"),
        (MOCHI[:-20], "damaged", "its checksum does not match"),
        (MOCHI + b"x" * 70_000, "damaged", "it is larger than 16384 bytes"),
        (savefile.encode(state(form="yeti")), "damaged", "its field 'form' makes no sense"),
        (b"tama-save 9 0\n{}", "newer", "it has format 9 and this release reads up to 2"),
    ):
        assert load(tab, data) == [kind, reason]
    assert saved(tab)["name"] == "Tofu"
    assert (shelf(tab), len(events(tab, "boot"))) == before


def test_no_load_loses_a_pet(tab):
    first = saved(tab)["name"]
    for name in ("Mochi", "Tofu"):
        adopt(tab, name)
    assert tab.evaluate("(bytes) => main.keeper.shelve(new Uint8Array(bytes))", list(MOCHI))
    reload(tab)
    assert shelf(tab) == ["Mochi", "Mochi", first]
    tab.evaluate("main.keeper.load(main.keeper.shelf[2].save)")
    assert (saved(tab)["name"], shelf(tab)) == (first, ["Tofu", "Mochi", "Mochi"])


def test_the_pets_put_aside_can_be_told_apart_and_none_is_there_twice(visit):
    page = visit(before=computer(), stepped=True)
    for _ in range(3):
        assert load(page, MOCHI) is None
        page.clock.run_for(1500)
    assert shelf(page) == ["Pipo"]
    for _ in range(2):
        page.click("#new-pet")
        expect(page.locator("#pet-outcome")).to_contain_text("A new pet has hatched.")
        until_running(page)
    assert (saved(page)["form"], shelf(page)) == ("baby", ["Pipo", "Mochi"])
    mochi = page.locator("#shelf li", has_text="Mochi")
    assert "Age: 3 days\nJun 12, 2030, 2:00" in mochi.inner_text()
    pictures = page.eval_on_selector_all("#shelf canvas", "all => all.map((c) => c.toDataURL())")
    assert len(set(pictures)) == 2

    with page.expect_download() as download:
        mochi.get_by_text("Download").click()
    assert savefile.decode(download.value.path().read_bytes())["name"] == "Mochi"
    mochi.get_by_text("Remove").focus()
    for _ in range(4):  # the question starts at No
        page.keyboard.press("Enter")
    assert shelf(page) == ["Pipo", "Mochi"]
    mochi.get_by_text("Remove").dblclick()
    assert shelf(page) == ["Pipo", "Mochi"]
    mochi.get_by_role("button", name="Yes").click()
    page.evaluate("""() => {  // as an earlier page would have stored it: twice, and with no date
      hide(true);
      const kept = JSON.parse(localStorage["tama:"]);
      kept.shelf = [...kept.shelf, ...kept.shelf].map(({ name, save }) => ({ name, save }));
      localStorage["tama:"] = JSON.stringify(kept);
    }""")
    reload(page)
    assert shelf(page) == ["Pipo"] and "Jun 12, 2030, 2:00" in page.inner_text("#shelf")


def test_a_pack_has_its_own_screens_language_and_pet_and_its_name_stays_text(visit, tmp_path):
    name = "<!--<script>&amp;'\\1 é"
    pack = shutil.copytree(STARTER, tmp_path / name)
    (pack / "screens" / "chatty.py").write_text(
        "from tama.scenes import Scene\nclass SCENE(Scene):\n"
        "    def draw(self, canvas):\n        print('{\"event\" </script>')\n"
    )
    (pack / "pins.txt").write_text("feed = 7 # </script><script>window.ran = 1</script>\n")
    out = tmp_path / "mine.html"
    assert cli.main(["web", "--out", str(out), "--pack", str(pack), "--language", "es"]) == 0
    plain = visit()
    adopt(plain, "Mochi")
    page = visit(out.as_uri(), beside=plain)
    until_running(page)
    built = page.evaluate("async () => (await import('tama/built.js')).built")
    assert built["pack"] == name
    assert page.evaluate("(name) => `tama:${name}` in localStorage", name)  # as it has no id
    assert "feed = 7" in built["pins"]
    assert page.evaluate("window.ran") is None
    assert saved(page)["settings"]["language"] == "es"
    assert saved(page)["name"] != saved(plain)["name"] == "Mochi"
    with page.expect_console_message(lambda message: message.text == '{"event" </script>'):
        page.evaluate("main.pico.evaluate('world.open(\"chatty\")')")
