"""What the game needs of a board. Only these modules and the drivers touch `machine`."""

# Light sleep needs this MicroPython. In 1.25 it takes the alarm that `machine.Timer` uses, a W
# wakes every 64 ms, and an RP2350 never goes idle.
SLEEPS_FROM = (1, 26)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from asyncio import ThreadSafeFlag
    from collections.abc import Callable
    from typing import Any, Protocol

    from tama.boards.batteries import Batteries
    from tama.boards.cable import Cable
    from tama.storage import Storage
    from tama_drivers.button import Button
    from tama_drivers.buzzer import Buzzer
    from tama_drivers.ds3231 import DS3231
    from tama_drivers.oled import OLED
    from tama_drivers.pcd8544 import PCD8544
    from tama_drivers.photoresistor import Photoresistor
    from tama_drivers.sensor import Sensor
    from tama_drivers.serial_lines import SerialLines

    class Clock(Protocol):
        """Real milliseconds that wrap round, as in MicroPython's `time`."""

        def ticks_ms(self) -> int: ...

        def ticks_diff(self, __later: int, __earlier: int) -> int: ...

    class Board(Protocol):
        """These work from the start, so that there is a picture early, and after any crash."""

        wiring: dict[str, int]
        lcd: PCD8544 | OLED
        oled: OLED | None  # the same as `lcd`, if that is one
        photoresistor: Photoresistor | None
        clock: Clock
        rtc: DS3231 | None
        wireless: bool
        seed: int  # 16 random bits, new at each power-up
        usb: Callable[[], int]  # whether its power is there; a change is an input
        batteries: Batteries | None  # once they have been opened
        disable_irq: Callable[[], int]
        enable_irq: Callable[[Any], None]

        def open_batteries(self) -> Batteries: ...

        def cable(self) -> Cable:
            """Open the one to a friend. Raises OSError if its pins have another use."""

        @property
        def port(self) -> SerialLines: ...

        def is_down(self, button: str) -> bool: ...

        def led(self, on: bool) -> None: ...

        def adjust(self, settings: dict[str, Any]) -> None:
            """Put into effect the settings that say how the parts are made and mounted."""

        def start(self, hold_times_ms: tuple[int, ...]) -> None:
            """Make the parts that follow, afresh for each game."""

        def connect(self, wake: ThreadSafeFlag, hold_times_ms: tuple[int, ...]) -> None:
            """The part of `start` that makes the inputs, whose interrupts then set `wake`."""

        buttons: list[Button]
        light: Sensor
        sound: Sensor
        buzzer: Buzzer
        storage: Storage

        async def repeat(self, step: Callable[[], int], on_input: Callable[[], None]) -> None:
            """Call `step`, sleep until the time that it returns has passed since the call, and so
            on. An input ends the sleep with a call of `on_input`. Only an exception ends this."""

        def disconnect(self) -> None:
            """Leave no interrupt running and nothing sounding."""
