"""One row of the benchmark's table."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """`must` and `aim` are upper limits, or lower ones if `more_is_better`.

    `missed_because` says why meeting the Must would make the product worse. It is still reported.
    """

    name: str
    value: float
    unit: str
    must: float | None = None
    aim: float | None = None
    more_is_better: bool = False
    baseline: float | None = None
    missed_because: str = ""

    def meets(self, limit: float | None) -> bool:
        if limit is None:
            return True
        return self.value >= limit if self.more_is_better else self.value <= limit
