"""A pack's screens in the game: the examples, and every way of going wrong."""

import unicodedata

import pytest

from tama.games.office import record
from tama_host import build, cli
from tama_host.board import packs
from tama_host.navigation import menu_now, open_screen, wait_for_screen
from tama_host.pack import Pack
from tests.chips import installed_chip, run_until
from tests.host.pack.support import DICE, LEVEL, saying, screen
from tests.scenes.office.support import job_in
from tests.support import MINUTE, boot_with, names, power_cycle, saved


def test_a_releases_dice_works_dropped_in(folder, sim_with, golden):
    sim = sim_with(folder({"Screens/Dice.PY": "\ufeff" + DICE.replace("\n", "\r\n")}))
    sim.boot()
    open_screen(sim, "dice")
    golden("dice", sim.screen())
    for _ in range(40):
        sim.press("play")
        sim.wait(1600)
        if saved(sim)["records"]:
            break
    assert saved(sim)["records"] == {"dice": 1}
    sim.press("reset")
    wait_for_screen(sim, "menu")
    assert sim.shows("Dice")


SONG = f'TITLE = "Canción"\n{saying("año")}'


@pytest.mark.parametrize(
    "data",
    [SONG.encode("cp1252"), SONG.encode("utf-16"), unicodedata.normalize("NFD", SONG).encode()],
    ids=["Windows-1252", "UTF-16", "loose accents"],
)
def test_a_screen_reads_alike_however_it_was_saved(folder, sim_with, data):
    def bytecode(content):
        path = folder({"screens/song.py": content}) / "screens" / "song.py"
        return build.board_files({"/lib/tama/pack/song.py": path})

    assert bytecode(SONG) == bytecode(data)
    sim = sim_with(folder({}))
    sim.boot()
    open_screen(sim, "song")
    assert sim.shows("año")
    sim.world.open("menu")
    wait_for_screen(sim, "menu")
    assert sim.shows("Canción")


def test_the_new_packs_timer_stays_open_rings_over_a_sleeping_pet_and_pays(
    tmp_path, sim_with, golden
):
    assert cli.main(["new", str(tmp_path / "new")]) == 0
    sim = sim_with(tmp_path / "new")
    sim.boot()
    open_screen(sim, "pomodoro")
    golden("pomodoro", sim.screen())
    for button in ("feed", "feed", "feed", "play"):
        sim.press(button)
    coins = sim.world.life.keeps.coins
    sim.fast_forward(10 * MINUTE - 2000)
    assert (sim.screen_name, sim.status["state"], sim.board.tone_hz) == ("pomodoro", "asleep", 0)
    heard = set()
    for _ in range(100):
        sim.wait(50)
        heard.add(sim.board.tone_hz)
    assert heard == {0, 2093, 2637}
    assert (sim.world.life.keeps.coins - coins, saved(sim)["records"]) == (2, {"pomodoro": 1})
    golden("pomodoro-done", sim.screen())


def test_a_plain_tune_stays_silent_while_the_pet_sleeps(folder, sim_with):
    source = screen(body="self.world.play_tune((880, 500))") + "    idle_ms = 0\n"
    sim = sim_with(folder({"screens/beep.py": source}))
    sim.boot()
    open_screen(sim, "beep")
    sim.fast_forward(10 * MINUTE)
    sim.press("play")
    assert (sim.status["state"], sim.board.tone_hz) == ("asleep", 0)


PRESS = "press(self, button)"
MISTAKES = [
    ("import numpy", "bad.py:1", "ImportError"),
    ("\ndef (", "bad.py:2", "SyntaxError"),
    ("", "bad.py", "AttributeError"),
    ("SCENE = lambda world: 3", "bad.py", "AttributeError"),
    ("raise SystemExit", "bad.py:1", "SystemExit"),
    *(
        (screen(hook, "1 // 0"), "bad.py:4", "ZeroDivisionError")
        for hook in (
            *("__init__(self, world)", "update(self, ms)", PRESS, "draw(self, canvas)"),
            *("repeat(self, button)", "hold(self, button)", "release(self, button, tapped)"),
            *("event(self, name)", "frame_ms(self)", "store(self)", "leave(self)"),
        )
    ),
    (
        screen("event(self, name)", "1 // 0")
        + "    def press(self, button):\n        self.world.life.earn(1, 'bad'), Scene",
        "bad.py:4",
        "ZeroDivisionError",
    ),
    (screen("frame_ms(self)"), "bad.py", "TypeError"),
    (screen(PRESS, "self.idle_ms = None"), "bad.py", "TypeError"),
    (screen(PRESS, "self.world.open('nowhere')"), "bad.py:4", "ValueError"),
    (screen(PRESS, "self.world.play_tune((440,))"), "bad.py:4", "ValueError"),
    (screen(PRESS, "self.world.play_tune((1, 100))"), "bad.py:4", "ValueError"),
    (screen(PRESS, "self.world.records['bad'] = {1}"), "bad.py", "TypeError"),
    (screen(PRESS, "self.world.records['bad'] = 'x' * 20_000"), "bad.py", "ValueError"),
]


@pytest.mark.parametrize(("source", "place", "error"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_faulty_screen_is_named_and_set_aside(folder, sim_with, source, place, error):
    sim = sim_with(folder({"screens/bad.py": source, "screens/good.py": screen()}))
    sim.crashes_expected = True
    boot_with(sim, name="Kiko", records={"dice": 3})
    sim.world.open("bad")
    sim.wait(1000)
    for step in (
        lambda: sim.press("play", 900),
        lambda: sim.world.life.earn(1, "bad"),
        lambda: sim.world.open("pet"),
    ):
        if "set_aside" not in names(sim):
            step()
            sim.wait(1100)
    (event,) = (event for event in sim.events if event["event"] == "set_aside")
    assert (event["name"], event["place"], event["error"].split(":")[0]) == ("bad", place, error)
    assert sim.screen_name == "notice" and sim.shows(place)
    sim.press("play")
    assert "bad" not in menu_now(sim) and "good" in menu_now(sim)
    assert names(sim).count("boot") == 1 and "crash" not in names(sim)
    power_cycle(sim)
    assert (sim.status["name_of_pet"], sim.world.records) == ("Kiko", {"dice": 3})
    assert "bad" in menu_now(sim)


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_notice(folder, sim_with, golden, language):
    sim = sim_with(folder({"screens/dice.py": screen(body="sixes")}))
    sim.crashes_expected = True
    boot_with(sim, settings={"language": language})
    open_screen(sim, "dice")
    sim.press("play")
    golden(f"notice-screen-{language}", sim.screen())


def test_screens_may_share_a_file_that_is_not_in_the_menu(folder, sim_with):
    source = "from tama.pack._shared import WORD\n" + screen(
        "draw(self, canvas)", "canvas.write(WORD, 0, 0)"
    )
    sim = sim_with(folder({"screens/_shared.py": "WORD = 'Hi'", "screens/egg_timer.py": source}))
    sim.boot()
    open_screen(sim, "egg_timer")
    assert sim.shows("Hi") and "_shared" not in menu_now(sim)
    sim.press("reset")
    assert sim.shows("Egg timer")


def test_a_save_loses_nothing_of_a_pack_that_is_gone(sim):
    records = {"pomodoro": 7, "office": {"stars": {"mine": 3, "acme-1": 2}}}
    boot_with(sim, records=records)
    sim.light(True)
    open_screen(sim, "office")
    sim.wait(3000)
    sim.interrupt()
    kept = saved(sim)["records"]
    assert (kept["pomodoro"], kept["office"]["stars"]) == (7, {"mine": 3, "acme-1": 2})


def test_a_packs_level_is_in_office(folder, sim_with):
    sim = sim_with(folder({"levels/0-1.json": LEVEL.encode("utf-16")}))
    sim.light(True)
    sim.boot()
    open_screen(sim, "office")
    sim.wait(1000)
    assert sim.scene.companies["0"] == ["0-1"]


@pytest.mark.chip
def test_a_pack_on_the_chip(tmp_path, golden):
    assert cli.main(["new", str(tmp_path / "new")]) == 0
    timer = tmp_path / "new" / "screens" / "pomodoro.py"
    source = timer.read_text(encoding="utf-8")
    line = source.split("\n").index("            self.running = not self.running") + 1
    timer.write_text(source.replace("= not self.running", "= 1 // 0"), encoding="utf-8")
    chip = installed_chip(packs.board_files(Pack(tmp_path / "new")))
    chip.boot()
    chip.press("speed", 800)
    wait_for_screen(chip, "menu")
    for button in ("feed", "play"):
        chip.press(button)
    wait_for_screen(chip, "pomodoro")
    chip.wait(100)
    golden("pomodoro", chip.screen())
    chip.press("play")
    run_until(chip, lambda: chip.screen_name == "notice")
    assert [e["place"] for e in chip.events if "place" in e] == [f"pomodoro.py:{line}"]
    assert "crash" not in names(chip)


@pytest.mark.parametrize(
    ("source", "under_games"),
    [
        (screen() + "    is_game = True\n", True),
        (screen() + "    is_game: bool = True\n", True),
        (screen("update(self, ms)", "self.is_game = True"), True),
        (screen() + "    is_game = False  # is_game = True\n", False),
    ],
    ids=["in the class", "annotated", "on the object", "no game"],
)
def test_a_game_is_listed_under_games(folder, sim_with, source, under_games):
    sim = sim_with(folder({"screens/snap.py": source}))
    sim.boot()
    open_screen(sim, "menu")
    assert ("snap" in [name for name, _, _ in sim.scene.rows]) != under_games
    find = sim.interpreter.load("tama.scenes.registry").find
    assert (find("snap").group == find("office").group) == under_games
    sim.press("reset")
    open_screen(sim, "snap")


@pytest.mark.parametrize("own", [True, False])
@pytest.mark.parametrize("presses", [0, 1], ids=["on the map", "in a project"])
def test_office_shows_the_packs_creature(folder, sim_with, presses, own):
    block = "= all\n+ own_face no_sprout\n" + ("#" * 24 + "\n") * 20
    sim = sim_with(folder({"art/bodies.txt": block} if own else {"pins.txt": ""}))
    boot_with(sim, records={"office": {"job": record.pack(job_in("1-1", hours=1))}})
    open_screen(sim, "office")
    sim.wait(3000)
    for _ in range(presses):
        sim.press("play")
        sim.wait(3000)
    picture = sim.screen()
    dark = {(x, y) for x in range(84) for y in range(10, 48) if picture.pixel(x, y)}
    half_size = [(x, y) for x in range(12) for y in range(8)]
    assert own == any(all((left + x, top + y) in dark for x, y in half_size) for left, top in dark)
