"""One GPIO: what the outside puts on it, what the firmware drives, and its interrupt."""

from collections.abc import Callable

from tama_host.device import Pulses, Signal
from tama_host.sim.clock import VirtualClock

FALLING = 4
RISING = 8


class Wire:
    """A pulse train costs nothing while its interrupt is masked or already pending."""

    def __init__(self, clock: VirtualClock) -> None:
        self._clock = clock
        self._signal: Signal = None
        self._since_us = 0
        self._plan = 0  # an alarm of an earlier plan is void
        self.percent = 0.0  # of the supply, as the analogue converter sees it
        self.on_output: Callable[[bool], None] = lambda high: None
        self.power_off()

    def power_off(self) -> None:
        self.pull_up = False
        self.output: bool | None = None
        self._handler: Callable[[], None] | None = None
        self._pending = False
        self.trigger = 0

    def level(self) -> bool:
        signal = self._signal
        if self.output is not None:
            return self.output
        if isinstance(signal, Pulses):
            phase_us = (self._clock.now_us - self._since_us) % (1_000_000 // signal.hz)
            return signal.rest != (phase_us < signal.width_us)
        return self.pull_up if signal is None else signal

    def write(self, high: bool) -> None:
        self.output = high
        self.on_output(high)

    def drive(self, signal: Signal) -> None:
        before = self.level()
        self._signal = signal
        self._since_us = self._clock.now_us
        if self.level() != before:
            self._edge()
        self._plan_next_edge()

    def set_interrupt(self, handler: Callable[[], None] | None, trigger: int) -> None:
        self._handler = handler
        self.set_trigger(trigger if handler else 0)

    def set_trigger(self, trigger: int) -> None:
        self.trigger = trigger
        self._pending = False  # enabling an interrupt clears stale edges
        self._plan_next_edge()

    def _edge(self) -> None:
        if self.trigger & (RISING if self.level() else FALLING) and not self._pending:
            self._pending = True
            self._clock.at(self._clock.now_us, self._deliver)

    def _deliver(self) -> None:
        if self._clock.frozen:  # edges stay latched, and make one interrupt afterwards
            self._clock.at(self._clock.frozen_until_us, self._deliver)
        elif self._pending:
            self._clock.interrupt(self._handle)

    def _handle(self) -> None:
        if self._pending and self._handler:
            self._pending = False
            self._plan_next_edge()
            self._handler()

    def _plan_next_edge(self) -> None:
        self._plan += 1
        signal, plan = self._signal, self._plan
        if not self.trigger or self._pending or not isinstance(signal, Pulses):
            return
        period_us = 1_000_000 // signal.hz
        phase_us = (self._clock.now_us - self._since_us) % period_us
        delay_us = (signal.width_us if phase_us < signal.width_us else period_us) - phase_us

        def edge() -> None:
            if plan == self._plan:
                self._edge()
                self._plan_next_edge()

        self._clock.at(self._clock.now_us + delay_us, edge)
