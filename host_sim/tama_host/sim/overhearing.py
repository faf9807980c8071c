"""The events of a board that has no cable to tell them on."""

from collections.abc import Callable
from typing import Any

from tama_host.device import Event, parse_event


class _Slate:
    """Takes the place of the serial port, and keeps the last line."""

    line = b""
    text = ""

    def start(self, text: str) -> None:
        self.text = text

    def pump(self) -> bool:
        return True


def overhear(events: Any, needed: Callable[[], bool], hear: Callable[[Event], None]) -> None:
    """Listen inside the firmware's module `tama.events`, while that is `needed`."""
    add = events.EventLines.add

    def overheard_add(lines: Any, *noted: Any) -> None:
        add(lines, *noted)
        if needed():
            slate = _Slate()
            copy = events.EventLines(slate)
            add(copy, *noted)
            copy.pump()
            if event := parse_event(slate.text):
                hear(event)

    events.EventLines.add = overheard_add


def overhear_crashes(
    rescue: Any, needed: Callable[[], bool], receive: Callable[[bytes], None]
) -> None:
    """Likewise in `tama.rescue`, so that no crash passes unseen for want of a cable."""
    report = rescue._report

    def overheard_report(board: Any, *trouble: Any) -> None:
        report(board, *trouble)
        if needed():
            receive(board.port.line)

    rescue._report = overheard_report
