"""The game on an OLED, whose bus is less than half as fast as the Nokia panel's."""

from tama import pins
from tests.bench.figure import Figure
from tests.bench.probe import Probe
from tests.bench.route import ADULT

_MARK_PIN = 16
_MAIN = f"""
from machine import Pin
from tama.boot import main
from tama_drivers.oled import OLED

def taken_up(oled, on, high=True, real=OLED.backlight, mark=Pin({_MARK_PIN}, Pin.OUT)):
    mark.toggle()
    real(oled, on, high)

OLED.backlight = taken_up  # the first thing that a press does
main()
"""


def press_ms(probe: Probe, button: str) -> float:
    """From an edge that comes as another transfer begins, to the answer's first changed pixel."""
    chip, oled = probe.chip, probe.chip.oled
    before = oled.bytes_received
    if not probe._wait_for(lambda: oled.bytes_received != before, 1600):
        raise AssertionError("nothing was sent to the OLED")
    started_ms, shown = chip.now_ms, []
    remove = probe._mcu.gpio[_MARK_PIN].add_listener(lambda *_: shown.append(bytes(oled.ram)))
    chip.down(button)
    if not probe._wait_for(lambda: bool(shown) and oled.ram != shown[0], 1000):
        raise AssertionError(f"{button} changed nothing on the screen {chip.screen_name}")
    taken_ms = chip.now_ms - started_ms
    remove()
    chip.wait(40)
    chip.up(button)
    return taken_ms


def figures() -> list[Figure]:
    probe = Probe(
        **ADULT,
        files={"/main.py": _MAIN.encode(), pins.OVERRIDES_FILE: b"screen = oled"},
    )
    chip = probe.chip
    chip.fit_display("ssd1306")  # late, as a loose wire would have it
    chip.wait(5000)
    allocated = probe.allocated_bytes(3000)
    latencies = []
    for button in ("feed", "play"):
        chip.light(False)
        chip.wait(700)
        probe.settle()
        chip.light(True)  # dawn is the heaviest frame
        latencies.append(press_ms(probe, button))
        chip.wait(2000)  # past the save
    chip.press("speed", 900)
    chip.wait(500)
    for _ in range(2):
        chip.press("speed")
        chip.wait(200)
        probe.settle()
        chip.down("feed")  # the menu scrolls, so the whole picture is on its way
        latencies.append(press_ms(probe, "speed"))
        chip.up("feed")
        chip.wait(100)
    return [
        Figure("OLED: button edge to first changed pixel, worst", max(latencies), "ms", 30, 15),
        Figure("OLED: heap taken by idle frames", allocated, "bytes", 0, 0),
    ]
