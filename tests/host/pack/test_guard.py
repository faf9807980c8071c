"""Whatever a pack's screen hands over, the game goes on and the pet is saved."""

import os
import select
import signal
import subprocess
import sys

import pytest

from tama import savefile
from tama.scenes import registry
from tama_host import cli
from tama_host.errors import UserError
from tama_host.navigation import menu_now, open_screen
from tama_host.pack import Pack
from tests.host.pack.support import screen
from tests.support import HOUR, MINUTE, boot_with, names, saved, state

RECORDS = {"dice": 3, "numbers": {"best_round": 4}}


def on_press(statement, *more):
    """`statement` is on line 5."""
    return screen(body="world = self.world\n        " + "\n        ".join((statement, *more)))


@pytest.fixture
def opened(folder, sim_with):
    """A game on the screen "bad", which has this source."""

    def make(source, pet=None, others=None, **fields):
        sim = sim_with(folder({"screens/bad.py": source} | (others or {})))
        sim.crashes_expected = True
        boot_with(sim, pet, **{"name": "Kiko", "records": RECORDS} | fields)
        sim.world.open("bad")
        sim.wait(1100)
        return sim

    return make


def set_aside(sim):
    return [(e["place"], e["error"]) for e in sim.events if e["event"] == "set_aside"]


def lives_on(sim):
    """Returns the save that it made a while later."""
    sim.fast_forward(6 * MINUTE)
    assert names(sim).count("boot") == 1 and not {"crash", "unsaved"} & set(names(sim))
    kept = saved(sim)
    assert kept["pet"]["age_ms"] >= 4 * MINUTE
    return kept


REFUSED = {
    'world.life.name = "Bartholomew"': "a name has 1 to 8 letters",
    'world.life.name = b"Bart"': "name must be str",
    'world.life.pace = "fast"': "pace cannot be 'fast'",
    "world.life.sitter = None": "sitter must be bool",
    "world.life.pet = None": "pet must be Pet",
    "world.life.pet.age_days = -1": "age_days cannot be -1",
    "world.life.pet.hearts.shown = 7": "shown cannot be 7",
    "world.life.pet.hearts.move(-0.5)": "move cannot take (-0.5,)",
    "world.life.pet.advance(0.5)": "advance cannot take (0.5,)",
    "world.life.keeps.coins -= 50": "coins cannot be -50",
    "world.life.clock.day_hours = 5": "no day has 5 hours",
    "world.life.clock.speed = 0": "a screen cannot set speed",
    "world.life.set_sitter(None)": "set_sitter takes True or False",
    'world.life.earn(1, b"a")': "the reason must be text",
    'world.life.earn(0.5, "a")': "coins must be a whole number",
    "world.life = None": "a screen cannot set life",
    "world.records = []": "records must be dict",
    'world.records = {"bad": 1}': "other screens' records must stay",
    "world.records.clear(); world.save_soon()": "other screens' records must stay",
    'world.records["bad"] = b"x"; world.save_now()': "records cannot hold bytes",
    "world.settings = {}": "language cannot be None",
    "world.save_soon = True": "save_soon must be",
    'world.claps = "on"': "claps must be a whole number",
    'world.notice = ("mine", "")': "a screen cannot set notice",
    'world.change("mine", "x" * 20_000)': "settings are over 3000 bytes",
    'world.change("mine", {1})': "settings cannot hold set",
    'world.change("language", "de")': "language cannot be 'de'",
    'world.change("contrast", "x")': "contrast cannot be 'x'",
    "world.try_contrast(500)": "contrast cannot be 500",
    'world.open("notice")': "there is no screen 'notice' to open",
    "world.open(3)": "there is no screen 3 to open",
    "world.play_tune((440.0, 100))": "Hz must be a whole number",
    'world.announce("roll", {"faces": {6}})': "an event cannot hold set",
    'world.announce("roll", 6)': "an event takes a dict",
    'world.announce("roll", {"log": "x" * 9999})': "an event is over 1000 bytes",
    "world.announce('a \"six\"', None)": "an event cannot be named",
    'world.announce("screen", None)': "an event cannot be named",
}
# These change a list or a dict in place, so there is no line to name.
FOUND_LATER = {
    'world.settings["contrast"] = "x"': "contrast cannot be 'x'",
    'del world.settings["language"]': "language cannot be None",
    "world.records.clear()": "other screens' records must stay",
    'world.life.memorial.append("Bob")': "its field 'memorial' makes no sense",
}


@pytest.mark.parametrize("statement", REFUSED | FOUND_LATER)
def test_a_bad_value_is_named_and_changes_nothing(opened, statement):
    sim = opened(on_press(statement))
    sim.press("play")
    kept = lives_on(sim)
    ((place, error),) = set_aside(sim)
    assert place == ("bad.py:5" if statement in REFUSED else "bad.py")
    assert (REFUSED | FOUND_LATER)[statement] in error
    untouched = state(name="Kiko", records=RECORDS)
    for field in ("name", "records", "settings", "pace", "day_hours", "sitter", "memorial"):
        assert kept[field] == untouched[field]
    assert (kept["keeps"]["coins"], kept["pet"]["hearts"][0]) == (0, 3)


def test_a_screen_that_catches_the_refusal_goes_on(opened):
    sim = opened(on_press("try: world.life.keeps.coins = -1", "except ValueError: pass"))
    sim.press("play")
    assert sim.screen_name == "bad"
    assert lives_on(sim)["keeps"]["coins"] == 0 and not set_aside(sim)


GOOD = (
    'world.life.name = "Żółw"',
    "world.life.keeps.coins += 7",
    "world.life.pet.faces.move(-1)",
    "world.life.set_sitter(1); world.life.set_sitter(0)",
    'world.change("buzzer", 0); world.change("mine", [1]); world.settings["contrast"] = 140 / 2',
    "world.records = dict(world.records, bad=1)",
    'world.mine = None; world.mine = "kept"; world.claps = 0',
    'world.announce("roll", {"face": world.mine}); world.play_tune([440, 50])',
)


def test_what_a_save_can_hold_goes_through(opened):
    sim = opened(on_press(*GOOD))
    sim.press("play")
    kept = lives_on(sim)
    assert not set_aside(sim) and sim.world.claps is None
    assert (kept["name"], kept["keeps"]["coins"], kept["pet"]["faces"][0]) == ("Żółw", 7, 2)
    assert kept["records"] == RECORDS | {"bad": 1} and kept["sitter"] is False
    assert [repr(kept["settings"][name]) for name in ("buzzer", "mine", "contrast")] == [
        *("False", "[1]", "70")
    ]
    assert [e["face"] for e in sim.events if e["event"] == "roll"] == ["kept"]


def test_micropython_refuses_and_accepts_the_same(micropython):
    printed = micropython(
        f"""
import gc, json
from tama import savefile
from tama.core.checked import CheckedWorld
from tama.core.checkpoint import Checkpoint
from tama.world import World

def fresh():
    real = World(lambda event, extra: None)
    real.records = {RECORDS!r}
    checkpoint = Checkpoint(real, "bad")
    return real, CheckedWorld(real, lambda: checkpoint)

for statement in {list(REFUSED)!r}:
    real, world = fresh()
    try:
        exec(statement, {{"world": world}})
        print("accepted")
    except Exception as error:
        print(error)
real, world = fresh()
for statement in {GOOD!r}:
    exec(statement, {{"world": world}})
print(savefile.decode(savefile.encode(real.to_state()))["name"])

def look():
    return world.life.pet.age_min() + world.life.diary.sprout + world.records["dice"]

look()
before = gc.mem_alloc()
look()
print(gc.mem_alloc() - before)
"""
    ).splitlines()
    assert printed[-2:] == ["Żółw", "0"]
    for expected, error in zip(REFUSED.values(), printed[:-2], strict=True):
        assert expected in error


def test_the_largest_records_and_settings_fit_beside_the_largest_pet():
    grave = {"name": "W" * 8, "age_min": 10**9, "form": "comet", "cause": "retired"}
    life = {"history": "0c" * 216, "longest": grave}
    full = state(memorial=[grave] * 5, news=[["birthday", 10**6]] * 32, **life)
    full["replaced"] = state(**life)
    assert len(savefile.encode(full)) + 8000 + 3000 < savefile.MAX_BYTES


@pytest.mark.parametrize("hearts", [3, 0])
@pytest.mark.parametrize("name", [each.name for each in registry.SCREENS if each.name != "notice"])
def test_any_screen_of_the_game_may_be_opened(opened, name, hearts):
    sim = opened(on_press(f"world.open({name!r})"), {"hearts": [hearts, 9000]})
    for button in ("play", "play", "speed", "play"):
        sim.press(button)
    assert name in [e["name"] for e in sim.events if e["event"] == "screen"][2:]
    assert "crash" not in names(sim)


def test_the_canvas_is_the_games_again_after_a_screen_has_drawn(opened):
    sim = opened(screen("draw(self, canvas)", "canvas.language = 'es'; 1 // 0"))
    assert sim.shows("Screen set aside") and "crash" not in names(sim)


TRAPS = {
    "no super": screen(),
    "reopens on a press": screen(body="self.world.open('bad')"),
    "reopens on the hold": screen() + "    def hold(self, b):\n        self.world.open('bad')\n",
    "reopens on leaving": screen() + "    def leave(self):\n        self.world.open('bad')\n",
    "leads to its twin": screen(body="self.world.open('twin')"),
}


@pytest.mark.parametrize("trap", TRAPS)
def test_a_long_hold_of_reset_leads_to_the_same_pet(opened, trap):
    source = TRAPS[trap] + "    idle_ms = 0\n"
    sim = opened(source, others={"screens/twin.py": screen(body="self.world.open('bad')")})
    sim.press("reset", 1500)
    assert sim.screen_name in ("bad", "twin")
    sim.press("reset", 6000)
    assert (sim.screen_name, sim.status["name_of_pet"]) == ("pet", "Kiko")
    assert "bad" in menu_now(sim) and "reset" not in names(sim)


@pytest.mark.parametrize(
    "source",
    [
        screen("__init__(self, world)", "super().__init__(world); world.open('bad')"),
        screen("update(self, ms)", "self.world.open('bad')"),
    ],
    ids=["as it opens", "at each frame"],
)
def test_a_screen_that_opens_itself_without_end_is_set_aside(opened, source):
    sim = opened(source)
    sim.wait(1000)
    assert sim.screen_name == "notice"
    assert set_aside(sim) == [("bad.py", "RuntimeError: screens open each other without end")]


def test_a_screen_that_goes_straight_home_may_be_opened_any_number_of_times(opened):
    sim = opened(screen("update(self, ms)", "self.world.open('pet')"))
    for _ in range(12):
        sim.world.open("bad")
        sim.wait(1100)
    assert not set_aside(sim) and names(sim).count("screen") > 24


@pytest.mark.parametrize("asked_ms", [-5, 0, 1, 33])
def test_quick_frames_are_leapt_over_in_a_long_wait(opened, asked_ms):
    body = f"self.world.frames = getattr(self.world, 'frames', 0) + 1; return {asked_ms}"
    sim = opened(screen("frame_ms(self)", body) + "    idle_ms = 0\n")
    sim.world.frames = 0
    sim.wait(1000)
    assert 25 <= sim.world.frames <= 51
    sim.fast_forward(HOUR)
    assert sim.screen_name == "bad" and sim.world.frames < 400
    sim.fit_microphone(True)
    sim.sound(True)
    sim.fast_forward(HOUR)
    assert sim.status["state"] == "awake" and sim.world.frames < 2000


LEFT_BEHIND = RECORDS | {"diary": "x" * 7500}
GROWS = on_press('world.records["bad"] = "y" * 600', "world.save_soon()")


@pytest.mark.parametrize("language", ["en", "es"])
def test_records_left_behind_are_named_and_can_be_erased(opened, golden, language):
    sim = opened(GROWS, records=LEFT_BEHIND, settings={"language": language})
    sim.press("play")
    assert [e["name"] for e in sim.events if e["event"] == "records_full"] == ["diary"]
    assert not set_aside(sim)
    golden(f"notice-records-{language}", sim.screen())
    sim.press("play")
    sim.press("reset")
    assert sim.screen_name == "pet" and lives_on(sim)["records"] == LEFT_BEHIND
    open_screen(sim, "bad")
    sim.press("play")
    sim.press("play", 800)
    open_screen(sim, "bad")
    sim.press("play")
    assert lives_on(sim)["records"] == RECORDS | {"bad": "y" * 600}


def test_a_screen_is_blamed_only_for_its_own_records(opened):
    sim = opened(on_press("world.save_soon()"), records=RECORDS | {"diary": "x" * 9000})
    sim.press("play")
    assert sim.screen_name == "bad"
    sim = opened(GROWS.replace("600", "8100"), records=LEFT_BEHIND)
    sim.press("play")
    assert set_aside(sim) == [("bad.py:6", "ValueError: records are over 8000 bytes")]


@pytest.mark.parametrize("title", ["{[1]: 2}", "{{1}}", "-'a'", "('', '')", "1e308 + 10**400j"])
def test_a_title_that_is_no_text_gives_way_to_the_files_name(folder, sim_with, title):
    sim = sim_with(folder({"screens/egg_timer.py": f"TITLE = {title}\n" + screen()}))
    sim.boot()
    assert sim.interpreter.load("tama.scenes.registry").find("egg_timer").label == b"Egg timer"


@pytest.mark.parametrize("line", ["-" * 100_000 + "1", "1" + "+y" * 50_000], ids=range(2))
def test_source_that_python_cannot_read_is_named(folder, line):
    (fault,) = Pack(folder({"screens/bad.py": screen() + line, "words/de.toml": ""})).faults
    assert "bad.py" in fault


@pytest.mark.parametrize(
    "line", ["x = 9**9**9", "x = 1 << 10**9", "x = (-9) ** (9**9 - 1)", "x = N**N**N"]
)
def test_a_huge_constant_is_refused_before_anything_works_it_out(folder, line):
    source = "N = const(9)\nfine = 2**64 + 1 ** 10**9 + 2**-1 + 1 // 0\n" + line + "\n" + screen()
    with pytest.raises(UserError, match=r"bad\.py:3: this number is too large"):
        Pack(folder({"screens/bad.py": source}))


STUCK = "while True: pass"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal and signals")


@posix_only
def test_ctrl_c_ends_a_replay_inside_a_screen(folder, tmp_path):
    pack = folder({"screens/bad.py": screen(body="while True: self.world.records.get(1)")})
    (tmp_path / "story.txt").write_text("open bad\npress play\n", encoding="utf-8")

    def interrupt(_number, frame):
        if "tama.core.checked" in frame.f_globals["__name__"]:
            signal.raise_signal(signal.SIGINT)

    before = signal.signal(signal.SIGVTALRM, interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.05, 0.05)
    try:
        with pytest.raises(SystemExit) as stop:
            cli.main(["replay", str(tmp_path / "story.txt"), "--pack", str(pack)])
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
    assert stop.value.code == 130


@posix_only
@pytest.mark.parametrize("hook", ["draw(self, canvas)", "store(self)"])
def test_one_ctrl_c_in_the_terminal_ends_a_screen_that_never_returns(folder, monkeypatch, hook):
    monkeypatch.setenv("BLESSED_QUERY_TIMEOUT_SECONDS", "0.05")  # nothing answers here
    pack = folder({"screens/bad.py": screen(hook, STUCK)})
    program = (
        "import os, sys; from tama_host import cli; from tama_host.play import session, terminal\n"
        "session._STUCK_S, play = 0.5, terminal.play\n"
        "def play_it(s):\n"
        "    s.sim.wait(99)\n"
        "    s.sim.interpreter.on_load['tama.pack.bad'] = lambda _: os.write(1, b'OPENED')\n"
        "    s.sim.world.open('bad')\n"
        "    return play(s)\n"
        "terminal.play = play_it\n"
        "sys.exit(cli.main(sys.argv[1:]))"
    )
    ours, theirs = os.openpty()
    command = [sys.executable, "-c", program, "run", "--terminal", "--pack", pack]
    child = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs)
    os.close(theirs)

    def read_until(text):
        seen = b""
        while text not in seen:
            assert select.select([ours], [], [], 60)[0], seen
            seen += os.read(ours, 4096)
        return seen

    try:
        read_until(b"OPENED")
        os.write(ours, b"\x03")
        assert b"bad.py:4: this never returned" in read_until(b"Your pet is saved")
        assert child.wait(60) == 0
    finally:
        child.kill()
        os.close(ours)
