"""Off the cable, with a clock chip, beside the loop that runs on USB and never sleeps."""

import math
from collections.abc import Callable

from tama import pins, savefile
from tama_host.lcd import MAX_CLOCK_HZ
from tama_host.parts.ds3231 import Ds3231
from tama_host.sim import Simulator
from tests.bench import endurance
from tests.bench.endurance import Shares
from tests.bench.figure import Figure
from tests.bench.probe import _BOOT, _FRAME_PIN, _MAILBOX, _MARK_PIN, _MARKS, MORNING, VOLTS, Probe
from tests.bench.route import ADULT
from tests.chips import installed_chip
from tests.support import DAY, boot_with, state

ALONE_MS = 12_000  # past the save that follows a press, and until it is left alone
WATCH_MS = 60_000  # so that the clock's minute changes
WAKING_MS = 13_000  # of light, which may be seen one sample late
PRESS_MUST_MS = 20
EDGES_INTO_SLEEP, EDGES_OUT_OF_IT = 30, 12

_PRESSED = ("feed", "play", "reset")
_ASLEEP = ADULT | {"pet": ADULT["pet"] | {"asleep": True}}

_AGE_PIN, _AGE = 6, _MAILBOX + 12
_AGE_READER = f"""
import sys, time

def tell_age(_, at={_AGE}):
    app = sys.modules["tama.boot"].app
    mem32[at] = app.world.life.pet.age_ms + time.ticks_diff(time.ticks_ms(), app.world.now_ms)

Pin({_AGE_PIN}, Pin.IN, Pin.PULL_UP).irq(tell_age, Pin.IRQ_FALLING, hard=True)
"""


class Pocket(Probe):
    """A pet asleep in the dark, on USB, with cells in, a clock chip and perhaps a switch."""

    def __init__(self, switched: bool) -> None:
        files = {
            "/boot.py": (_BOOT + _MARKS + _AGE_READER).encode(),
            savefile.SAVE: savefile.encode(state(**_ASLEEP)),
        }
        if switched:
            files[pins.OVERRIDES_FILE] = b"sensor_power = 8"
        wiring = pins.STANDARD | ({"sensor_power": 8} if switched else {})
        self.chip = chip = installed_chip(files, wiring)
        chip.cells(VOLTS)
        chip.fit_clock(MORNING)
        chip.light(False)
        chip.sound(False)
        chip.boot()
        self._mcu = chip._processor.rp2040

    def left_alone(self) -> tuple[Shares, Shares, int]:
        """Pulls the cable. The shares with the pet asleep and awake, and the bytes allocated."""
        chip = self.chip
        chip.usb(False)
        chip.wait(ALONE_MS)
        # Reset does not wake the pet.
        self.first_press_ms = self.press_from_rest_ms("reset", ALONE_MS)[0]
        self.first_age_ms = self.age_less_time_ms()
        asleep, allocated_asleep = self._watch_shares()
        chip.light(True)
        chip.wait(WAKING_MS + ALONE_MS)
        awake, allocated_awake = self._watch_shares()
        return asleep, awake, max(allocated_asleep, allocated_awake)

    def _watch_shares(self) -> tuple[Shares, int]:
        chip = self.chip
        used = self._used_at_rest()
        slept_ms, on_ms = chip.light_sleep_ms, chip.sensor_power.on_ms
        chip.wait(WATCH_MS)
        slept_ms, on_ms = chip.light_sleep_ms - slept_ms, chip.sensor_power.on_ms - on_ms
        return Shares(slept_ms / WATCH_MS, on_ms / WATCH_MS), abs(self._used_at_rest() - used)

    def check_story(self) -> None:
        """Plugs the cable in, to learn that the pet did sleep until the light came on."""
        chip, seen = self.chip, len(self.chip.events)
        chip.usb(True)
        chip.wait(1100)
        woke = [event for event in chip.events[seen:] if event["event"] == "woke"]
        assert len(woke) == 1 and woke[0]["cause"] == "light", chip.console

    def _until_resting(self) -> None:
        """Until it has slept for 2 ms, in whichever way."""
        for _ in range(1000):
            before = self.chip.cycles
            self.chip.wait(2)
            if self.chip.cycles == before and self.chip.supply.asleep != self.chip.supply.usb:
                return
        raise AssertionError("it never rests")

    def press_from_rest_ms(self, button: str, then_ms: int) -> tuple[float, float]:
        """Until the first pixel changes, and the quickest that the LCD's bus is meanwhile."""
        chip, seen = self.chip, []
        self._until_resting()
        started_ms = chip.now_ms
        chip.down(button)
        self._watch(lambda: seen.append((chip.now_ms, chip.lcd.clock_hz)), lambda: chip.wait(60))
        chip.up(button)
        chip.wait(then_ms)
        return seen[0][0] - started_ms, max(hz for _, hz in seen)

    def age_less_time_ms(self) -> int:
        """The pet's age less the emulator's own time: a constant, unless the game's clock errs."""
        chip, pin = self.chip, self._mcu.gpio[_AGE_PIN]
        self._until_resting()
        chip.wait(math.ceil(chip.now_ms) - chip.now_ms)
        asked_ms = round(chip.now_ms)
        self._mcu.write_uint32(_AGE, 0)
        pin.set_input_value(False)
        chip.wait(10)
        pin.set_input_value(True)
        assert self._mcu.read_uint32(_AGE), "no answer from the probe"
        return self._mcu.read_uint32(_AGE) - asked_ms

    def presses_lost(self) -> int:
        """Taps of Reset at even steps from a frame's end into sleep, and from waking to a frame.

        A press that is slept through is late rather than gone, so a late one counts too.
        """
        chip = self.chip

        def sending() -> bool:
            return not chip.lcd._ce

        def asleep() -> bool:
            return chip.supply.asleep

        frames: list[object] = []
        remove = self._mcu.gpio[_FRAME_PIN].add_listener(lambda level, _: frames.append(level))
        lost = 0
        for before, after, edges in (
            (sending, asleep, EDGES_INTO_SLEEP),
            (asleep, lambda: bool(frames), EDGES_OUT_OF_IT),
        ):
            self._tap_is_late()  # so that every step of the sweep follows a tap
            self._until_the_end_of(before)
            frames.clear()
            began_ms = chip.now_ms
            self._creep_until(after)
            span_ms = chip.now_ms - began_ms
            for edge in range(edges):
                self._until_the_end_of(before)
                chip.wait(span_ms * edge / (edges - 2))  # the last is just past it
                lost += self._tap_is_late()
        remove()
        return lost

    def _until_the_end_of(self, condition: Callable[[], bool]) -> None:
        self._creep_until(condition)
        self._creep_until(lambda: not condition())

    def _creep_until(self, condition: Callable[[], bool]) -> None:
        chip, end_ms = self.chip, self.chip.now_ms + 5000
        while not condition():
            assert chip.now_ms < end_ms, "it never happened"
            # A sleep that is cut into fine steps would take long, so stop only at the next alarm.
            alarm_ms = self._mcu.clock.nanos_to_next_alarm / 1e6 if chip.supply.asleep else 0
            chip.wait(max(0.005, alarm_ms))

    def _tap_is_late(self) -> bool:
        chip, marks = self.chip, []
        remove = self._mcu.gpio[_MARK_PIN].add_listener(lambda level, _: marks.append(level))
        chip.down("reset")
        chip.wait(PRESS_MUST_MS)
        remove()
        chip.wait(10)
        chip.up("reset")
        chip.wait(100)
        return not marks


def month_away_ms() -> float:
    """From power-up on batteries until the next picture has wholly taken the logo's place."""
    passed_s = [0.0]
    rtc = Ds3231(lambda: passed_s[0], MORNING)
    sim = Simulator()
    sim.fit_clock(rtc)
    boot_with(sim, **ADULT).interrupt()
    passed_s[0] = 30 * DAY / 1000
    chip = installed_chip({savefile.SAVE: sim.read_file(savefile.SAVE)})
    chip.fit_clock(rtc)
    chip.cells(VOLTS)
    chip.usb(False)
    chip.power_on()
    while chip.screen().blank:
        chip.wait(2)
    chip.wait(50)
    logo = chip.screen()
    while chip.screen() == logo or not chip.lcd._ce:
        chip.wait(2)
    shown_ms = chip.now_ms
    chip.usb(True)
    chip.wait(1000)
    assert any(event["event"] == "away" for event in chip.events), chip.console
    return shown_ms


def figures() -> list[Figure]:
    pocket = Pocket(switched=False)
    chip = pocket.chip
    asleep, awake, allocated = pocket.left_alone()
    press_ms, hz = map(max, *(pocket.press_from_rest_ms(each, ALONE_MS) for each in _PRESSED))
    lost = pocket.presses_lost()
    clock_ms = abs(pocket.age_less_time_ms() - pocket.first_age_ms)
    pocket.check_story()
    began_ms, slept_ms = chip.now_ms, chip.light_sleep_ms
    usb_ms, usb_hz = map(max, *(pocket.press_from_rest_ms(each, ALONE_MS) for each in _PRESSED))
    baseline = 100 * (chip.light_sleep_ms - slept_ms) / (chip.now_ms - began_ms)

    switched = Pocket(switched=True)
    switched_asleep, switched_awake, switched_allocated = switched.left_alone()
    switched.check_story()
    allocated = max(allocated, switched_allocated)
    press_ms = max(press_ms, pocket.first_press_ms, switched.first_press_ms)

    def percent(name: str, shares: Shares, must: float, aim: float) -> Figure:
        return Figure(name, 100 * shares.light_sleep, "%", must, aim, True, baseline)

    def estimate(cells: int, name: str, *shares: Shares, switched: bool) -> Figure:
        return Figure(
            f"Estimate: days on {cells} AA batteries, {name}",
 endurance.days(cells, *shares, switched),
            "days", None, 30, True, endurance.days_without_sleep(cells),
        )  # fmt: skip

    return [
        percent("On batteries: time in light sleep, pet awake and left alone", awake, 98, 99.5),
        percent("The same, pet asleep", asleep, 99, 99.8),
        percent("The same with switched sensors, pet awake", switched_awake, 98, 99.5),
        percent("The same with switched sensors, pet asleep", switched_asleep, 99, 99.8),
        Figure("Time for which switched sensors are on, worst",
               100 * max(switched_awake.sensors_on, switched_asleep.sensors_on), "%", baseline=100),
        Figure("Press to first pixel, from light sleep, worst", press_ms, "ms", PRESS_MUST_MS, 10,
               baseline=usb_ms),
        Figure(f"Presses lost, of {EDGES_INTO_SLEEP + EDGES_OUT_OF_IT} swept across going to sleep "
               "and waking", lost, "", 0),
        Figure("Game clock error over all of that", clock_ms, "ms", 0),
        Figure("LCD bus after waking", hz / 1e6, "MHz", MAX_CLOCK_HZ / 1e6, usb_hz / 1e6,
               baseline=usb_hz / 1e6),
        Figure("Heap allocated by idle frames on batteries", allocated, "bytes", 0, 0),
        Figure("Power-up on batteries after a month away", month_away_ms() / 1000, "s", 1.2, 0.5),
        *(estimate(cells, "sensors always on", awake, asleep, switched=False) for cells in (2, 3)),
        *(estimate(cells, "switched sensors", switched_awake, switched_asleep, switched=True)
          for cells in (2, 3)),
    ]  # fmt: skip
