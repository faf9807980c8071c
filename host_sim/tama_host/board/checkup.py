"""The checks of `tama doctor`. Each yields its findings as it makes them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tama import VERSION, pinfile, pins, settings
from tama.boards import SLEEPS_FROM
from tama_drivers import ds3231
from tama_host import build, paths
from tama_host.assets import pin_choices
from tama_host.board import fitted, history, inputs, install, packs, rtc, saves
from tama_host.board.link import Board, BoardError
from tama_host.errors import UserError
from tama_host.output import written
from tama_host.pack import applied
from tama_host.portable.identity import Identity

CRASH_LOG = "/data/crash.log"

_LOW_SPACE_BYTES = 64 * 1024
_LOG_BYTES = 8192


@dataclass(frozen=True)
class Finding:
    """A `fault` keeps the pet from working as it should; other advice is only a hint."""

    topic: str
    text: str
    advice: str = ""
    fault: bool = False


def examine(board: Board, seconds: int) -> Iterator[Finding]:
    """Everything, with the inputs watched for `seconds`."""
    identity = board.identity
    objection = identity.objection()
    yield Finding("Board", f"{identity.machine} on {board.port}")
    yield Finding("MicroPython", identity.release, objection or "", bool(objection))
    if objection:
        return
    yield from _firmware(board)
    yield from _history(board)
    yield _space(board)
    found = saves.found_in(saves.BoardHome(board))
    yield from _pet(found)
    wiring, finding = _pins(board)
    yield finding
    if "sensor_power" in wiring:
        fitted.power_sensors(board, wiring["sensor_power"])
    yield from _parts(board, wiring)
    yield _clock(board)
    yield from _cells(identity, found[-1].state if found else None)
    yield from _crashes(board)
    yield from _inputs(board, wiring, seconds)


def _firmware(board: Board) -> Iterator[Finding]:
    if complaint := install.shadowing(board):
        yield Finding("Firmware", "hidden", complaint, fault=True)
        return
    present = {path: digest for path, digest in install.installed(board).items() if digest}
    if not present.keys() - {build.MAIN}:
        yield Finding("Firmware", "not installed", "run `tama flash`", fault=True)
        return
    if _is_bundle_damaged(board, present):
        yield Finding("Firmware", f"{build.BUNDLE} is damaged", "run `tama flash`", fault=True)
        return
    try:
        version = board.run("import tama\nprint(tama.VERSION)")
    except BoardError as error:
        yield Finding("Firmware", f"does not load: {error.cause}", "run `tama flash`", fault=True)
        return
    if not build.is_our_main(board.read(build.MAIN, 64) or b""):
        advice = "run `tama flash`; it keeps a main.py of your own as a backup"
        yield Finding("Firmware", f"{version}, but main.py does not start it", advice, fault=True)
    elif version != VERSION:
        yield Finding("Firmware", version, f"this computer has {VERSION}; `tama flash` installs it")
    else:
        yield from _compare_with_pack(board, present, version)


def _compare_with_pack(board: Board, present: dict[str, str], version: str) -> Iterator[Finding]:
    try:
        with packs.kept(board) as pack:
            built = packs.board_files(pack)
            with applied(pack):
                finding = _compare(present, version, built)
            yield finding
            if pack:
                yield Finding("Pack", "your own, laid over the firmware")
    except BoardError:
        raise
    except UserError as error:
        yield Finding("Pack", "cannot be used", str(error), fault=True)


def _history(board: Board) -> Iterator[Finding]:
    if doubt := history.stand_ins(board):
        yield Finding("Modules", "a built-in one is replaced", doubt)
    if complaint := history.boot_trouble(board):
        yield Finding("boot.py", board.boot_trouble, complaint, fault=True)
    elif "/boot.py" in board.names(""):
        yield Finding("boot.py", "your own; it runs before the game")


def _is_bundle_damaged(board: Board, present: dict[str, str]) -> bool:
    if build.SOURCE_INIT in present or build.BUNDLE not in present:
        return False
    return written.mark(build.BUNDLE, present[build.BUNDLE]) not in install.listed(board)


def _compare(present: dict[str, str], version: str, built: dict[str, bytes]) -> Finding:
    """Each module counts in the form that `import` would take: source before bytecode."""
    from_source = build.SOURCE_INIT in present
    missing, differing = [], []
    for place, path in paths.device_sources().items():
        compiled = place if place in built else f"{place[:-3]}.mpy"
        if compiled not in built and not from_source:
            compiled = build.BUNDLE
        elif any(other.startswith(f"{place[:-3]}/") for other in present):
            text = f"{version}; the old folder {place[:-3]} hides a newer module"
            return Finding("Firmware", text, "run `tama flash`", fault=True)
        used = place if place in present else compiled
        if used not in present:
            missing.append(place if from_source else compiled)
        elif present[used] not in map(install.sha256, (built.get(used, b""), path.read_bytes())):
            differing.append(used)
    if odd := list(dict.fromkeys(missing or differing)):
        more = f" and {len(odd) - 1} more" if len(odd) > 1 else ""
        text = f"{version}; {'missing' if missing else 'not as on this computer'}: {odd[0]}{more}"
        advice = "run `tama flash`; it keeps a copy of any file that you edited on the board"
        return Finding("Firmware", text, advice, fault=bool(missing))
    if from_source:
        return Finding("Firmware", f"{version}, as source", "`tama flash` makes it start faster")
    return Finding("Firmware", f"{version}, the same as on this computer")


def _space(board: Board) -> Finding:
    free = board.free_bytes()
    low = free < _LOW_SPACE_BYTES
    advice = "the flash is full: remove some of your own files, or saving may fail" if low else ""
    return Finding("Free space", f"{free // 1024:,} KB", advice, low)


def _pet(found: list[saves.Save]) -> Iterator[Finding]:
    if not found:
        yield Finding("Pet", "none yet")
        return
    save = found[-1]
    if save.state:
        yield Finding("Pet", save.describe() + (", from the save before" if found[1:] else ""))
        contrast = settings.restore(save.state["settings"])["contrast"]
        yield Finding("Contrast", f"{contrast}; a wrong one looks like a dead screen")
        if type(count := save.state.get("out_of_memory")) is int:
            found_it = f"out of memory in {count} of the saves since power-up"
            advice = "the screen restarted to make room; make your pack or your own code smaller"
            yield Finding("Memory", found_it, advice, fault=True)
    else:
        advice = "update tama on this computer" if save.newer else "`tama restore` a backup"
        yield Finding("Pet", f"its file is {save.trouble}", advice, fault=True)


def _pins(board: Board) -> tuple[dict[str, int], Finding]:
    data = board.read(pins.OVERRIDES_FILE, pinfile.MAX_BYTES + 1) or b""
    try:
        wiring = pinfile.decode(data)
    except pinfile.PinError as error:
        advice = "the standard pins are in use; correct the file and run `tama flash --pins FILE`"
        return pins.STANDARD, Finding("Pins", f"pins.txt: {error}", advice, fault=True)
    moved = [re.sub(r" = (\d+)$", r" on GP\1", line) for line in pin_choices.lines(wiring)]
    return wiring, Finding("Pins", ", ".join(moved) or "standard")


def _parts(board: Board, wiring: dict[str, int]) -> Iterator[Finding]:
    bus = pins.i2c_pins(wiring)
    place = f"SDA GP{bus[0]}, SCL GP{bus[1]}" if bus else ""
    if bus and (address := fitted.oled_address(board, *bus)):
        yield Finding("Screen", f"an OLED answers at 0x{address:02X} on {place}")
    elif "lcd_clk" not in wiring:
        advice = "check its VCC and GND, and that SDA and SCL have not changed places"
        yield Finding("Screen", f"no OLED answers on {place}", advice, fault=True)
    else:
        why = f"no OLED answers on {place}" if bus else "GP4 or GP5 is taken, so no OLED is sought"
        yield Finding("Screen", f"taken to be a Nokia, which cannot answer; {why}")
    if "photoresistor" in wiring:
        percent = fitted.light_percent(board, wiring["photoresistor"])
        advice = "" if 0 < percent < 99 else "if light does not change that, check its resistor"
        yield Finding("Light", f"GP{wiring['photoresistor']}: photoresistor at {percent} %", advice)


def _clock(board: Board) -> Finding:
    chip = rtc.find(board)
    text, advice = rtc.describe(chip)
    if chip.foreign:
        return Finding("Clock", text, advice)
    if chip.trouble == ds3231.GONE:  # as on most boards
        return Finding("Clock", f"{text}; if one is fitted, check its wires" if chip.bus else text)
    return Finding("Clock", text, advice, fault=bool(chip.trouble))


def _cells(identity: Identity, state: dict[str, Any] | None) -> Iterator[Finding]:
    chosen = settings.restore(state["settings"] if state else {})
    kind = {"nimh": "NiMH"}.get(chosen["cell_kind"], chosen["cell_kind"])
    text = f"set as {chosen['cells']} {kind} AA; USB's power hides their charge"
    if " W with" in identity.machine and not chosen["batteries"]:
        text = "not in use; a W must be told in Settings that it runs on batteries"
    yield Finding("Cells", text)
    if identity.version[:2] < SLEEPS_FROM:
        text = f"not used, as it is faulty in MicroPython {identity.release}"
        needed = ".".join(map(str, SLEEPS_FROM))
        advice = f"on batteries it stays awake and drains them in days; install {needed} or later"
        yield Finding("Light sleep", text, advice)


def _crashes(board: Board) -> Iterator[Finding]:
    log = (board.read(CRASH_LOG, _LOG_BYTES) or b"").decode(errors="replace").strip()
    if not log:
        yield Finding("Crash log", "empty")
        return
    count = len(re.findall("^--- ", log, re.MULTILINE))
    advice = f"the game has crashed before; `mpremote rm :{CRASH_LOG}` clears the log"
    yield Finding("Crash log", f"{count} {'entry' if count == 1 else 'entries'}", advice)
    for line in log.splitlines():
        yield Finding("", line.expandtabs())


def _inputs(board: Board, wiring: dict[str, int], seconds: int) -> Iterator[Finding]:
    wires = inputs.wires_of(wiring)
    if seconds:
        yield Finding("Inputs", f"for {seconds} s: press each button, cover the light sensor, clap")
    for change in inputs.watch(board, wires, seconds):
        yield Finding("", change)
    down = [wire for wire in wires if wire.name in pins.BUTTONS and wire.high != wire.rest]
    all_down = len(down) == len(pins.BUTTONS)
    if all_down:
        rail = "GND" if "buttons" in wiring else "3V3"
        advice = (
            f"if they are wired to {rail}, write `buttons = {rail.lower()}` in pins.txt and run "
            "`tama flash --pins pins.txt`; if not, give each a quarter turn"
        )
        yield Finding("Buttons", "all four read as pressed", advice, fault=True)
    for wire in wires:
        text = f"GP{wire.gpio}: {wire.level()}"
        if wire.changed:
            text += ", responds"
        stuck = wire in down and not wire.changed and not all_down
        advice = "it reads as held; if it is not, give the button a quarter turn" if stuck else ""
        yield Finding(wire.name.capitalize(), text, advice, stuck)
    if seconds and (quiet := [wire.name for wire in wires if not wire.changed]):
        advice = "if you tried one, check its wire and GND, and a sensor's 3V3 and dial"
        yield Finding("No change", ", ".join(quiet), advice)
