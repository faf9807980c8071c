"""A board with its program stopped, reached through mpremote's raw REPL."""

import ast
import contextlib
import io
import struct
import time
from collections.abc import Callable, Coroutine, Iterator
from typing import Any, TypeVar, cast

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from tama_host.board import ports, readable
from tama_host.device import Event, parse_event
from tama_host.errors import UserError
from tama_host.portable.identity import QUESTION
from tama_host.portable.identity import Identity as Identity
from tama_host.portable.remote import HELPERS, Remote
from tama_host.portable.trouble import BoardError as BoardError

_ANSWER_S = 10
_POLL_S = 0.1
_INTERRUPT_TRIES = 3
_INTERRUPT_S = 3  # time for the firmware to save, which a second Ctrl-C would cut short
_START_S = 60  # sources installed by mip are compiled at every start
_BOOT_S = 5  # a boot.py that takes longer is interrupted
_RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n"

_Result = TypeVar("_Result")


def finish(errand: Coroutine[Any, Any, _Result]) -> _Result:
    """The result of a coroutine from `portable`. Here a board's answers block, so none pauses."""
    try:
        errand.send(None)
    except StopIteration as end:
        return cast(_Result, end.value)
    raise RuntimeError("it waited for something other than a board")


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
        self.identity = Identity.of(self.run(QUESTION))
        if self.identity.python == "micropython":
            self.run(HELPERS)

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
        self.identity.require_pico()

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

    @property
    def remote(self) -> Remote:
        """This board for `portable`. The methods below are those of `Remote`, finished."""

        async def run(code: str) -> str:
            return self.run(code)

        return Remote(run)

    def names(self, folder: str) -> list[str]:
        return finish(self.remote.names(folder))

    def survey(self, folder: str) -> dict[str, str | None]:
        return finish(self.remote.survey(folder))

    def digest(self, path: str) -> str | None:
        return finish(self.remote.digest(path))

    def free_bytes(self) -> int:
        return finish(self.remote.free_bytes())

    def read(self, path: str, limit_bytes: int) -> bytes | None:
        return finish(self.remote.read(path, limit_bytes))

    def make_parents(self, path: str) -> None:
        finish(self.remote.make_parents(path))

    def write(self, path: str, data: bytes, sent: Callable[[int], None] | None = None) -> None:
        finish(self.remote.write(path, data, sent))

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
