"""The page as its visitor meets it."""

import json

UPRIGHT = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
_STEP_MS, _MOST_STEPS = 50, 200


def events(page, *kinds):
    """Those that the kept pet has printed on the console."""
    page.evaluate("0")  # lets the lines arrive
    printed = [json.loads(line) for line in page.lines if line.startswith('{"event"')]
    return [event for event in printed if event["event"] in kinds]


def until(page, code):
    """Waits until a piece of JavaScript is true."""
    if not page.stepped:
        page.wait_for_function(f"() => {code}", polling=20)
        return
    for _ in range(_MOST_STEPS):
        if page.evaluate(code):
            return
        page.clock.run_for(_STEP_MS)
    raise AssertionError(f"never true: {code}")


def until_firmware(page, expression):
    until(page, f"main.pico.evaluate({json.dumps(expression)})")


def until_screen(page, name):
    until_firmware(page, f"type(app.scene).__name__ == {name!r}")


def until_pressed(page, *buttons):
    """Waits until the firmware's pins, and the caps that are drawn, have just these down."""
    wires = "__import__('sys').modules['machine'].wire"
    low = f"[b for b in ('reset', 'feed', 'play', 'speed') if not {wires}(b).level()]"
    until_firmware(page, f"{low} == {list(buttons)}")
    assert page.eval_on_selector_all(".down", "all => all.map((e) => e.id)") == list(buttons)


def open_screen(page, name):
    """Without the walk through the menu."""
    code = f"world.open({name!r}) or __import__('asyncio').interrupt()"
    page.evaluate("(code) => { main.pico.evaluate(code); main.pico.save() }", code)
    until_firmware(page, f"type(app.scene).__name__ == {name.title().replace('Pet', 'Home')!r}")


def press(page, *keys):
    """In a stepped page, with time for each to be answered."""
    for key in keys:
        page.keyboard.press(key)
        page.clock.run_for(500)


def in_view(page, selector):
    box = page.locator(selector).bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= page.viewport_size["height"]
