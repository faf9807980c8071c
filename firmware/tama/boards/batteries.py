"""A Pico off the cable: light sleep, the batteries' voltage and the sensors' switch.

It is loaded when USB's power is first missing. `tama.core.power` decides what to do with it.
"""

import sys
import time

import machine
from machine import ADC, Pin

from tama import const
from tama.boards import SLEEPS_FROM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.boards.pico import Pico

_VBUS = const(24)
_RADIO_SELECT = const(25)  # on a W, VSYS reaches its pin only while this is high
_VSYS = const(29)  # a third of it
_READS = const(8)

# The batteries' voltage, which is VSYS plus the loss in their diode. A Pico needs 1.8 V on VSYS.
_DIODE_MV = const(300)
_UNREAL_MV = const(1500)  # it could not run on this, so the pin is not wired as a Pico's
_WRITING_MV = const(2210)
_EMPTY_MV = const(2250)
_FRESH_MV = const(400)  # a greater rise than that of batteries that have only rested

_COMPUTER_MS = const(5000)


class Batteries:
    """`faulty` means that it must not use light sleep. Nothing allocates after the constructor."""

    def __init__(self, board: "Pico") -> None:
        self._board = board
        running: Any = sys.implementation
        self.may_sleep = False  # between the steps
        self.busy = False  # a plugin's PWM is running
        self.stopped_at = 0  # the millivolts at which the game stopped for want of more
        self._hz = machine.freq()
        self._adc = ADC(Pin(_VSYS))
        self._frame, self._edge_at = -1, time.ticks_ms()
        self._unsure = False
        self._listening = board.wireless  # a W gives a computer time to start its frames
        if "Pico with" in running._machine:  # its own resistors hold VBUS low: drop the pull-up
            Pin(_VBUS, Pin.IN)
        self._too_old = running.version[:2] < SLEEPS_FROM
        self.millivolts()

    def usb(self) -> bool:
        """Whether there is USB power, or a computer is sending frames.

        A W has only its setting and the frames to go by. It also starts with the plain board's
        MicroPython, and then the pin for VBUS is the radio's data line, which reads as no USB.
        """
        board = self._board
        if board.usb():
            self._frame = -1
            return True
        frame, now = board.frame_number(), time.ticks_ms()
        self._unsure = self._frame < 0  # it takes two readings to see the number move
        if frame != self._frame:
            self._listening = self._listening or not self._unsure
            self._frame, self._edge_at = frame, now
        elif time.ticks_diff(now, self._edge_at) >= _COMPUTER_MS:
            self._listening = False
        return self._listening

    def millivolts(self) -> int:
        """Of all the batteries together, under the load of a running processor. 0 if unknown."""
        wireless = self._board.wireless
        if wireless:
            Pin(_RADIO_SELECT, Pin.OUT).on()
            time.sleep_ms(1)  # for the divider to settle
        self._adc.read_u16()  # the first reading tends to be low
        total = 0
        for _ in range(_READS):
            total += self._adc.read_u16()
        if wireless:
            Pin(_RADIO_SELECT).off()
        found = (total // _READS * 9900 >> 16) + _DIODE_MV
        # It must stay awake on a board that is not what its MicroPython says: USB may be there.
        self.faulty: bool = self._too_old or found <= _UNREAL_MV
        return found if found > _UNREAL_MV else 0

    def empty(self) -> bool:
        """Whether the game must not start. If it may, its last stop is forgotten."""
        least = self.stopped_at + _FRESH_MV if self.stopped_at else _EMPTY_MV
        if not self._board.usb() and 0 < self.millivolts() < least:
            return True
        self.stopped_at = 0
        return False

    def may_write(self) -> bool:
        return bool(self._board.usb()) or not 0 < self.millivolts() < _WRITING_MV

    def power(self, on: bool) -> None:
        """Switch the sensor modules. A pull-up would feed them while they are off."""
        wiring = self._board.wiring
        if "sensor_power" in wiring:
            pull: Any = Pin.PULL_UP if on else None
            for name in ("light", "sound"):
                if name in wiring:
                    Pin(wiring[name], Pin.IN, pull)
            Pin(wiring["sensor_power"]).value(on)

    def sleep(self, wake: "Any", until: int) -> bool:
        """Light sleep until those ticks. Returns True, and clears it, as soon as `wake` is set."""
        if self._unsure:  # light sleep would stop USB's clock, so give a frame time to come
            time.sleep_ms(2)
            if self.usb():
                return False
        usb, slept = self._board.usb, False
        # Any interrupt ends a light sleep, even the stale alarm of the one before it.
        while not (wake.state or usb()):
            left_ms = time.ticks_diff(until, time.ticks_ms())
            if left_ms <= 0:
                break
            if left_ms == 1:  # too short for it
                time.sleep_ms(1)
                continue
            # An edge between the test and the sleep stays pending, and ends the sleep at once.
            irq = machine.disable_irq()
            try:
                if not (wake.state or usb()):
                    machine.lightsleep(left_ms)
                    slept = True
            finally:
                machine.enable_irq(irq)
        if slept:
            machine.freq(self._hz)  # waking leaves SPI's clock 2.6 times as fast, or more
        if wake.state:
            wake.clear()
            return True
        return False
