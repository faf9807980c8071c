"""One RP2040 from a reset to the next, run synchronously in emulated time."""

import sys
from typing import Any, cast

from rp2040py.cortex_m0_core import CortexM0Core
from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch
from rp2040py.peripherals.peripheral import BasePeripheral
from rp2040py.rp2040 import RP2040

from tama_host.board.filesystem import FLASH_BYTES
from tama_host.board.uf2 import FLASH_ADDRESS
from tama_host.chip.clocks import CLOCK_HZ, Clocks
from tama_host.parts.supply import Supply

__all__ = ["CLOCK_HZ", "Processor"]

_PWM_ENABLE = 1
_RING_OSCILLATOR, _RANDOM_BIT = 0x40060, 0x1C
# The core that tests/emulator builds has a loop of its own, which is several times as quick.
_execute_batch = getattr(sys.modules[CortexM0Core.__module__], "execute_batch", execute_batch)


class _Quiet:
    """rp2040py logs every access to a register that it does not model."""

    def debug(self, component_name: str, message: str) -> None:
        pass

    info = warning = debug

    def error(self, component_name: str, message: str) -> None:
        raise RuntimeError(f"{component_name}: {message}")


class _StillOscillator(BasePeripheral):
    """Its random bit is always 0, so `os.urandom` gives zeros, and the board's seed is zero."""

    def read_uint32(self, offset: int) -> int:
        return 0 if offset == _RANDOM_BIT else super().read_uint32(offset)


class Processor:
    """Has `rp2040`, `clock` and `stopped`, which is all that `execute_batch` asks of its caller.

    Light sleep is done here and not by rp2040py, whose WFI sleeps through an interrupt that is
    already pending, and takes one that comes later even though interrupts are disabled.
    """

    __slots__ = (
        "_clocks", "_deadline", "_ended", "_supply",
        "clock", "rebooting", "rp2040", "stopped",
    )  # fmt: skip

    def __init__(self, flash: bytes | bytearray, supply: Supply | None = None) -> None:
        mcu = self.rp2040 = RP2040()
        self.clock = mcu.clock
        self.stopped = self._ended = True  # the batch of instructions, and the whole run
        self._supply = supply or Supply(lambda: self.clock.nanos / 1e6)
        self._clocks = Clocks(mcu, self._end_batch)
        self.rebooting = False  # the watchdog fired, as it does for machine.reset()
        self._deadline = self.clock.create_alarm(self.stop)
        mcu.logger = _Quiet()
        mcu.load_bootrom(BOOTROM_B1)
        mcu.flash[:FLASH_BYTES] = flash
        mcu.watchdog.on_watchdog_trigger = self._reboot
        mcu.on_break = self._halt
        mcu.peripherals[_RING_OSCILLATOR] = _StillOscillator(mcu, "ROSC")
        mcu.pio = []  # the firmware uses no PIO, and each block is polled at every instruction
        mcu.core.pc = FLASH_ADDRESS
        # At each bus access Cython looks for an override, and binds a new method unless it finds
        # one on the instance. Putting them there saves a third of the run time.
        for name in (f"{verb}_uint{bits}" for verb in ("read", "write") for bits in (8, 16, 32)):
            setattr(mcu, name, getattr(mcu, name))

    def run(self, nanos: float, frozen: bool) -> None:
        """Let up to `nanos` pass, or less if `stop` is called. A frozen core executes nothing."""
        clock, clocks = self.clock, self._clocks
        self._ended = False
        self._deadline.schedule(nanos)
        while not self._ended:
            if frozen or (self._supply.asleep and not self._interrupt_pending()):
                clock.tick(clock.nanos_to_next_alarm)
            elif self._supply.asleep:
                self._supply.wake()
            elif clocks.owed_nanos > 0:
                paid = min(clocks.owed_nanos, clock.nanos_to_next_alarm)
                clocks.owed_nanos -= paid
                clock.tick(paid)
            elif clocks.gated:
                self._step_towards_sleep()
            else:
                self.stopped = False
                # Batches end by the wall clock, so only a tick for each instruction is repeatable.
                _execute_batch(cast(Any, self), 1)
        self._deadline.cancel()

    def stop(self) -> None:
        self.stopped = self._ended = True

    def _end_batch(self) -> None:
        self.stopped = True

    def _step_towards_sleep(self) -> None:
        core = self.rp2040.core
        cycles = core.execute_instruction()
        at_wfi, core.waiting = core.waiting, False
        if at_wfi and not self._interrupt_pending():
            channels = self.rp2040.pwm.channels
            self._supply.fall_asleep(sounding=any(c.csr & _PWM_ENABLE and c.cc for c in channels))
        self.clock.tick(cycles * 1e9 / CLOCK_HZ)

    def _interrupt_pending(self) -> bool:
        core = self.rp2040.core
        return bool(core.pending_interrupts & core.enabled_interrupts or core.pending_pend_sv)

    def _reboot(self) -> None:
        self.rebooting = True
        self.stop()

    def _halt(self, code: int) -> None:
        raise RuntimeError(f"MicroPython panicked: breakpoint {code} at {self.rp2040.core.pc:#x}")
