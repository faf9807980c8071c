"""A GPIO in virtual time: it takes pulse trains, and its interrupt may have to wait."""

from tama_host.device import Pulses, Signal
from tama_host.portable.gpio import FALLING, RISING, Gpio
from tama_host.sim.clock import VirtualClock

__all__ = ["FALLING", "RISING", "Wire"]


class Wire(Gpio):
    """A pulse train costs nothing while its interrupt is masked or already pending."""

    def __init__(self, clock: VirtualClock) -> None:
        self._clock = clock
        self._since_us = 0
        self._plan = 0  # an alarm of an earlier plan is void
        super().__init__()

    def power_off(self) -> None:
        super().power_off()
        self._pending = False

    def outside(self) -> bool:
        signal = self.signal
        if isinstance(signal, Pulses):
            phase_us = (self._clock.now_us - self._since_us) % (1_000_000 // signal.hz)
            return signal.rest != (phase_us < signal.width_us)
        return bool(signal)

    def drive(self, signal: Signal) -> None:
        before = self.level()
        self.signal = signal
        self._since_us = self._clock.now_us
        self.settle(before)
        self._plan_next_edge()

    def set_trigger(self, trigger: int) -> None:
        super().set_trigger(trigger)
        self._pending = False  # enabling an interrupt clears stale edges
        self._plan_next_edge()

    def interrupt(self) -> None:
        if self._pending:
            return
        self._pending = True
        if self.output is None:
            self._clock.at(self._clock.now_us, self._deliver)
        else:  # the program's own doing, so it is running
            self._deliver()

    def _deliver(self) -> None:
        if self._clock.frozen:  # edges stay latched, and make one interrupt afterwards
            self._clock.at(self._clock.frozen_until_us, self._deliver)
        elif self._pending:
            self._clock.interrupt(self._handle)

    def _handle(self) -> None:
        if self._pending and self.handler:
            self._pending = False
            self._plan_next_edge()
            self.handler()

    def _plan_next_edge(self) -> None:
        self._plan += 1
        signal, plan = self.signal, self._plan
        if not self.trigger or self._pending or not isinstance(signal, Pulses):
            return
        period_us = 1_000_000 // signal.hz
        phase_us = (self._clock.now_us - self._since_us) % period_us
        delay_us = (signal.width_us if phase_us < signal.width_us else period_us) - phase_us

        def edge() -> None:
            if plan == self._plan:
                self.edge()
                self._plan_next_edge()

        self._clock.at(self._clock.now_us + delay_us, edge)
