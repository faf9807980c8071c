"""The simulated processor from one power-up to the next: its clocks, light sleep and radio."""

from tama_host.sim.breadboard import Breadboard

# By the short name that tests give, the board as `sys.implementation._machine` has it.
MODELS = {
    "Pico": "Raspberry Pi Pico with RP2040",
    "Pico W": "Raspberry Pi Pico W with RP2040",
    "Pico 2": "Raspberry Pi Pico2 with RP2350",
    "Pico 2 W": "Raspberry Pi Pico 2 W with RP2350",
}
_USB_HZ = 48_000_000
_LONGEST_SLEEP_MS = (1 << 32) // 1000


class Processor:
    """Follows MicroPython's ports/rp2/modmachine.c."""

    def __init__(self, board: Breadboard) -> None:
        self._board = board
        self._clock = board.clock
        self._usual_hz = 150_000_000 if "RP2350" in MODELS[board.model] else 125_000_000
        self._hz = self._usual_hz
        self.peripheral_hz = _USB_HZ  # a bus divides this, by what was right when it was set up

    def freq(self, hz: int | None = None, peripheral_hz: int = _USB_HZ) -> int | None:
        if hz is None:
            return self._hz
        if peripheral_hz not in (_USB_HZ, hz):
            raise ValueError("peripheral freq must be 48_000_000 or the same as the MCU freq")
        self._hz, self.peripheral_hz = hz, peripheral_hz
        return None

    def disable_irq(self) -> int:
        masked, self._clock.masked = self._clock.masked, True
        return int(masked)

    def enable_irq(self, state: int) -> None:
        if not state:
            self._clock.unmask()

    def lightsleep(self, ms: int) -> None:
        """Any interrupt ends it, also one that was pending already."""
        clock, supply = self._clock, self._board.supply
        if ms <= 1:
            clock.sleep_us(max(0, ms) * 1000)
            return
        if ms >= _LONGEST_SLEEP_MS:
            raise ValueError("sleep too long")
        state, since_us = self.disable_irq(), clock.now_us
        clock.sleep_us(0)  # an edge that has just come
        try:
            if not clock.pending:
                supply.fall_asleep(any(s.enabled and any(s.levels) for s in self._board.slices))
                due_us = since_us + ms * 1000
                clock.run(lambda: 0 if clock.pending else clock.leap_to(due_us, since_us))
                supply.wake()
        finally:
            supply.end_sleep()
            self._hz = self.peripheral_hz = self._usual_hz
            self.enable_irq(state)
