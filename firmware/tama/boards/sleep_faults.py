"""The MicroPythons whose light sleep is known to be faulty. `tama doctor` reads this too."""

# Part of the board's name, the release that mended it, and what goes wrong before that.
_FAULTS = (
    (" W with", (1, 26), "a network timer ends every light sleep within 64 ms"),
    ("with RP2350", (1, 26), "a timer fault keeps the RP2350 from going idle"),
)


def fault(machine: str, version: "tuple[int, ...]") -> str:
    """Why this `sys.implementation._machine` must stay awake, or ""."""
    for name, mended, reason in _FAULTS:
        if name in machine and version[:2] < mended:
            return reason
    return ""
