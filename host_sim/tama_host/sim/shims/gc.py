"""MicroPython's `gc`. The simulator has no heap of its own, so there is nothing to collect."""


def collect() -> None:
    pass


def threshold(_amount: int) -> None:
    pass


def mem_free() -> int:
    return 130_000  # about what a Pico has before its first screen
