"""Powers the firmware up and lets its time pass, for page/pico.js."""

import os
import random
import sys

from tama import firstrun, pins, savefile
from tama.scenes import registry
from tama_host.portable import neopixel, unsimulated
from tama_host.web.runtime import asyncio, machine, time
from tama_host.web.runtime.bridge import replace_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TURNS_A_CALL = 100  # this MicroPython collects its garbage only between calls
_PULSE_MS = 1  # noise is a train of pulses, as from the real sound module
_SLACK_US = 1000  # what is due this soon is not worth a timer of its own

# A leap is the simulator's `fast_forward`, which has the reasons for these. Its strides are
# longer here, as each one ends in a save and a month must fit in a minute.
_LEAP_GAME_US, _NOISY_LEAP_GAME_US = 3_600_000_000, 60_000_000
_IDLE_SLEEP_US = 50_000
_RUN_UP_US, _TUNE_REST_US, _LANDING_US = 2_500_000, 1_000_000, 1_500_000

_noisy = False
_leap_from_us = _RUN_UP_US
_leap_until_us = 0
_reported: "dict[str, Any]" = {}


class _Select:
    """The serial port is the page's console, which always has room."""

    POLLOUT = 4

    def poll(self) -> "_Select":
        return self

    def register(self, stream: object, events: int) -> None:
        pass

    def ipoll(self, timeout_ms: int) -> "list[tuple[object, int]]":
        return [(sys.stdout, self.POLLOUT)]


class _Os:
    """This build's `os` lacks `urandom`. Its first two bytes are the board's seed."""

    def __init__(self, seed: int) -> None:
        random.seed(seed)
        self._waiting = seed.to_bytes(2, "little")

    def urandom(self, count: int) -> bytes:
        data = self._waiting + bytes([random.getrandbits(8) for _ in range(count)])
        self._waiting = b""
        return data[:count]

    def __getattr__(self, name: str) -> "Any":
        return getattr(os, name)


def _stand_ins() -> "dict[str, Any]":
    found: dict[str, Any] = {"neopixel": neopixel}
    for name in unsimulated.HARDWARE_MODULES + unsimulated.RADIO_MODULES:
        found[name] = unsimulated.Absent(name)
    for name, stand_in in (
        ("asyncio", asyncio),
        ("machine", machine),
        ("select", _Select()),
        ("time", time),
    ):
        found[name] = found["u" + name] = unsimulated.fill_in(name, stand_in)  # such as utime
    return found


_STAND_INS = _stand_ins()


def power_on(language: str, wall: "list[int]", seed: int) -> None:
    machine.wall = wall
    replace_module("os", _Os(seed))
    for name, stand_in in _STAND_INS.items():
        replace_module(name, stand_in)
    asyncio.stretch = _stretch
    asyncio.create_task(_make_noise())
    asyncio.create_task(_ring_timers())
    registry.SCREENS.remove(registry.find("clock"))  # the computer's clock cannot be set from here
    if not os.path.isdir(savefile.FOLDER):
        os.mkdir(savefile.FOLDER)
    if language:
        with open(firstrun.FILE, "wb") as file:
            file.write(firstrun.encode(language=language))
    if wall:  # a guest is never read aloud
        from tama_host.web.runtime import onlooker  # only now, as the firmware needs the stand-ins

        onlooker.listen()
    __import__("main")


def power_off() -> "dict[str, Any]":
    """The firmware saves, as after Ctrl-C."""
    if asyncio.main and not asyncio.main.done():
        asyncio.main.cancel()
        asyncio.main.resume()
    return _report(asyncio.NEVER)


def drive(name: str, active: bool) -> None:
    """A button is pushed, the room is lit or there is noise; or no longer."""
    global _noisy, _leap_from_us
    _leap_from_us = time.now_us + _RUN_UP_US
    if name == "sound":
        _noisy = active
        if active:
            _pulse()
    else:
        machine.wire(name).drive(int(not active))


def set_pin(number: int, percent: "float | None") -> None:
    """Hold a spare pin at this share of the supply, or with None let go of it."""
    global _leap_from_us
    _leap_from_us = time.now_us + _RUN_UP_US
    wire = machine.bank.wires[number]
    wire.percent = percent or 0
    wire.drive(None if percent is None else percent >= 50)


def catch_up(now_ms: float, wall: "list[int]") -> "dict[str, Any]":
    """In real time: the firmware slept until now, however late that is."""
    machine.wall = wall
    time.now_us = max(time.now_us, int(now_ms * 1000))
    return _report(asyncio.turn(time.now_us + _SLACK_US, _TURNS_A_CALL))


def run_until(end_ms: float, leap: bool) -> "dict[str, Any]":
    """In virtual time. Call again until what is due lies past the end."""
    global _leap_until_us
    end_us = int(end_ms * 1000)
    _leap_until_us = end_us - _LANDING_US if leap else 0
    due_us = asyncio.turn(end_us, _TURNS_A_CALL)
    if due_us > end_us:
        time.now_us = max(time.now_us, end_us)
    return _report(due_us)


def save() -> None:
    if app := _app():
        app.save()


def evaluate(expression: str) -> "Any":
    app = _app()
    return eval(expression, {"app": app, "world": app and app.world})


def _app() -> "Any":
    return sys.modules["tama.boot"].app


def _report(due_us: int) -> "dict[str, Any]":
    """When to call again, and what has changed since the last report."""
    hz, duty = _tone()
    present = {
        "screen": (machine.panel.seen(), bool(machine.wire("backlight").latch)),
        "tone": (hz, duty / 65536) if duty else (0, 0),
        "pins": sorted(machine.bank.spare_pins().items()),
        "files": _inode(savefile.SAVE),  # each save has a new inode
    }
    news: dict[str, Any] = {key: now for key, now in present.items() if now != _reported.get(key)}
    _reported.update(news)
    if "files" in news:
        kept = [f"{savefile.FOLDER}/{name}" for name in os.listdir(savefile.FOLDER)]
        news["files"] = {path: _read(path) for path in kept if os.path.isfile(path)}
    news["due"] = due_us / 1000
    return news


def _tone() -> "tuple[int, int]":
    return machine.bank.wave(pins.STANDARD["buzzer"])


def _inode(path: str) -> int:
    try:
        return os.stat(path)[1]
    except OSError:
        return 0


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def _stretch(due_us: int, since_us: int) -> int:
    global _leap_from_us
    if _tone()[1]:
        _leap_from_us = max(_leap_from_us, since_us + _TUNE_REST_US)
    idle = since_us >= _leap_from_us and due_us - since_us >= _IDLE_SLEEP_US
    if not (idle and due_us < _leap_until_us and _app()):
        return due_us
    game_us = _NOISY_LEAP_GAME_US if _noisy else _LEAP_GAME_US
    real_us: int = game_us // _app().world.life.clock.speed
    return max(due_us, min(since_us + real_us, _leap_until_us))


def _pulse() -> None:
    machine.wire("sound").drive(0)
    machine.wire("sound").drive(1)


async def _ring_timers() -> None:
    """In a leap they ring only now and then, as if the firmware had stalled."""
    rang_us = 0

    def due_us() -> int:
        if not time.alarms:
            return asyncio.NEVER
        soonest_us = min(alarm[0] for alarm in time.alarms)
        if rang_us < _leap_from_us:
            return soonest_us
        return max(soonest_us, min(rang_us + _NOISY_LEAP_GAME_US, _leap_until_us))

    while True:
        await asyncio.Until(due_us)
        rang_us = time.now_us
        time.ring(rang_us)


async def _make_noise() -> None:
    """Only the pulses that can interrupt: the driver masks the pin after each one."""
    wire = machine.wire("sound")
    while True:
        await asyncio.Until(
            lambda: 0 if _noisy and wire.handler and wire.trigger else asyncio.NEVER
        )
        await asyncio.sleep_ms(_PULSE_MS)
        if _noisy:
            _pulse()
