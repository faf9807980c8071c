import itertools
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tama import pinfile, pins
from tama_host import paths
from tama_host.cli import main
from tama_host.wiring import diagram, manual, parts

GPIOS = [*range(23), 26, 27, 28]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_manual_is_current():
    assert main(["wiring", "--check"]) == 0


def test_a_moved_pin_makes_the_manual_stale(monkeypatch, capsys):
    monkeypatch.setitem(pins.STANDARD, "feed", 5)
    assert main(["wiring", "--check"]) == 1
    assert f"{manual.PICTURE} and {manual.PAGE}" in capsys.readouterr().err


def test_the_header_is_the_picos():
    numbers = [1, 2, 4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 17, 19, 20]
    numbers += [21, 22, 24, 25, 26, 27, 29, 31, 32, 34]
    assert [parts.pin_number(gpio) for gpio in GPIOS] == numbers
    assert (parts.HEADER[parts.POWER_PIN - 1], parts.HEADER[parts.GROUND_PIN - 1]) == ("3V3", "GND")
    assert parts.WIRES.keys() == pins.STANDARD.keys()


@settings(max_examples=40)
@given(st.permutations(GPIOS))
def test_any_pin_map_draws_each_wire_from_its_pin_to_its_part(gpios):
    wiring = dict(zip(pins.STANDARD, gpios, strict=False))
    root = ElementTree.fromstring(diagram.svg(wiring))
    texts = [(e.text, float(e.get("x")), float(e.get("y"))) for e in root.findall("{*}text")]
    boxes = {
        e: [float(e.get(name, 0)) for name in ("x", "y", "width", "height")]
        for e in root.findall("{*}rect")
    }

    def inside(box, x, y):
        return box[0] <= x <= box[0] + box[2] and box[1] <= y <= box[1] + box[3]

    cards = set()
    for name, gpio in wiring.items():
        wire = parts.WIRES[name]
        _, pin_x, pin_y = next(text for text in texts if text[0] == f"GP{gpio}")
        lines = root.findall(f"{{*}}polyline[@stroke='{wire.colour}']")
        ends = [tuple(map(float, line.get("points").split()[1].split(","))) for line in lines]
        [end] = [(x, y) for x, y in ends if abs(y - pin_y) < 10 and abs(x - pin_x) < 250]
        [card] = [e for e in boxes if e.get("fill") == wire.part.colour and inside(boxes[e], *end)]
        written = [text for text in texts if inside(boxes[card], *text[1:])]
        assert any(wire.part.name.lower() in words.lower() for words, _, _ in written)
        assert any(w == wire.label.split()[0] and abs(y - end[1]) < 10 for w, _, y in written)
        cards.add(tuple(boxes[card]))
    for one, other in itertools.combinations(sorted(cards), 2):
        assert one[0] != other[0] or one[1] + one[3] < other[1]
    assert [text[0] for text in texts].count("VCC") == 4  # with the clock chip's


@pytest.mark.parametrize(
    "own_pins",
    ["", "screen = oled\nbuttons = 3v3\nsensor_power = 8", "photoresistor = 26\nlcd_ce = 5"],
)
def test_the_spanish_picture_has_no_english_in_it(own_pins):
    english, spanish = (
        set(re.findall(r"\b[A-Z]?[a-z]{3,}\b", " ".join(ElementTree.fromstring(svg).itertext())))
        for svg in (diagram.svg(pinfile.parse(own_pins), code) for code in ("en", "es"))
    )
    both = {"tama", "Pico", "Reset", "Schottky", "Sensor", "Transistor", "transistor", "sensor"}
    both |= {"base", "cable", "diagonal", "ohm", "pin", "pins", "txt", "sda", "scl"}
    assert english & spanish <= both
    assert {"Nunca", "diodo", "desconecta"} <= spanish


def test_own_pins_reach_the_table_and_the_picture_but_not_the_manual(folder, capsys):
    (folder / "pins.txt").write_text("Feed = GP28\r\n", encoding="utf-16")
    assert main(["wiring", "--pins", "pins.txt", "--check"]) == 1
    assert main(["wiring", "--pins", "pins.txt"]) == 0
    assert "|Feedbutton|oneleg|GP28|34|" in capsys.readouterr().out.replace(" ", "")
    assert (folder / "wiring.svg").read_text() == diagram.svg(pins.STANDARD | {"feed": 28})
    assert main(["wiring", "--pins", "pins.txt", "--check"]) == 0
    assert main(["wiring", "--out", "wiring.svg", "--check"]) == 1
    assert main(["wiring", "--check"]) == 0


def printed_rows(folder, capsys, pins_text):
    (folder / "pins.txt").write_text(pins_text)
    assert main(["wiring", "--pins", "pins.txt"]) == 0
    return capsys.readouterr().out.replace(" ", ""), (folder / "wiring.svg").read_text()


def test_the_optional_parts_go_on_pins_that_are_free(folder, capsys):
    rows, picture = printed_rows(folder, capsys, "screen = oled\nsda = 6\nscl = 7\nfeed = 8")
    assert "|Clockchip|SDA|GP6,pin9|" in rows
    assert "|Cells|+|VSYS,pin39|viaaSchottkydiode" in rows
    assert "|Sensorswitch|base|GP0,pin1|" in rows
    assert all(words in picture for words in ("GP6, pin 9", "1N5817", "sensor_power = 0"))
    assert "|Clockchip|SDA|sdainpins.txt|" in printed_rows(folder, capsys, "feed = 5")[0]


def test_switched_sensors_are_taken_off_the_ground_rail(folder, capsys):
    rows, picture = printed_rows(folder, capsys, "sensor_power = 16")
    assert "|Transistor|base|GP16|21|via4.7kohm|sensor_power|" in rows
    assert "|Soundsensor|GND|||tothetransistor'scollector||" in rows
    assert picture.count("GND to the transistor") == 2


def test_an_install_writes_here_but_not_over_another_picture(folder, monkeypatch, capsys):
    monkeypatch.setattr(paths, "IN_CHECKOUT", False)
    assert main(["wiring"]) == 0
    assert (folder / "wiring.svg").read_text() == diagram.svg(pins.STANDARD)
    (folder / "wiring.svg").write_text("<svg>mine</svg>")
    assert main(["wiring"]) == main(["wiring", "--out", "wiring.svg"]) == 1
    assert "is not as tama wrote it" in capsys.readouterr().err
    assert (folder / "wiring.svg").read_text() == "<svg>mine</svg>"


def test_the_steps_come_in_spanish_and_only_for_the_standard_pins(folder, capsys):
    assert (
        "only for the standard pins".replace(" ", "") in printed_rows(folder, capsys, "feed=5")[0]
    )
    assert [path.name for path in folder.glob("*.svg")] == ["wiring.svg"]
    assert main(["wiring", "--language", "ES"]) == 0
    assert "wiring-step-1.svg to wiring-step-5.svg" in capsys.readouterr().out
    pictures = [path.read_text("utf-8").lower() for path in folder.glob("*.svg")]
    assert len(pictures) == 6 and all("desconecta el usb" in picture for picture in pictures)


def test_one_edited_step_stops_every_picture_from_being_replaced(folder, capsys):
    assert main(["wiring", "--out", "mine.svg"]) == 0
    step = folder / "mine-step-4.svg"
    step.write_bytes(step.read_bytes().replace(b"The sensors", b"Our sensors"))
    before = {path: path.read_bytes() for path in folder.glob("*.svg")}
    assert main(["wiring", "--out", "mine.svg", "--language", "es"]) == 1
    assert "mine-step-4.svg is not as tama wrote it" in capsys.readouterr().err
    assert {path: path.read_bytes() for path in folder.glob("*.svg")} == before


def test_a_class_gets_quantities_and_words_to_search_for(capsys):
    assert main(["wiring", "--builds", "12", "--out", "class.svg"]) == 0
    lines = re.findall(r'^- (\d+) x (.+): search for "(.+)"$', capsys.readouterr().out, re.M)
    assert [(int(n), part) for n, part, _ in lines] == [(12 * n, p) for n, p in parts.SHOPPING]
    assert ("48", "push buttons", "6x6 tactile switch") in lines


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--builds", "0"], "--builds must be from 1 to 1000"),
        (["--pins", "pins.txt"], "pins.txt: feed and play are both on GP12"),
        (["--pins", "absent.txt"], "cannot read absent.txt"),
        (["--out", "pins.txt"], "must end in .svg"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(folder, capsys, options, cause):
    (folder / "pins.txt").write_text("feed = 12")
    assert main(["wiring", *options]) == 1
    assert cause in capsys.readouterr().err
    assert [path.read_text() for path in folder.iterdir()] == ["feed = 12"]
