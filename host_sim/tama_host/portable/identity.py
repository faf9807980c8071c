"""What kind of board it is, and whether the firmware can run there."""

from dataclasses import dataclass

from tama_host.portable.trouble import Trouble

OLDEST_MICROPYTHON = (1, 25)
BYTECODE_VERSION = 6
GET_MICROPYTHON = "copy your board's .uf2 file from https://micropython.org/download/ to it"

# It needs only `sys`, so any Python answers it.
QUESTION = """
import sys
i = sys.implementation
print(i.name, "%d.%d.%d" % tuple(i.version[:3]), sys.platform, getattr(i, "_mpy", 0) & 255,
    getattr(i, "_machine", sys.platform))
"""


@dataclass(frozen=True)
class Identity:
    python: str
    version: tuple[int, ...]
    platform: str
    machine: str
    bytecode: int

    @classmethod
    def of(cls, answer: str) -> "Identity":
        """From what `QUESTION` printed."""
        python, release, platform, bytecode, machine = answer.split(" ", 4)
        version = tuple(map(int, release.split(".")))
        return cls(
            python=python,
            version=version,
            platform=platform,
            machine=machine,
            bytecode=int(bytecode),
        )

    @property
    def release(self) -> str:
        return ".".join(map(str, self.version))

    def objection(self) -> str | None:
        """Why the firmware cannot run here, and what to do."""
        try:
            self.require_pico()
        except Trouble as trouble:
            return str(trouble)
        return None

    def require_pico(self) -> None:
        replace = f"plug the Pico in with BOOTSEL held and {GET_MICROPYTHON}"
        if self.python != "micropython":
            message = f"the board runs {self.python}, not MicroPython; {replace}"
            raise Trouble("not-micropython", message, self.python)
        if self.platform != "rp2":
            message = f"the board is not a Pico but '{self.machine}'; pick the Pico with --port"
            raise Trouble("not-pico", message, self.machine)
        if self.version < OLDEST_MICROPYTHON:
            message = f"MicroPython {self.release} is too old, 1.25 or later is needed; {replace}"
            raise Trouble("too-old", message, self.release)
        if self.bytecode != BYTECODE_VERSION:
            message = f"MicroPython {self.release} cannot load this build; use 1.27, or update tama"
            raise Trouble("too-new", message, self.release)
