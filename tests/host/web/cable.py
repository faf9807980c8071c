"""A stand-in for the page's serial port, and the two kinds of board at its far end."""

import contextlib
from pathlib import Path

import serial

from tama_host.board.link import BoardError
from tama_host.portable import identity
from tests.host.board.desk_board import PowerCut

STAND_IN = Path(__file__).with_name("serial_stand_in.js")
BANNER = '\r\nMicroPython v1.27.0 on 2025-12-09; Pico W\r\nType "help()" for more.\r\n>>> '
RAW_PROMPT = "raw REPL; CTRL-B to exit\r\n>"


class Cable:
    """`far_end(bytes)` gives the board's answer, or None once it is unplugged."""

    def __init__(self):
        self.far_end = None
        self.polled = False  # whether the board may speak unasked

    def plug_into(self, page):
        page.expose_function("exchange", self._exchange)
        page.add_init_script(path=STAND_IN)

    def _exchange(self, sent):
        answer = self.far_end(sent.encode("latin-1"))
        if answer is None:
            return {"answer": None}
        more = self.polled and not answer.endswith(b"\x04>")  # after which it waits for a command
        return {"answer": answer.decode("latin-1"), "more": more}

    @contextlib.contextmanager
    def to_chip(self, chip):
        with chip.serial_port() as path, serial.Serial(path, timeout=0.2) as port:

            def far_end(sent):
                port.write(sent)
                return port.read(1) + port.read(port.in_waiting)

            self.far_end, self.polled = far_end, True
            yield


class DeskRepl:
    """MicroPython's REPL, as far as the page uses it, in front of a DeskBoard."""

    def __init__(self, desk):
        self.desk = desk
        self.identity = "micropython 1.27.0 rp2 6 Raspberry Pi Pico W with RP2040"
        self.game = '{"event": "boot"}\r\n{"event": "screen"}\r\n'  # what main.py prints
        self.running = True
        self.noise = lambda code: code
        self._raw, self._line = False, ""

    def __call__(self, sent):
        try:
            return "".join(map(self._key, sent.decode())).encode()
        except PowerCut:
            self.desk.power_cycle()
            self._raw, self._line = False, ""
            return None

    def _key(self, key):
        if key > "\x04":
            self._line += key
            return ""
        code, self._line = self._line, ""
        if key == "\x03":
            self.running = False
            return ""
        if key != "\x04":
            self._raw = key == "\x01"
            return RAW_PROMPT if self._raw else BANNER
        if not self._raw:
            self.desk.run("file = None")  # a soft reset closes the file that a copy left open
            self.running = True
            return f"\r\nMPY: soft reboot\r\n{self.game}"
        if not code:
            return f"OK\r\nMPY: soft reboot\r\n{RAW_PROMPT}"
        try:
            printed = (
                self.identity if code == identity.QUESTION else self.desk.run(self.noise(code))
            )
        except BoardError as error:
            return f"OK\x04Traceback (most recent call last):\r\n{error.cause}\r\n\x04>"
        return "OK" + f"{printed}\n".replace("\n", "\r\n") + "\x04\x04>"
