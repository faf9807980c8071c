"""The event lines: one line of JSON on the serial port for each thing that happens."""

import json

from tama import const
from tama_drivers.serial_lines import SerialLines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.pet.life import Life

_MOST_WAITING = const(24)
_LINE = (
    '{"event": "%s", %s"state": "%s", "health": %d, "happiness": %d, "energy": %d, '
    '"day_hours": %d, "pace": "%s", "age_s": %d, "name_of_pet": %s}'
)


class EventLines:
    """Notes an event quickly and words it later. If nobody reads, the oldest are dropped whole."""

    def __init__(self, port: "SerialLines | None" = None) -> None:
        self.busy = False
        self._waiting: list[tuple[Any, ...]] = []
        self._port = port or SerialLines()

    def add(self, event: str, extra: "dict[str, Any] | None", life: "Life") -> None:
        pet = life.pet
        if len(self._waiting) >= _MOST_WAITING:
            self._waiting.pop(0)
        health = pet.hearts.shown
        self._waiting.append(
            (
                event,
                extra,
                "dead" if not health else "asleep" if pet.asleep else "awake",
                health,
                pet.faces.shown,
                pet.energy,
                life.clock.day_hours,
                life.pace,
                pet.age_days * 86_400 + pet.age_ms // 1000,
                life.name,
            )
        )
        self.busy = True

    def pump(self) -> bool:
        """While `busy`, send a little. True if there is more and the port may take it now."""
        port = self._port
        if not port.line:
            noted = self._waiting.pop(0)
            extra = json.dumps(noted[1])[1:-1] + ", " if noted[1] else ""
            port.start(_LINE % ((noted[0], extra) + noted[2:-1] + (json.dumps(noted[-1]),)))
        taken = port.pump()
        self.busy = bool(port.line or self._waiting)
        return taken and self.busy

    def flush(self) -> None:
        """Send all that the port takes without waiting."""
        while self.busy and self.pump():
            pass
