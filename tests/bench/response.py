"""How soon the device answers: at power-up and to a press. Also the heap of each screen."""

from functools import partial

from tama import savefile
from tama_host.navigation import menu_screens, open_screen, wait_for_screen
from tests.bench.figure import Figure
from tests.bench.idle import ADULT, BASELINE, baseline_probe
from tests.bench.probe import GAMES, Probe
from tests.chips import installed_chip
from tests.support import state


def start_up_ms(files: dict[str, bytes]) -> tuple[float, float]:
    """Until any picture, and until the pet screen has said that it is there."""
    chip = installed_chip({savefile.SAVE: savefile.encode(state(**ADULT)), **files})
    chip.power_on()
    while chip.screen().blank:
        chip.wait(2)
    first_ms = chip.now_ms
    while not chip.events:
        chip.wait(2)
    return first_ms, chip.now_ms


def figures() -> list[Figure]:
    first_ms, pet_ms = start_up_ms({})
    baseline = baseline_probe()
    baseline.chip.wait(200)

    probe = Probe(**ADULT)
    chip, latency_ms = probe.chip, partial(probe.press_latency_ms, dawn=True)
    probe.visit_screens()
    home, menus, heap = [], [], [probe.free_heap_kb()]
    for button in ("feed", "play", "feed", "feed", "speed", "speed", "reset", "reset"):
        home.append(latency_ms(button))
        chip.wait(2000)  # past the save
    open_screen(chip, "menu")
    for name in menu_screens():
        if name not in GAMES:
            menus.append(latency_ms("play"))
            wait_for_screen(chip, name)
            chip.wait(200)
            heap.append(probe.free_heap_kb())
            if name != "memorial":  # which is empty
                menus += [latency_ms("speed"), latency_ms("speed")]
                chip.wait(1000)
            if name == "wiring":  # now on the page where Reset is ticked off and is not Back
                chip.press("feed", 800)
            menus.append(latency_ms("reset"))
            wait_for_screen(chip, "menu")
        menus.append(latency_ms("speed"))
    menus.append(latency_ms("reset"))

    return [
        Figure("Button edge to first changed pixel, pet screen, worst", max(home), "ms", 15, 5,
               baseline=max(baseline.press_latency_ms(button) for button in ("feed", "play"))),
        Figure("The same in the menu and its screens, worst", max(menus), "ms", 15, 5),
        Figure("Power-up to first picture", first_ms / 1000, "s", 1, 0.3,
               baseline=start_up_ms({"/main.py": BASELINE})[0] / 1000),
        Figure("Power-up to the pet", pet_ms / 1000, "s"),
        Figure("Free heap on the pet screen", heap[0], "KB", 100, 150, True,
               baseline.free_heap_kb()),
        Figure("Free heap in the menu's screens, games aside, least", min(heap[1:]), "KB", 100, 150,
               True),
    ]  # fmt: skip
