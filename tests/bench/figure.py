"""One row of the benchmark's table."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Missed:
    """Why meeting a Must would make the product worse, and the worst value that still passes."""

    because: str
    ceiling: float


@dataclass(frozen=True)
class Figure:
    """`must`, `aim` and a miss's ceiling are upper limits, or lower ones if `more_is_better`."""

    name: str
    value: float
    unit: str
    must: float | None = None
    aim: float | None = None
    more_is_better: bool = False
    baseline: float | None = None
    missed: Missed | None = None

    def meets(self, limit: float | None) -> bool:
        if limit is None:
            return True
        return self.value >= limit if self.more_is_better else self.value <= limit

    @property
    def passes(self) -> bool:
        return self.meets(self.missed.ceiling if self.missed else self.must)

    def row(self) -> str:
        """In Markdown, under `HEADING`."""
        numbers = (self.value, self.baseline, self.must, self.aim)
        return f"| {' | '.join([self.name, *map(self._cell, numbers), self._verdict()])} |"

    def _cell(self, value: float | None) -> str:
        return "" if value is None else f"{round(value, 2):g} {self.unit}".strip()

    def _verdict(self) -> str:
        if self.meets(self.must):
            return "ok" if self.meets(self.aim) else "ok, short of the aim"
        if not self.missed:
            return "FAILED"
        held = f"held at {self._cell(self.missed.ceiling)}"
        return f"missed, and {held}: {self.missed.because}" if self.passes else f"FAILED: {held}"


HEADING = "| Figure | tama | Baseline | Must | Aim | |\n|---|---|---|---|---|---|"
