"""Watches a board's buttons and sensors directly, with the game stopped."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tama import pins
from tama_host.board.link import Board

WIRES = (*pins.BUTTONS, "light", "sound")
SAMPLE_MS = 100

# A sound module's pulses are too short to poll, and too many to count: latch one edge a sample.
_WATCHER = """
machine, time = built_in("machine"), built_in("time")
class Watched:
    def __init__(self, gpio, rest):
        pull = machine.Pin.PULL_UP if rest else machine.Pin.PULL_DOWN
        self.pin = machine.Pin(gpio, machine.Pin.IN, pull)
        time.sleep_ms(1)
        self.trigger = self.pin.irq(self.on_edge, 0, hard=True).trigger
    def on_edge(self, pin):
        self.trigger(0)
        self.edge = True
    def arm(self):
        self.edge = False
        self.trigger(self.pin.IRQ_FALLING | self.pin.IRQ_RISING)
def sample(real_ms):
    for wire in watched:
        wire.arm()
    time.sleep_ms(real_ms)
    return [(bool(wire.pin()), wire.edge) for wire in watched]
"""


@dataclass
class Wire:
    """What has been seen on one input so far."""

    name: str
    gpio: int
    high: bool = True
    changed: bool = False  # it has had an edge
    rest: bool = True  # the level that it is pulled to

    def level(self) -> str:
        if self.name in pins.BUTTONS:
            return "released" if self.high == self.rest else "pressed"
        return "high" if self.high else "low"


def watch(board: Board, wires: list[Wire], seconds: int) -> Iterator[str]:
    """Keep `wires` up to date for that long, and tell each change as it happens."""
    pulls = [(wire.gpio, wire.rest) for wire in wires]
    board.run(f"{_WATCHER}watched = [Watched(*each) for each in {pulls}]")
    for wire, (high, _) in zip(wires, board.value("sample(0)"), strict=True):
        wire.high = high
    had_edge = dict.fromkeys(WIRES, False)
    for _ in range(seconds * 1000 // SAMPLE_MS):
        for wire, (high, edge) in zip(wires, board.value(f"sample({SAMPLE_MS})"), strict=True):
            moved, wire.high = high != wire.high, high
            wire.changed |= moved or edge
            if wire.name == "sound":
                if (moved or edge) and not had_edge["sound"]:
                    yield "sound: pulses"
            elif moved:
                yield f"{wire.name}: {wire.level()}"
            elif edge and not had_edge[wire.name]:
                yield f"{wire.name}: {'tapped' if wire.name in pins.BUTTONS else 'flickers'}"
            had_edge[wire.name] = moved or edge


def wires_of(wiring: Mapping[str, int]) -> list[Wire]:
    rests = {name: name not in pins.BUTTONS or "buttons" not in wiring for name in WIRES}
    return [
        Wire(name, wiring[name], high=rest, rest=rest)
        for name, rest in rests.items()
        if name in wiring
    ]
