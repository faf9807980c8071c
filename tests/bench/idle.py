"""The pet screen left alone, beside a loop that polls and sends everything 20 times a second."""

from tama_host.navigation import open_screen
from tests.bench.figure import Figure
from tests.bench.probe import Probe
from tests.bench.route import ADULT

# The same firmware's pet screen, with nothing cached by the LCD driver and no interrupts.
BASELINE = b"""# tama: baseline
import time
from tama import pins
from tama.board import Board
from tama.gfx.canvas import Canvas
from tama.scenes.pet import SCENE
from tama.storage import Storage
from tama.world import World

board = Board(pins.STANDARD)
lcd, world = board.lcd, World(lambda event, extra: scene.event(event))
world.restore(Storage().load())
canvas, scene, was_down = Canvas(lcd.buffer), SCENE(world), [False] * 4
print('{"event": "screen", "name": "pet"}')
last = time.ticks_ms()
while True:
    now = time.ticks_ms()
    world.light, world.sound = board.is_down("light"), board.is_down("sound")
    world.life.pet.set_light(world.light)
    world.life.advance(time.ticks_diff(now, last))
    scene.update(time.ticks_diff(now, last))
    last = now
    for index in range(4):
        down = board.is_down(pins.BUTTONS[index])
        if down and not was_down[index]:
            lcd.backlight(True, True)
            scene.press(index)
        elif was_down[index] and not down:
            scene.release(index, True)
        was_down[index] = down
    canvas.clear()
    scene.draw(canvas)
    lcd._ce(0)
    lcd._move_to(0, 0)
    lcd._write(lcd.buffer)
    lcd._finish()
    time.sleep_ms(max(0, 50 - time.ticks_diff(time.ticks_ms(), now)))
"""

SETTLE_MS = 2500
WATCH_MS = 20_000


def baseline_probe() -> Probe:
    return Probe(files={"/main.py": BASELINE}, **ADULT)


def figures() -> list[Figure]:
    baseline = baseline_probe()
    baseline.chip.wait(200)
    baseline_busy = baseline.busy_percent(1000)
    baseline_bytes = baseline.chip.lcd.bytes_received
    baseline.chip.wait(1000)
    baseline_bytes = (baseline.chip.lcd.bytes_received - baseline_bytes) / 20
    baseline_heap = baseline.allocated_bytes(500)

    probe, busy, rates, allocated = Probe(**ADULT), [], [], []
    chip = probe.chip
    for day_hours in (24, 12, 3, 1):
        for lit in (True, False):
            chip.light(lit)
            # At the faster speeds it falls asleep in the dark, and then saves.
            chip.wait(SETTLE_MS if lit or day_hours > 3 else 180_000 * day_hours / 24 + 5000)
            busy.append(probe.busy_percent(WATCH_MS))
            rates.append(probe.frames_per_second(5000))
            allocated.append(probe.allocated_bytes(5000))
        chip.light(True)
        if day_hours > 1:
            chip.press("speed")
        chip.wait(6000)
    chip.sound(True, 4000)
    chip.wait(SETTLE_MS)
    noisy = probe.busy_percent(10_000)
    allocated.append(probe.allocated_bytes(3000))
    baseline.chip.sound(True, 4000)

    return [
        Figure("CPU busy, pet animating, worst of lit or dark at each day length",
               max(busy), "%", 1.2, 0.5, baseline=baseline_busy),
        Figure("Frames a second that changed meanwhile, fewest", min(rates), "", 2, 2, True),
        Figure("CPU busy under continuous 4 kHz noise", noisy, "%", 4, 2,
               baseline=baseline.busy_percent(1000)),
        Figure("Heap allocated by idle frames", max(allocated), "bytes", 0, 0,
               baseline=baseline_heap),
        Figure("LCD bytes for a frame that did not change", unchanged_frame_bytes(probe), "bytes",
               0, 0, baseline=baseline_bytes),
    ]  # fmt: skip


def unchanged_frame_bytes(probe: Probe) -> float:
    """Settings draws the same frame every second. All that is not a refresh counts."""
    chip, refresh_bytes = probe.chip, 6 + 2 + 84 + 2
    chip.sound(False)
    open_screen(chip, "settings")
    chip.wait(SETTLE_MS)
    times_ms: list[float] = []
    chip.on_lcd_byte = lambda: times_ms.append(chip.now_ms)
    chip.wait(10_000)
    chip.on_lcd_byte = None
    bursts = [0]
    for before, after in zip([times_ms[0], *times_ms], times_ms, strict=False):
        if after - before > 100:
            bursts.append(0)
        bursts[-1] += 1
    return max(abs(count - refresh_bytes) for count in bursts)
