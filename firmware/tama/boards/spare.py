"""The spare pins. While a plugin runs, this module stands in for `machine`, to guard the rest."""

import sys
from time import ticks_diff

import machine
from machine import ADC, Timer  # noqa: F401  # for `from machine import *`

from tama import const, pins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tama.boards import Board

_SETTLE_MS = const(30)  # a switch bounces for less than this

_owner: "Spare"  # of the plugin that is running


def __getattr__(name: str) -> "Any":
    return getattr(machine, name)


class _Copy:
    """Stands in for a class or an object of `machine`. Calling it calls `call`."""

    def __init__(self, target: "Any", call: "Callable[..., Any]") -> None:
        self._target = target
        self._call = call

    def __getattr__(self, name: str) -> "Any":
        return getattr(self._target, name)

    def __call__(self, *arguments: "Any", **keywords: "Any") -> "Any":
        return self._call(*arguments, **keywords)


def _pin(id: "Any", *arguments: "Any", **keywords: "Any") -> "Any":
    _owner.check(id)
    _owner.pins[id] = pin = machine.Pin(id, *arguments, **keywords)
    return pin


def _pwm(pin: "Any", **keywords: "Any") -> "Any":
    _owner.check(pin)
    _owner.pwms[pin] = pwm = machine.PWM(pin, **keywords)

    def deinit() -> None:
        pwm.duty_u16(0)  # a Pico would go on reporting the last duty
        pwm.deinit()

    copy: Any = _Copy(pwm, deinit)
    copy.deinit = deinit
    return copy


Pin = _Copy(machine.Pin, _pin)
PWM = _Copy(machine.PWM, _pwm)


class Spare:
    """The pins of one plugin. Inside `with`, `import machine` gives it only spare ones."""

    def __init__(self, board: "Board") -> None:
        self._board: Any = board
        self.pins: dict[Any, Any] = {}
        self.pwms: dict[Any, Any] = {}
        self.switches: list[Switch] = []

    def __enter__(self) -> None:
        global _owner
        _owner = self
        sys.modules["machine"] = sys.modules[__name__]

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        sys.modules["machine"] = machine

    def check(self, pin: object) -> None:
        """Refuse a number, or a name such as "GP11", if the game uses that pin."""
        wiring = self._board.wiring
        taken = list(zip(("sda", "scl"), pins.i2c_pins(wiring) or ())) + list(wiring.items())
        for name, gpio in taken + [("power", gpio) for gpio in (23, 24, 29)]:
            if str(pin).lstrip("GPIO") == str(gpio):
                raise ValueError("the game uses GP%d for %s" % (gpio, name))

    def watch(self, pin: "Any") -> None:
        """Add a switch for a Pin, or for a number, which becomes an input with a pull-up."""
        if not any(switch.name == pin for switch in self.switches):
            real = _pin(pin, Pin.IN, Pin.PULL_UP) if isinstance(pin, int) else pin
            self.switches.append(Switch(pin, real, self._board._sleeper.wake))

    def busy(self) -> bool:
        """Whether a PWM is running, which light sleep would stop."""
        for pin in self.pwms:
            if self.pwms[pin].duty_u16():
                return True
        return False

    def close(self) -> None:
        """Leave nothing lit, sounding or interrupting."""
        for pwm in self.pwms.values():
            pwm.duty_u16(0)
            pwm.deinit()
        for id, pin in self.pins.items():
            if id == "LED":  # on a W, this can only be an output
                pin.off()
            else:
                pin.irq(None)
                pin.init(Pin.IN)


class Switch:
    """A watched pin, without its bounces. Its interrupt sets `wake`."""

    def __init__(self, name: object, pin: "Any", wake: "Any") -> None:
        self.name = name
        self.level: int = pin.value()
        self.due_ms = 0  # until it has settled after a change; 0 once it has
        self._pin = pin
        self._edge_at = 0
        self._changed = False

        def interrupt(_: object) -> None:
            if not self._changed:
                self._changed = True
                wake.set()

        pin.irq(interrupt, hard=True)

    def poll(self, now: int) -> bool:
        """Whether `level` has just changed. However short a pulse is, it gives two changes."""
        if self.due_ms:
            self.due_ms = max(0, _SETTLE_MS - ticks_diff(now, self._edge_at))
            if self.due_ms:
                return False
            self._changed = False
            if self._pin.value() != self.level:
                self._changed = True
        if not self._changed:
            return False
        self.level ^= 1
        self.due_ms, self._edge_at = _SETTLE_MS, now
        return True
