"""A board with its program stopped, reached through mpremote's raw REPL."""

import ast
import base64
import contextlib
import io
import struct
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from tama_host import build
from tama_host.board import ports, readable
from tama_host.device import Event, parse_event
from tama_host.errors import UserError

_ANSWER_S = 10
_POLL_S = 0.1
_INTERRUPT_TRIES = 3
_INTERRUPT_S = 3  # time for the firmware to save, which a second Ctrl-C would cut short
_START_S = 60  # sources installed by mip are compiled at every start
_BOOT_S = 5  # a boot.py that takes longer is interrupted
_CHUNK_BYTES = 3072
_CHUNKS_A_FLUSH = 8  # littlefs keeps only what was flushed, and each flush rewrites a sector
_RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n"

# Runs on the board. Paths in it are absolute, and "" is the root. With no search path, `import`
# takes the built-in module whatever files the board has. The blanks show that it is still working.
_HELPERS = """
import sys
def built_in(name):
    usual = sys.path[:]
    sys.path.clear()
    try:
        return __import__(name)
    finally:
        sys.path.extend(usual)
binascii, hashlib, os = map(built_in, ("binascii", "hashlib", "os"))
def entries(folder):
    try:
        return [(folder + "/" + e[0], e[1] == 0x4000) for e in os.ilistdir(folder or "/")]
    except OSError as error:
        if error.errno not in (2, 20):
            raise
        return []
def size(path):
    try:
        return os.stat(path)[6]
    except OSError as error:
        if error.errno not in (2, 20):
            raise
def digest(path):
    total = hashlib.sha256()
    with open(path, "rb") as file:
        while chunk := file.read(2048):
            total.update(chunk)
            print(end=" ")
    return binascii.hexlify(total.digest()).decode()
def survey(folder):
    for path, is_folder in entries(folder):
        print(repr((path, None if is_folder else digest(path))))
        if is_folder:
            survey(path)
def weigh(folder):
    for entry in os.ilistdir(folder):
        path = folder + "/" + entry[0]
        if entry[1] == 0x4000:
            weigh(path)
        else:
            print(repr((path, entry[3])))
def dump(path, limit):
    with open(path, "rb") as file:
        while limit and (chunk := file.read(min(limit, 768))):
            limit -= len(chunk)
            print(binascii.b2a_base64(chunk).decode(), end="")
def make_parents(path):
    end = 0
    while (end := path.find("/", end + 1)) > 0:
        if size(path[:end]) is None:
            os.mkdir(path[:end])
"""

_IDENTITY = """
import sys
i = sys.implementation
print(repr((i.name, tuple(i.version[:3]), sys.platform, getattr(i, "_machine", sys.platform),
    getattr(i, "_mpy", 0) & 255)))
"""


class BoardError(UserError):
    """Code that was sent to the board raised an exception there."""

    def __init__(self, traceback: str) -> None:
        self.cause = (traceback.strip().splitlines() or ["no reason given"])[-1]
        full = self.cause in ("OSError: 28", "OSError: [Errno 28] ENOSPC")
        super().__init__(
            "the board's flash is full; remove some of your own files from it"
            if full
            else f"the board reported {self.cause}"
        )


@dataclass(frozen=True)
class Identity:
    python: str
    version: tuple[int, ...]
    platform: str
    machine: str
    bytecode: int

    @property
    def release(self) -> str:
        return ".".join(map(str, self.version))

    def objection(self) -> str | None:
        """Why the firmware cannot run here, and what to do."""
        replace = f"plug the Pico in with BOOTSEL held and {ports.GET_MICROPYTHON}"
        if self.python != "micropython":
            return f"the board runs {self.python}, not MicroPython; {replace}"
        if self.platform != "rp2":
            return f"the board is not a Pico but '{self.machine}'; pick the Pico with --port"
        if self.version < build.OLDEST_MICROPYTHON:
            return f"MicroPython {self.release} is too old, 1.25 or later is needed; {replace}"
        if self.bytecode != build.BYTECODE_VERSION:
            return f"MicroPython {self.release} cannot load this build; use 1.27, or update tama"
        return None


class Board:
    """Made by `connect`."""

    def __init__(self, port: str) -> None:
        self.port = port
        self.boot_trouble = ""  # what the owner's boot.py did, if it did not simply end
        self._stopped = self._mid_command = False
        try:
            self.transport = SerialTransport(port, timeout=_ANSWER_S)
        except (TransportError, ValueError):
            ports.open_port(port, _POLL_S).close()  # mpremote hides the cause; this raises it
            raise UserError(f"cannot open {port}; plug the Pico in again") from None

    def stop_program(self) -> None:
        """Interrupt whatever runs, and start from a fresh interpreter without main.py."""
        self._stopped = True
        # Only the true REPL answers Ctrl-B with this prompt; aiorepl imitates the raw one.
        for _ in range(_INTERRUPT_TRIES):
            self.transport.serial.write(b"\x03\x02")
            if any(text.endswith(b">>> ") for text in self._listen(_INTERRUPT_S)):
                break
        else:
            self._stopped = False
            raise UserError(
                f"no MicroPython prompt on {self.port}; plug the Pico in again (with the pet's "
                "Reset button held, if it has one), or check --port. A boot.py or main.py that "
                f"catches Ctrl-C does this too: {ports.LOCKED_OUT}"
            )
        with contextlib.redirect_stdout(io.StringIO()):  # it prints what it did not expect
            self.transport.enter_raw_repl(soft_reset=False, timeout_overall=_ANSWER_S)
        self._soft_reset()
        self.identity = Identity(*ast.literal_eval(self.run(_IDENTITY)))
        if self.identity.python == "micropython":
            self.run(_HELPERS)

    def _soft_reset(self) -> None:
        """It runs boot.py again, which mpremote's own reset would wait for and then give up on."""
        serial = self.transport.serial
        serial.write(b"\x04")
        if not any(text.endswith(b"soft reboot\r\n") for text in self._listen(_ANSWER_S)):
            raise TransportError("no soft reset")
        failed = False
        for text in self._listen(_BOOT_S):
            if text.endswith(_RAW_PROMPT):
                return
            failed |= text.lstrip().startswith(b'File "boot.py"')
            if failed and text.endswith(b"\n") and not text.startswith(b" "):
                self.boot_trouble = f"fails with {readable.printable(_text(text))}"
        self.boot_trouble = f"was still running after {_BOOT_S} s"
        for _ in range(_INTERRUPT_TRIES):
            serial.write(b"\x03")
            if any(text.endswith(_RAW_PROMPT) for text in self._listen(_INTERRUPT_S)):
                return
        self._stopped = False
        raise UserError(
            f"/boot.py on the board does not end and ignores Ctrl-C; {ports.LOCKED_OUT}"
        )

    def require_pico(self) -> None:
        if objection := self.identity.objection():
            raise UserError(objection)

    def run(self, code: str) -> str:
        """Execute code on the board and return what it prints."""
        self._mid_command = True
        printed, traceback = self.transport.exec_raw(code, timeout=_ANSWER_S)
        self._mid_command = False
        if traceback:
            raise BoardError(traceback.decode(errors="replace"))
        return str(printed.decode(errors="replace").strip())

    def value(self, expression: str) -> Any:
        return ast.literal_eval(self.run(f"print(repr({expression}))"))

    def names(self, folder: str) -> list[str]:
        """The paths directly inside a folder; "" is the root."""
        return [path for path, _ in self.value(f"entries({folder!r})")]

    def survey(self, folder: str) -> dict[str, str | None]:
        """The SHA-256 of each file under a folder, and None for each folder; parents first."""
        return dict(map(ast.literal_eval, self.run(f"survey({folder!r})").splitlines()))

    def sizes(self, folder: str) -> dict[str, int]:
        """The size of each file under a folder."""
        lines = self.run(f"if entries({folder!r}): weigh({folder!r})").splitlines()
        return dict(map(ast.literal_eval, lines))

    def digest(self, path: str) -> str | None:
        digest: str | None = self.value(f"None if size({path!r}) is None else digest({path!r})")
        return digest

    def free_bytes(self) -> int:
        status = self.value("os.statvfs('/')")
        return int(status[1] * status[4])

    # mpremote's fs_readfile has no limit on the size. Its fs_writefile cannot carry on after a cut,
    # and spells bytecode out in escapes, which take two thirds more than base64.
    def read(self, path: str, limit_bytes: int) -> bytes | None:
        """A file's first `limit_bytes`, or None if there is no such file."""
        if self.value(f"size({path!r})") is None:
            return None
        return b"".join(map(base64.b64decode, self.run(f"dump({path!r}, {limit_bytes})").split()))

    def make_parents(self, path: str) -> None:
        self.run(f"make_parents({path!r})")

    def write(self, path: str, data: bytes, sent: Callable[[int], None] | None = None) -> None:
        """Write a file in a folder that exists. `sent` is told the size of each piece."""
        self._send(path, "wb", data, sent)

    def append(self, path: str, data: bytes, sent: Callable[[int], None] | None = None) -> None:
        self._send(path, "ab", data, sent)

    def _send(self, path: str, mode: str, data: bytes, sent: Callable[[int], None] | None) -> None:
        code = f"file = open({path!r}, {mode!r})\n"
        for count, start in enumerate(range(0, len(data) or 1, _CHUNK_BYTES), 1):
            chunk = data[start : start + _CHUNK_BYTES]
            code += f"file.write(binascii.a2b_base64({base64.b64encode(chunk)!r}))\n"
            if start + _CHUNK_BYTES >= len(data):
                code += "file.close()"
            elif count % _CHUNKS_A_FLUSH == 0:
                code += "file.flush()"
            self.run(code)
            code = ""
            if sent:
                sent(len(chunk))

    def start_game(self) -> Event:
        """Restart the board, and return the event of the game's first screen."""
        self.restart()
        last = "it printed nothing"
        for text in self._listen(_START_S):
            if text.endswith(b">>> "):
                break
            if text.endswith(b"\n"):
                line = _text(text)
                event = parse_event(line) or {}
                if event.get("event") == "screen":
                    return event
                if event.get("event") == "crash":
                    last = str(event.get("error"))
                    break
                if line and not line.startswith(("MicroPython v", 'Type "help', ">>>", "MPY:")):
                    last = line
        else:
            if self.boot_trouble:
                raise UserError("the game did not start, as /boot.py does not end")
        raise UserError(f"the game did not start ({last.rstrip('.')}); `tama doctor` tells more")

    def restart(self) -> None:
        """A soft reset runs main.py and, unlike a hard one, keeps the port open."""
        if not self._stopped:
            return
        self._stopped = False
        serial = self.transport.serial
        serial.write(b"\x03\r\x02\x04" if self._mid_command else b"\r\x02\x04")
        for text in self._listen(_ANSWER_S):
            if text.endswith(b"soft reboot\r\n"):
                break

    def _listen(self, seconds: float) -> Iterator[bytes]:
        """The current line so far, after each byte that arrives in time."""
        serial = self.transport.serial
        end = time.monotonic() + seconds
        line = b""
        while time.monotonic() < end:
            if not serial.in_waiting:
                time.sleep(_POLL_S / 10)
                continue
            line = (b"" if line.endswith(b"\n") else line) + serial.read(1)
            yield line


@contextlib.contextmanager
def connect(port: str | None) -> Iterator[Board]:
    """Stop the board's program, and start it again afterwards, whatever happens."""
    board = Board(ports.choose(port))
    try:
        board.stop_program()
        yield board
        board.restart()
    except TransportExecError as error:  # from mpremote's own commands, as in mip
        raise BoardError(error.error_output) from None
    except (TransportError, struct.error):  # struct.error is how mpremote meets a short answer
        raise _lost(board) from None
    except OSError as error:
        if error.filename:  # a file on this computer, not the port
            raise
        raise _lost(board) from None
    finally:
        with contextlib.suppress(OSError):
            board.restart()
        board.transport.serial.close()


def _text(line: bytes) -> str:
    return line.decode(errors="replace").strip()


def _lost(board: Board) -> UserError:
    return UserError(f"lost contact with {board.port}; check the cable and run the command again")
