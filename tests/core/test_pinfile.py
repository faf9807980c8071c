import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tama import pinfile, pins
from tama_host.assets import pin_choices
from tama_host.wiring import diagram, tables
from tests.strict import StrictSimulator
from tests.support import names

# In UTF-16, the dagger's and the joiner's bytes look like a space and a line end.
TEXT = "# Año † \u200d mine\r\n\r\nFEED = GP5\r\nlcd-ce:\u00a0gpio 28  # moved\r\n"
MOVED = pins.STANDARD | {"feed": 5, "lcd_ce": 28}
SAVED_AS = {
    "utf-8": TEXT.encode(),
    "with a mark": TEXT.encode("utf-8-sig"),
    "utf-16-le": ("\ufeff" + TEXT).encode("utf-16-le"),
    "utf-16-be": ("\ufeff" + TEXT).encode("utf-16-be"),
    "windows": TEXT.encode("cp1252", "ignore"),
    "old mac": TEXT.replace("\n", "").encode(),
    "utf-16 with no mark": "feed 5\nLCD CE 28".encode("utf-16-le"),
}
MISTAKES = [
    ("feed = 23", "line 1: feed: the Pico has no pin GP23"),
    ("\nfeed = 29", "line 2: feed: the Pico has no pin GP29"),
    ("feed = 12", "feed and play are both on GP12"),
    ("feed = 5\nfeed = 6", "line 2: feed is already on line 1"),
    ("food = 5", "line 1: no wire 'food'; use backlight, buzzer, feed"),
    ("feed", "line 1: write it like feed = 5"),
    ("feed = -5", "line 1: write it like"),
    ("feed = \u22125", "line 1: write it like"),
    ("feed = 1²", "line 1: write it like"),
    ("lcd_clk = 4", "lcd_clk cannot be GP4: use 2, 6,"),
    ("lcd_clk = 26", "lcd_din cannot be GP19 with lcd_clk on GP26: use 11, 15, 27"),
    ("feed = none", "line 1: only backlight, buzzer, light and sound can be none"),
    ("buzzer = no", "line 1: write it like feed = 5, or buzzer = none"),
    ("buzzer = none\nbuzzer = 3", "line 2: buzzer is already on line 1"),
    ("buttons = 5", "line 1: write buttons = 3v3 or gnd"),
    ("screen = sh1106", "line 1: write screen = oled"),
    ("screen = oled\nfeed = 5", "feed and scl are both on GP5"),
    ("screen = oled\nlcd_ce = 2", "line 2: lcd_ce has no use with screen = oled"),
    ("light = 3\nphotoresistor = 26", "line 1: light has no use with photoresistor"),
    ("photoresistor = 14", "line 1: photoresistor cannot be GP14: use 26, 27 or 28"),
    ("sda = 3", "sda cannot be GP3: use an even pin"),
    ("sda = 2", "scl cannot be GP5 with sda on GP2: use 3, 7, 11, 15, 19, 27"),
    ("#" * 4097, "larger than 4096 bytes"),
]


def test_the_standard_map_is_a_valid_one():
    assert pinfile.parse("") == pins.STANDARD


def test_two_wires_can_change_places():
    assert pinfile.parse("feed = 12\nplay = 11") == pins.STANDARD | {"feed": 12, "play": 11}


def test_absent_parts_free_their_pins():
    chosen = pinfile.parse("Buzzer = None\nfeed = 9\nscreen = OLED\nplay = 22\nbuttons = GND")
    kept = {name: pins.STANDARD[name] for name in ("reset", "speed", "light", "sound")}
    assert chosen == kept | {"feed": 9, "play": 22, "sda": 4, "scl": 5}


OTHER_PARTS = ("screen = oled", "sda = 0\nscl = 1", "photoresistor = 26", "buttons = 3.3V")
OTHER_PARTS += ("light = none", "sound = none", "buzzer = none", "backlight = none", "feed = 2")


@settings(max_examples=30)
@given(st.lists(st.sampled_from(OTHER_PARTS), unique=True))
def test_any_build_reaches_the_board_and_the_picture_whole(lines):
    chosen = pinfile.parse("\n".join(lines))
    assert pinfile.parse("\n".join(pin_choices.lines(chosen))) == chosen
    table, picture = tables.wiring_table(chosen), diagram.svg(chosen)
    assert set(re.findall(r"GP(\d+)", table)) == {str(n) for n in chosen.values() if n >= 0}
    for name, wire in (("OLED", "sda"), ("Photoresistor", "photoresistor"), ("Buzzer", "buzzer")):
        assert (name in picture) == (name.lower() in tables.parts_list(chosen).lower())
        assert (name in picture) == (wire in chosen)


@pytest.mark.parametrize("kind", SAVED_AS)
def test_files_as_people_save_them(kind):
    assert pinfile.decode(SAVED_AS[kind]) == MOVED


@pytest.mark.parametrize(("text", "message"), MISTAKES, ids=[message for _, message in MISTAKES])
def test_a_mistake_is_named(text, message):
    with pytest.raises(pinfile.PinError, match=message):
        pinfile.decode(text.encode())


@given(st.sampled_from(["", "feed = ", "lcd_din "]), st.text("0123²٣ gp#") | st.text())
def test_any_text_is_a_working_map_or_a_pin_error(start, rest):
    try:
        chosen = pinfile.parse(start + rest)
    except pinfile.PinError as error:
        assert len(str(error)) < 200
    else:
        assert len(set(chosen.values())) == len(pins.STANDARD)


def test_micropython_reads_them_the_same(micropython):
    files = [*SAVED_AS.values(), *(text.encode() for text, _ in MISTAKES)]
    output = micropython(
        "import json\nfrom tama import pinfile\n"
        f"for data in {files!r}:\n"
        "    try:\n        print(json.dumps(pinfile.decode(data)))\n"
        "    except pinfile.PinError as error:\n        print(error)\n"
    ).splitlines()
    assert [json.loads(line) for line in output[: len(SAVED_AS)]] == [MOVED] * len(SAVED_AS)
    for line, (_, message) in zip(output[len(SAVED_AS) :], MISTAKES, strict=True):
        assert message in line


def test_the_firmware_follows_pins_txt_for_every_wire():
    wiring = dict(zip(pins.STANDARD, (26, 27, 28, 0, 1, 2, 3, 4, 5, 6, 7, 8, 16), strict=True))
    sim = StrictSimulator(wiring=wiring)
    text = "".join(f"{name} = {gpio}\n" for name, gpio in wiring.items())
    sim.write_file(pins.OVERRIDES_FILE, text.encode("utf-16"))
    sim.fit_microphone(True)
    sim.boot()
    for button in ("feed", "play", "speed"):
        sim.press(button)
    assert sim.backlight
    assert not sim.screen().blank
    for sense in (sim.light, sim.sound):
        sim.fast_forward(100_000)
        sense(True)
        sim.wait(6000)
        sense(False)
    sim.press("reset", 2100)
    sim.power_off()
    sim.check()
    assert {"fed", "played", "speed", "reset"} <= set(names(sim))
    assert [e["cause"] for e in sim.events if e["event"] == "woke"] == ["light", "sound"]


def test_a_bad_file_is_named_and_the_standard_pins_still_work(sim):
    sim.write_file(pins.OVERRIDES_FILE, b"feed = 12")
    sim.boot()
    assert "pins.txt: feed and play are both on GP12" in sim.console
    assert sim.screen_name == "notice"
    assert not sim.screen().blank
