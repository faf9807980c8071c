"""A gauge that drains smoothly and shows its value rounded up."""


class Gauge:
    """`shown` whole steps, of which the top one has `left` of its `step` units remaining.

    Counting only the top step keeps the numbers inside MicroPython's small integers.
    The last `kept` steps do not drain.
    """

    def __init__(self, full: int, step: int, kept: int = 0) -> None:
        self.full = full
        self.kept = kept
        self.step = step
        self.shown = full
        self.left = step

    def drain(self, units: int) -> None:
        """Take away no more than would carry it just past the next step."""
        if self.shown > self.kept:
            self.left -= units
            if self.left <= 0:
                self.shown -= 1
                self.left = self.left + self.step if self.shown else self.step

    def move(self, steps: int) -> None:
        """Gain or lose whole steps. The fraction stays, unless it hits full or empty."""
        shown = self.shown + steps
        if not 0 < shown <= self.full:
            self.left = self.step
        self.shown = max(0, min(self.full, shown))

    def resize(self, step: int) -> None:
        """Give the steps another length. The top one keeps its share, rounded up."""
        self.left = (self.left * step - 1) // self.step + 1
        self.step = step

    def level(self, scale: int) -> int:
        """The exact value on a scale from 0 to `scale`, which `full` must divide; rounded up."""
        if not self.shown:
            return 0
        parts = scale // self.full
        return (self.shown - 1) * parts + min(parts, (self.left - 1) // (self.step // parts) + 1)
