"""How soon the device answers: at power-up and to a press that stays on its screen."""

from collections.abc import Callable
from functools import partial

from tama import savefile
from tama_host.chip import ChipDevice
from tama_host.navigation import go_to, menu_screens
from tests.bench.figure import Figure
from tests.bench.idle import BASELINE, baseline_probe
from tests.bench.probe import Probe, fit_parts
from tests.bench.route import ADULT, GAMES
from tests.chips import installed_chip
from tests.support import state

_PAGED = ("menu", "status", "settings")


def start_up_ms(
    files: dict[str, bytes], fit: Callable[[ChipDevice], object] = lambda chip: None
) -> tuple[float, float]:
    """Until any picture, and until the pet has wholly taken the logo's place."""
    chip = installed_chip({savefile.SAVE: savefile.encode(state(**ADULT)), **files})
    fit(chip)
    chip.power_on()
    while chip.screen().blank:
        chip.wait(2)
    first_ms = chip.now_ms
    chip.wait(50)
    logo = chip.screen()
    while chip.screen() == logo or not chip.lcd._ce:
        chip.wait(2)
    return first_ms, chip.now_ms


def figures(files: dict[str, bytes] | None = None) -> list[Figure]:
    files = files or {}
    first_ms, pet_ms = start_up_ms(files)
    baseline = baseline_probe()
    baseline.chip.wait(200)

    probe = Probe(files=files, **ADULT)
    chip, latency_ms = probe.chip, partial(probe.press_latency_ms, dawn=True)
    home, menus = [], []
    chip.wait(1000)
    for button in ("feed", "play", "feed", "feed", "speed", "speed", "reset", "reset"):
        home.append(latency_ms(button))
        chip.wait(2000)  # past the save
    chip.press("feed")
    stall_ms = probe.longest_busy_ms(4000)
    for name in ("menu", *menu_screens()):
        if name not in (*GAMES, "memorial"):  # which is empty
            go_to(chip, name)
            chip.wait(1000)
            if name == "duet":  # a game, in which only Play does anything
                duet_ms = latency_ms("play")
            else:
                menus += [latency_ms("speed") for _ in range(5 if name in _PAGED else 2)]

    return [
        Figure("Button edge to first changed pixel, pet screen, worst", max(home), "ms", 15, 5,
               baseline=max(baseline.press_latency_ms(button) for button in ("feed", "play"))),
        Figure("The same in the menu and its screens, worst", max(menus), "ms", 15, 5),
        Figure("The same, starting a duet", duet_ms, "ms", 50),
        Figure("Longest wait after Feed, for a save or for what the pet tells", stall_ms, "ms"),
        Figure("Power-up to first picture", first_ms / 1000, "s", 1, 0.3,
               baseline=start_up_ms({"/main.py": BASELINE})[0] / 1000),
        Figure("Power-up to the pet", pet_ms / 1000, "s", 1.2, 0.5),
        Figure("The same with a clock chip", start_up_ms(files, fit_parts)[1] / 1000, "s", 1.2),
    ]  # fmt: skip
