"""What a plugin can do, and that the game goes on whatever it does."""

import re

import pytest

from tama import pins
from tama_host import paths
from tama_host.errors import UserError
from tama_host.navigation import go_to, open_screen
from tama_host.pack import Pack, applied, new, plugins
from tests.host.pack.support import screen
from tests.host.pack.test_guard import FOUND_LATER, RECORDS, REFUSED, lives_on, set_aside
from tests.strict import StrictSimulator
from tests.support import MINUTE, boot_with, names, power_cycle, saved, state

ECHO = "def on_event(world, event, details):\n    print('heard', event, sorted(details.items()))\n"


def on(event, *statements):
    """The first statement is on line 3."""
    body = "".join(f"        {statement}\n" for statement in statements)
    return f"def on_event(world, event, details):\n    if event == {event!r}:\n{body}"


def ticking(real_ms, statement="print('tick')"):
    return on("boot", f"world.every({real_ms})") + f"def on_tick(world):\n    {statement}\n"


def watching(pin):
    hook = "def on_pin(world, pin, level):\n    print('level', level)\n"
    return "from machine import Pin\n" + on("boot", f"world.watch({pin})") + hook


def printed(sim, word):
    return [line.removeprefix(word).strip() for line in sim.console if line.startswith(word)]


@pytest.fixture
def running(folder, sim_with):
    """A game in a lit room with the plugin "mine", which has this source."""

    def make(source, others=None, pet=None, **fields):
        sim = sim_with(folder({"plugins/mine.py": source} | (others or {})))
        sim.crashes_expected = True
        sim.light(True)
        boot_with(sim, {"age_ms": 1} | (pet or {}), **{"name": "Kiko", "records": RECORDS} | fields)
        sim.wait(100)
        return sim

    return make


def on_cells(sim):
    sim.cells(3.0)
    sim.usb(False)
    sim.wait(12_000)


def share_asleep(sim, real_ms=5000):
    before = sim.light_sleep_ms
    sim.wait(real_ms)
    return (sim.light_sleep_ms - before) / real_ms


def test_with_no_plugin_switched_on_the_firmware_is_unchanged_and_loads_no_guard(folder, sim):
    starter = {name: data for name, data in new.files().items() if name.startswith("plugins/")}
    assert len(starter) == 3 and Pack(folder(starter)).sources == paths.device_sources()
    sim.boot()
    assert not {"tama.plugins", "tama.boards.spare", "tama.core.checked"} & set(
        sim.interpreter.modules
    )


def test_the_guard_does_not_stay_in_memory(running):
    sim = running(on("fed", "world.records['mine'] = 1"))
    guard = {"tama.core.hook_guard", "tama.core.checked", "tama.core.checkpoint"}
    assert not guard & set(sim.interpreter.modules)
    sim.press("feed")
    assert guard <= set(sim.interpreter.modules)
    open_screen(sim, "status")
    assert not guard & set(sim.interpreter.modules)


def test_the_screens_give_way_if_there_is_no_room_for_the_guard(running):
    sim = running(on("fed", "world.records['mine'] = 1"))

    def full(module):
        del sim.interpreter.on_load[module.__name__], sim.interpreter.modules[module.__name__]
        raise MemoryError

    sim.interpreter.on_load["tama.core.checkpoint"] = full
    before = sim.scene
    sim.press("feed")
    sim.wait(2500)
    assert saved(sim)["records"]["mine"] == 1 and not set_aside(sim)
    assert sim.scene is not before and type(sim.scene).__name__ == "Home"


def test_it_hears_every_event_in_order_behind_every_screen(running):
    sim = running(ECHO)
    sim.press("feed")
    for name in ("numbers", "status", "office", "album"):
        go_to(sim, name)
    sim.wait(500)
    heard = printed(sim, "heard")
    assert [line.split()[0] for line in heard] == names(sim) and not set_aside(sim)
    details = {"name": "album", "state": "awake", "health": 3, "happiness": 3, "energy": 100}
    assert heard[-1] == f"screen {sorted(details.items())}"


@pytest.mark.parametrize(("asked_ms", "calls"), [(250, 40), (3000, 3), (1, 200), (0, 0)])
@pytest.mark.parametrize("name", ["pet", "numbers"])
def test_it_is_called_as_often_as_it_asks(running, name, asked_ms, calls):
    sim = running(ticking(asked_ms))
    go_to(sim, name)
    sim.console.clear()
    sim.wait(10_000)
    assert len(printed(sim, "tick")) in {calls, calls + (asked_ms == 3000)}


def test_asking_again_does_not_put_the_next_call_off(running):
    sim = running(ticking(1000).replace("event == 'boot'", "True"))
    for _ in range(10):
        sim.press("speed")
    assert len(printed(sim, "tick")) == 1


@pytest.mark.parametrize("pin", ["6", "Pin(6, Pin.IN, Pin.PULL_UP)"])
def test_it_is_told_of_a_pin_once_for_each_change_however_it_bounces(running, pin):
    sim = running(watching(pin))
    for level in (False, True):
        for bounce in (level, not level) * 3 + (level,):
            sim.drive_pin(6, bounce)
            sim.wait(2)
        assert printed(sim, "level")[-1] == str(int(level))
        sim.wait(100)
    assert printed(sim, "level") == ["0", "1"]


def test_a_pulse_is_not_lost_while_the_game_is_busy(running):
    sim = running(watching(6))
    sim.stall(300)
    for level in (False, True):
        sim.drive_pin(6, level)
        sim.wait(50)
    sim.wait(500)
    assert printed(sim, "level") == ["0", "1"]


def test_a_long_text_is_said_a_line_at_a_time_once_the_pet_is_on_show(running, golden):
    text = "Thank you for looking at my numbers"
    sim = running(on("screen", f"if details['name'] == 'status': world.say({text!r})"))
    open_screen(sim, "status")
    sim.wait(9000)
    go_to(sim, "pet")
    sim.wait(1500)
    golden("plugin-says", sim.screen())
    first = sim.scene.caption.text.decode()
    sim.wait(1500)
    assert sim.shows(text.removeprefix(first).strip())
    sim.wait(3000)
    assert not sim.scene.caption.text


def test_a_line_waits_for_a_card_that_would_hide_it(running):
    sim = running(watching(6).replace("print('level', level)", "world.say('Tilt!')"))
    sim.world.life.keeps.news.append(("birthday", 7))
    sim.press("feed")
    while not sim.scene._meeting.card:
        sim.wait(100)
    sim.drive_pin(6, False)
    for _ in range(600):
        sim.wait(100)
        if sim.shows("Tilt!"):
            break
    assert sim.shows("Tilt!")


def test_a_pair_is_said_in_the_chosen_language_or_a_packs(running):
    source = on("fed", 'world.say(("Tasty", "Sabroso"))')
    german = {"words/de.toml": '"Tasty" = "Fein"'}
    for settings, line in (({"language": "es"}, "Sabroso"), ({"translation": "de"}, "Fein")):
        sim = running(source, german, settings=settings)
        sim.press("feed")
        assert sim.shows(line)


def test_it_plays_a_tune(running):
    sim = running(on("screen", "world.play_tune((1234, 900))"))
    assert sim.board.tone_hz == 1234


def test_it_earns_spends_and_keeps_records_over_a_power_cut(running):
    sim = running(
        on(
            "boot",
            "world.life.earn(5, 'mine')",
            "print('paid', world.life.spend(3), world.life.spend(3))",
            "world.records['mine'] = world.records.get('mine', 0) + 1",
        )
    )
    sim.wait(2500)
    power_cycle(sim)
    sim.wait(2500)
    assert printed(sim, "paid") == ["True False", "True True"]
    assert (saved(sim)["keeps"]["coins"], saved(sim)["records"]) == (1, RECORDS | {"mine": 2})
    assert [e["coins"] for e in sim.events if e["event"] == "spent"] == [2, 4, 1]


def test_a_gauge_that_it_moves_is_told_at_once(running):
    sim = running(on("speed", "world.life.pet.faces.move(-2)"))
    sim.press("speed")
    assert (sim.status["event"], sim.status["happiness"]) == ("level", 1)


def test_it_may_share_its_name_and_its_record_with_a_screen(running):
    shown = screen("draw(self, canvas)", "canvas.write(self.world.records['mine'], 0, 0)")
    sim = running(on("boot", "world.records['mine'] = 'Hello'"), {"screens/mine.py": shown})
    open_screen(sim, "mine")
    assert sim.shows("Hello")


@pytest.mark.parametrize("language", ["en", "es"])
def test_one_that_raises_is_set_aside_and_named_and_the_others_go_on(running, golden, language):
    others = {"plugins/other.py": ECHO}
    sim = running(on("fed", "print(chef)"), others, settings={"language": language})
    sim.press("feed")
    assert set_aside(sim) == [("mine.py:3", "NameError: name 'chef' is not defined")]
    golden(f"notice-plugin-{language}", sim.screen())
    sim.press("play")
    sim.world.life.pet.feed_wait_ms = 0
    sim.press("feed")
    lives_on(sim)
    assert len(set_aside(sim)) == 1 and len(printed(sim, "heard fed")) == 2


def test_each_that_cannot_load_is_named_in_turn(running):
    sim = running("import nothing", {"plugins/other.py": "\nraise SystemExit", "plugins/z.py": "("})
    assert [place for place, _ in set_aside(sim)] == ["mine.py:1", "other.py:2", "z.py:1"]
    for name in ("mine", "other", "z"):
        assert sim.shows(f"{name}.py")
        sim.press("play")
    assert sim.screen_name == "pet"


def test_what_is_not_simulated_says_so(running):
    ((place, error),) = set_aside(running("import neopixel\nfrom machine import RTC\nRTC()"))
    assert place.startswith("mine.py:") and "machine.RTC is not simulated" in error


def test_a_failure_does_not_end_a_game(running):
    sim = running(on("played", "1 // 0"))
    open_screen(sim, "numbers")
    sim.wait(1000)
    assert sim.screen_name == "numbers" and set_aside(sim)
    sim.world.open("pet")
    sim.wait(1100)
    assert sim.shows("Plugin set aside")


@pytest.mark.parametrize(("call_ms", "calls"), [(50, 9), (51, 3)])
def test_the_third_slow_call_sets_it_aside(running, call_ms, calls):
    sim = running("import time\n" + ticking(1000, f"print('tick'); time.sleep_ms({call_ms})"))
    sim.wait(9500)
    assert len(printed(sim, "tick")) == calls
    assert set_aside(sim) == [("mine.py", "RuntimeError: over 50 ms, three times")] * (calls == 3)


OWN_MISTAKES = {
    "world.every(0.5)": "the time must be a whole number",
    "world.every(100)": "this needs def on_tick",
    "world.watch(6)": "this needs def on_pin",
    "world.say(7)": "a number is no text",
    "world.say(None)": "Error",
    "world.life.spend(-1)": "coins cannot be -1",
}


@pytest.mark.parametrize("statement", REFUSED | FOUND_LATER | OWN_MISTAKES)
def test_a_bad_value_is_refused_as_from_a_screen(running, statement):
    sim = running(on("screen", statement))
    sim.interrupt()
    ((place, error),) = set_aside(sim)
    assert place == ("mine.py" if statement in FOUND_LATER else "mine.py:3")
    assert (REFUSED | FOUND_LATER | OWN_MISTAKES)[statement] in error
    kept, untouched = saved(sim), state(name="Kiko", records=RECORDS)
    for field in ("name", "records", "settings", "pace", "day_hours", "sitter", "memorial"):
        assert kept[field] == untouched[field]
    assert kept["pet"]["age_ms"] > 1 and "crash" not in names(sim)


@pytest.mark.parametrize("item", ["{1}", "'x' * 20_000"])
def test_a_record_that_it_holds_and_spoils_later_does_not_cost_the_save(running, item):
    source = "log = []\n" + ticking(3000, f"log.append({item})")
    sim = running(
        source.replace("world.every", "world.records['mine'] = log; world.save_soon(); world.every")
    )
    sim.wait(4000)
    sim.press("feed")
    sim.wait(2500)
    assert [place for place, _ in set_aside(sim)] == ["mine.py"] and not sim.world.unsaved
    assert saved(sim)["records"] == RECORDS | {"mine": []} and saved(sim)["pet"]["feed_wait_ms"]


@pytest.mark.parametrize("statement", ["world.life.earn(1, 'a')", "world.open('menu')"])
def test_one_that_answers_its_own_events_without_end_is_set_aside(running, statement):
    source = f"def on_event(world, event, details):\n    {statement}"
    sim = running(source, {"plugins/a_listener.py": ECHO})
    sim.wait(1000)
    assert set_aside(sim) == [("mine.py", "RuntimeError: it causes events without end")]


def test_one_that_often_causes_an_event_is_left_alone(running):
    sim = running(ticking(50, "world.life.earn(1, 'a')"))
    sim.wait(5000)
    assert sim.world.life.keeps.coins > 90 and not set_aside(sim)


def test_its_pins_are_switched_off_when_it_is_set_aside_or_the_game_stops(running):
    source = "from machine import *\nPin(16, Pin.OUT).on()\nPWM(Pin(2), freq=50, duty_u16=999)\n"
    for stop in (lambda sim: sim.press("feed"), lambda sim: sim.interrupt()):
        sim = running(source + on("fed", "1 // 0"))
        assert sim.spare_pins()[16] == ("output", 1) and sim.spare_pins()[2][0] == "pwm"
        stop(sim)
        assert {kind for kind, _ in sim.spare_pins().values()} <= {"input"}


def test_holding_reset_at_power_up_keeps_it_from_running(folder, sim_with):
    sim = sim_with(folder({"plugins/mine.py": "print('loaded')"}))
    sim.down("reset")
    sim.power_on()
    sim.wait(3000)
    assert not sim.running and not printed(sim, "loaded")
    assert "hold Reset while" in (paths.MANUAL / "making" / "plugins.md").read_text("utf-8")


def test_light_sleep_goes_on_between_its_calls_and_a_pin_ends_it(running):
    sim = running(ticking(500, "world.life.earn(0, 'a')"), {"plugins/other.py": watching(6)})
    on_cells(sim)
    assert share_asleep(sim) > 0.95
    sim.wait(130)
    sim.drive_pin(6, False)
    sim.wait(5)
    assert sim.interpreter.modules["tama.boot"].app._plugins[1].spare.switches[0].level == 0


@pytest.mark.parametrize("stop", ["pwm.duty_u16(0)", "pwm.deinit()"])
def test_there_is_no_light_sleep_while_its_pwm_runs(running, stop):
    source = "import machine\npwm = machine.PWM(machine.Pin(2))\npwm.freq(50)\npwm.duty_u16(999)\n"
    sim = running(source + on("speed", stop))
    on_cells(sim)
    assert share_asleep(sim) == 0
    sim.press("speed")
    sim.wait(1000)
    assert share_asleep(sim) > 0.9 and not set_aside(sim)


@pytest.mark.parametrize(
    ("statement", "error"),
    [
        *(
            (f"Pin({gpio}, Pin.OUT)", f"GP{gpio} for {name}")
            for name, gpio in pins.STANDARD.items()
        ),
        ("Pin('GP11', Pin.OUT)", "GP11 for feed"),
        ("PWM(9)", "GP9 for buzzer"),
        ("world.watch(13)", "GP13 for speed"),
        ("import machine; machine.Pin(4)", "GP4 for sda"),
        ("Pin(24, Pin.OUT)", "GP24 for power"),
    ],
)
def test_a_pin_that_the_game_uses_is_refused_by_name(running, statement, error):
    sim = running("from machine import PWM, Pin\n" + on("boot", statement) + "on_pin = print")
    assert set_aside(sim) == [("mine.py:4", f"ValueError: the game uses {error}")]
    sim.press("play")
    sim.press("feed")
    assert "fed" in names(sim)


def test_the_pins_that_count_are_those_of_the_boards_own_wiring(folder):
    source = "from machine import Pin\nPin(11, Pin.OUT)\nPin(7, Pin.OUT)"
    with applied(Pack(folder({"plugins/mine.py": source}))):
        sim = StrictSimulator(wiring=pins.STANDARD | {"feed": 7})
    sim.write_file(pins.OVERRIDES_FILE, b"feed = 7")
    sim.boot()
    sim.wait(100)
    sim.power_off()
    assert set_aside(sim) == [("mine.py:3", "ValueError: the game uses GP7 for feed")]


def test_a_day_with_quick_ticks_is_still_leapt_over(running):
    sim = running(ticking(50))
    sim.fast_forward(60 * MINUTE)
    assert 10 < len(printed(sim, "tick")) < 300


@pytest.mark.parametrize(
    ("source", "note"),
    [
        ("def on_evnet(world, event, details): pass", "1: on_evnet .* meant to be on_event"),
        ("\ndef on_tick(world): pass", "2: on_tick is never called; ask for it with world.every"),
        ("def on_pin(world, pin, level): pass", "1: on_pin .* world.watch"),
    ],
)
def test_a_hook_that_would_never_be_called_is_noted(folder, source, note):
    (found,) = Pack(folder({"plugins/mine.py": source})).notes
    assert re.search(rf"mine\.py:{note}", found)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"plugins/a.py": "x = 1\nwhile True:\n    x += 1"}, r"a\.py:2: this loop never ends"),
        ({"plugins/my plugin.py": ""}, "name the file with"),
        ({"plugins/a.txt": ""}, "only .py files belong here"),
        ({"plugins/a.py": "", "screens/plugin_a.py": screen()}, "has taken this name"),
        ({f"plugins/a{n}.py": "" for n in range(plugins.MAX_PLUGINS + 1)}, "the limit is 6"),
        ({f"plugins/a{n}.py": f"x = '{'x' * 4000}'" for n in range(2)}, "the limit is 6,144"),
    ],
)
def test_what_cannot_run_is_refused_with_its_cause(folder, files, message):
    with pytest.raises(UserError, match=message):
        Pack(folder(files))


def test_a_plugin_reads_alike_however_it_was_saved(folder, sim_with):
    source = on("boot", "print('¡olé!')").replace("\n", "\r\n")
    sim = sim_with(folder({"Plugins/Mine.PY": source.encode("utf-16")}))
    sim.boot()
    sim.wait(100)
    assert "¡olé!" in sim.console
