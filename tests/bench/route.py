"""The tour of every screen, on which memory is measured. It works on any `Device`."""

from collections.abc import Iterator
from typing import Any

from tama import savefile
from tama.games.office import record
from tama.pet import guestbook
from tama_host.device import Device
from tama_host.navigation import go_to, menu_screens, wait_for_screen
from tests.bench.figure import Figure
from tests.scenes.office.support import job_in
from tests.support import HOUR, state

GAMES = ("numbers", "office")
PACK_SCREEN = "pomodoro"  # the starter pack's

# A grown pet that has met every form, owns everything and wears a hat: the most to hold and draw.
_KEEPS = state()["keeps"] | {"owned": 0x3FFF, "hat": 6, "dances": 4, "met": 0x7FF, "found": 0xFFF}
_KEEPS |= {"coins": 50, "days": 2}  # so that it can share a treat, and a friend drops in
ADULT: dict[str, Any] = {
    "pet": {"age_days": 4, "age_ms": HOUR},
    "form": "star",
    "keeps": _KEEPS,
    "friends": guestbook.as_text(
        [(guestbook.card(n, "chief", 4, 6), "Mariposa", n) for n in range(1, 7)]
    ),
    "lit_once": True,
}
LARGEST_GAMES = {
    "numbers": {"round": 60, "score": 30_000, "best_round": 60, "best_score": 30_000},
    "office": {"job": record.pack(job_in("3-3", hours=30)), "learned": -1},
}

# What to press on a screen, and how long to wait after each press.
_PRESSES = {
    "status": (["speed"] * 4, 100),
    "album": (["play", "speed", "reset", "speed", "play", "speed"], 200),
    # From the guest book, through a visit to the offer of a treat, which is shared.
    "friends": (["speed", "speed", *["play"] * 7, "speed", "play"], 400),
    "pet": (["feed"], 2500),
    "numbers": (["play"], 2700),
    "office": (["play", "speed", "play"], 900),
}
_ELSEWHERE = (["speed"], 200)


def run_on_batteries(device: Device) -> None:
    """Pull the cable, so that the batteries' code loads. The tour needs it back for the events."""
    device.usb(False)
    device.wait(3000)
    device.usb(True)
    device.wait(1000)


def tours(device: Device, pack: bool = False) -> Iterator[str]:
    """Use each screen, in two rounds, and yield its name while it is open. Needs a clock chip."""
    # MicroPython keeps every qstr that it has loaded, so the screens that need most come last.
    names = ["cells", "clock", *[PACK_SCREEN] * pack]
    names += sorted(menu_screens(), key=lambda name: name in GAMES)
    names += ["shop", "status", "pet"]  # the largest that may load beside the pet's screen
    for name in names * 2:
        try:
            visit(device, name)
        except TimeoutError:  # a save that meets a full heap opens the menu again, at its top
            assert savefile.decode(device.read_file(savefile.SAVE)).get("out_of_memory")
            visit(device, name)
        yield name
    device.wait(8000)  # until it has told its wish
    visit(device, "pet")
    yield "pet, as a friend drops in"


def visit(device: Device, name: str) -> None:
    if name == PACK_SCREEN:  # this computer's registry does not know it, but it is last in the menu
        go_to(device, "menu")
        device.press("feed")
        device.press("play")
        wait_for_screen(device, name)
    else:
        go_to(device, name)
    buttons, pause_ms = _PRESSES.get(name, _ELSEWHERE)
    for button in buttons:
        device.press(button)
        device.wait(pause_ms)


def memory_figures(how: str, free_kb: list[tuple[float, str]], qstrs: int) -> list[Figure]:
    least_kb, screen = min(free_kb)
    return [
        Figure(
            f"Least free heap on the tours, {how} (worst: {screen})", least_kb, "KB", 66, 90, True
        ),
        Figure(f"qstrs after the tours, {how}", qstrs, "", 2400, 2000),
    ]


def troubles(device: Device) -> int:
    """Crashes, and spells of failing saves."""
    return sum(
        event["event"] == "crash" or (event["event"] == "unsaved" and event["on"])
        for event in device.events
    )
