"""The breadboard's steps, traced through the breadboard's metal strips."""

import re
from xml.etree import ElementTree

import pytest

from tama import firstrun, pins
from tama_host.wiring import parts, steps
from tama_host.wiring.cards import cards
from tama_host.wiring.steps import STEPS

ITEMS = [item for step in STEPS for item in step.items]


def strip(hole):
    """Five holes of a row are joined. So is each half of a rail: some are cut in the middle."""
    column, row = hole[0], int(hole[1:])
    if column in "+-":
        assert 3 <= row <= 61 and row % 6 != 2, f"there is no hole {hole}"
        return column, row > 32
    assert column in "abcdefghij" and 1 <= row <= 63, f"there is no hole {hole}"
    return column < "f", row


def legs(item):
    """Each hole that an item takes, with the name of what is in it."""
    if item.kind == steps.PICO:
        first, twentieth, twenty_first, last = item.holes
        assert int(twentieth[1:]) - int(first[1:]) == 19 and first[1:] == last[1:]
        assert steps.position(last)[0] - steps.position(first)[0] == 7  # the Pico's 0.7 inch
        holes = [f"{first[0]}{int(first[1:]) + n}" for n in range(20)]
        holes += [f"{last[0]}{int(twenty_first[1:]) - n}" for n in range(20)]
        return dict(zip(holes, parts.HEADER, strict=True))
    if item.kind == steps.LEAD:
        return {item.holes[0]: f"{item.part.name} {item.label}"}
    if item.kind == steps.BUTTON:  # the legs of one row are joined inside it
        top = min(hole[1:] for hole in item.holes)
        return {hole: f"{item.part.name} {'AB'[hole[1:] != top]}" for hole in item.holes}
    if item.kind == steps.BUZZER:
        return dict(zip(item.holes, ("Buzzer +", "Buzzer -"), strict=True))
    if item.kind == steps.RESISTOR:
        return {hole: f"resistor {item.holes[0]} leg {n}" for n, hole in enumerate(item.holes)}
    return dict.fromkeys(item.holes, item.holes)  # a wire, which has no name


def nets(items):
    """The sets of names that are joined. All the Pico's GND pins are one name."""
    joined = []
    for item in items:
        for hole, name in legs(item).items():
            net = {strip(hole), name}
            touched = [other for other in joined if other & net]
            joined = [other for other in joined if not other & net] + [net.union(*touched)]
    named = [frozenset(name for name in net if isinstance(name, str)) for net in joined]
    return {net for net in named if len(net) > 1}


def wanted(wiring):
    """The nets of the pin map, with the resistors in the order of the steps."""
    resistors = (item for item in ITEMS if item.kind == steps.RESISTOR)
    power, ground, signals = {"3V3"}, {"GND"}, []
    for name, wire in parts.wires_of(wiring).items():
        part, pin, is_button = wire.part, f"GP{wiring[name]}", name in pins.BUTTONS
        end = f"{part.name} {'A' if is_button else wire.label}"
        ground.add(f"{part.name} {'B' if is_button else part.ground}")
        if part.power:
            power.add(f"{part.name} {part.power}")
        if wire.resistor:
            near, far = legs(next(resistors)).values()
            signals += [{pin, near}, {far, end}]
        else:
            signals.append({pin, end})
    return set(map(frozenset, (power, ground, *signals)))


def test_the_holes_make_the_nets_of_the_pin_map_and_no_others():
    assert nets(ITEMS) == wanted(pins.STANDARD)
    assert nets(ITEMS) != wanted(pins.STANDARD | {"feed": 12, "play": 11})


@pytest.mark.parametrize("done", range(1, len(STEPS)))
def test_each_step_finishes_what_it_adds(done):
    items = [item for step in STEPS[:done] for item in step.items]
    fitted = {name for item in items for name in legs(item).values()}
    expected = {net & fitted for net in wanted(pins.STANDARD)}
    assert nets(items) == {net for net in expected if len(net) > 1}
    assert frozenset({"GP13", "Speed button A"}) in nets(items)  # it starts the wiring check


def test_no_hole_is_taken_twice_or_covered():
    holes = [hole for item in ITEMS for hole in legs(item)]
    assert len(holes) == len(set(holes))
    [buzzer] = [item for item in ITEMS if item.kind == steps.BUZZER]
    (across, first), (_, last) = map(steps.position, buzzer.holes)
    for item in ITEMS[1:]:
        for x, row in map(steps.position, item.holes):
            assert row > 21 or abs(x) > 5  # a whole column away from the Pico
            from_buzzer_mm = 2.54 * abs(complex(x - across, row - (first + last) / 2))
            assert item is buzzer or from_buzzer_mm > 7.5


def test_the_parts_list_has_enough_of_everything():
    bought = {part.split(",")[-1].strip(): count for count, part in parts.SHOPPING}
    kinds = [item.kind for item in ITEMS]
    assert bought["pin to pin"] >= kinds.count(steps.JUMPER)
    assert bought["pin to socket"] >= kinds.count(steps.LEAD)
    assert bought["push buttons"] == kinds.count(steps.BUTTON)


@pytest.mark.parametrize("language", ["en", "es"])
def test_each_card_names_its_holes_and_marks_them_on_the_board(language):
    for step, card in zip(STEPS, cards(language), strict=True):
        root = ElementTree.fromstring(card.svg)
        texts = {e.text: (float(e.get("x")), float(e.get("y"))) for e in root.findall("{*}text")}
        holes = [hole for item in step.items for hole in item.holes]
        assert set(holes) <= set(re.split(r"[ ,]+", " ".join(texts)))
        marks = [
            (float(e.get("cx")), float(e.get("cy")))
            for e in root.findall("{*}circle[@fill='white']")
        ]
        pitch = (texts["10"][1] - texts["5"][1]) / 5
        for hole, (x, y) in zip(holes, marks, strict=True):
            assert 5 + round((y - texts["5"][1]) / pitch) == int(hole[1:])
            assert hole[0] in "+-" or x == texts[hole[0]][0]
        assert ("Unplug USB" in card.text) == (language == "en")


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_checks_happen_as_the_cards_say_on_a_new_board(sim, language):
    def quoted(step):
        return re.findall(r'["«](.+?)["»]', cards(language)[step - 1].text)

    sim.write_file(firstrun.FILE, firstrun.encode(language=language))
    sim.light(True)
    sim.down("speed")
    sim.boot()
    sim.up("speed")
    lights = set()
    for _ in range(6):
        sim.wait(100)
        lights.add(sim.led)
    assert sim.screen_name == "wiring" and lights == {False, True}
    sweep = sim.screen()
    sim.press("speed")
    assert sim.screen() != sweep and set(sim.screen().text().split()[0]) == {"#"}
    sim.press("play")
    asks, praises = quoted(3)
    assert sim.shows(asks)
    for button in pins.BUTTONS:
        sim.press(button)
    sim.wait(300)
    assert sim.shows(praises)
    sim.wait(1500)
    assert sim.shows(*quoted(4))

    sim.press("play")
    sim.light(False)
    sim.wait(500)
    sim.press("play")
    sim.light(True)
    sim.press("play")
    sim.wait(20_000)
    assert sim.screen_name != "wiring"
    tones = []
    sim.board.on_tone = lambda *tone: tones.append(tone)
    sim.press("feed")
    sim.wait(1000)
    assert tones
