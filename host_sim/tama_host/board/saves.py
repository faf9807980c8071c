"""The pet's save on a board or in the simulator's folder, for backing up and restoring."""

import contextlib
import functools
import json
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol

from tama import bundle, savefile, storage
from tama_host import paths, textfile
from tama_host.board import link, pet_zip, readable
from tama_host.errors import UserError
from tama_host.portable import pets
from tama_host.safefile import write_whole
from tama_host.sim.lock import occupy

PARTS_SETTINGS = pets.PARTS_SETTINGS


class Home(Protocol):
    """Somewhere a pet lives."""

    name: str

    def read(self, path: str) -> bytes | None: ...

    def replace_save(self, data: bytes) -> None: ...

    def replace_creature(self, data: bytes | None) -> None: ...


@dataclass(frozen=True)
class Save:
    """A save file as found. Without a `state`, `trouble` says why it cannot be used."""

    data: bytes
    state: dict[str, Any] | None
    trouble: str = ""
    newer: bool = False
    unreadable: bool = False
    creature: bytes | None = None  # the file of the drawn creature that goes with it

    @classmethod
    def of(cls, data: bytes) -> "Save":
        try:
            return cls(data, savefile.decode(data))
        except savefile.NewerSave as error:
            return cls(data, None, f"from a newer tama: {error}", newer=True)
        except savefile.DamagedSave as error:
            return cls(data, None, f"not a usable save: {error}")

    def describe(self) -> str:
        if not self.state:
            return "a save from a newer tama" if self.newer else "a damaged save"
        pet = self.state["pet"]
        age = readable.duration(pet["age_days"] * 86_400 + pet["age_ms"] // 1000)
        dead = "" if pet["hearts"][0] else ", dead"
        return f"{readable.printable(self.state['name'])} ({age} old{dead})"

    def file_name(self) -> str:
        name = self.state["name"].lower() if self.state else ""
        plain = "".join(
            mark
            for mark in unicodedata.normalize("NFKD", name)
            if mark.isascii() and mark.isalnum()
        )
        return f"tama-{plain or 'pet'}.{'zip' if self.creature else 'sav'}"

    def file(self) -> bytes:
        """What `read_file` takes."""
        return pet_zip.pack(self.data, self.creature) if self.creature else self.data


def read_file(path: Path) -> Save:
    """A usable save from this computer, also after an editor has been at it."""
    data, creature = textfile.read_bytes(path, pets.READ_BYTES), None
    if data.startswith(pet_zip.MAGIC):
        data, creature = pet_zip.unpack(data, path)
    save = Save.of(data)
    if not save.state or b"\r" in data or not data.startswith(b"tama"):
        # Letters stay exactly as they are: the checksum covers them, and proves the encoding.
        save = Save.of(textfile.decode_exactly(data, path).replace("\r\n", "\n").encode())
    if not save.state:
        raise UserError(f"{path} is {save.trouble}; nothing was changed")
    return replace(save, creature=creature)


def found_in(home: Home) -> list[Save]:
    """The saves that the firmware would try, in order. It stops at one that is usable or newer."""
    read = functools.cache(home.read)
    return [
        Save(b"", None, f"unreadable: {found.strerror}", unreadable=True)
        if isinstance(found, OSError)
        else Save.of(read(path) or b"")
        for path, found in storage.search(read)
    ]


def pets_in(home: Home) -> list[Save]:
    """`found_in`, with the drawn creature beside the last."""
    found = found_in(home)
    return found[:-1] + [replace(save, creature=home.read(bundle.CREATURE)) for save in found[-1:]]


def settled(save: Save, local: Save | None) -> bytes:
    """`save` with no stamp, and the settings for the parts that the `local` one was played on."""
    try:
        json.dumps(save.state, allow_nan=False)  # CPython reads NaN, and MicroPython does not
        return pets.settled(save.data, local.state if local else None)
    except ValueError as error:
        raise UserError(f"this pet would not load: {error}; nothing was changed") from None


def put(home: Home, data: bytes) -> None:
    """Replace the save, and make sure that it loads from there."""
    home.replace_save(data)
    arrived = Save.of(home.read(savefile.SAVE) or b"")
    if not arrived.state:
        raise UserError(f"what arrived in {home.name} is {arrived.trouble}; try again")


class BoardHome:
    def __init__(self, board: link.Board) -> None:
        self.board = board
        self.name = f"the board on {board.port}"

    def read(self, path: str) -> bytes | None:
        return self.board.read(path, pets.READ_BYTES)

    def replace_save(self, data: bytes) -> None:
        link.finish(pets.replace_save(self.board.remote, data))

    def replace_creature(self, data: bytes | None) -> None:
        link.finish(pets.replace_creature(self.board.remote, data))


class SimulatorHome:
    name = "the simulator"

    def read(self, path: str) -> bytes | None:
        try:
            with (paths.simulator_dir() / path[1:]).open("rb") as file:
                return file.read(pets.READ_BYTES)
        except FileNotFoundError:
            return None

    def replace_save(self, data: bytes) -> None:
        write_whole(paths.simulator_dir() / savefile.SAVE[1:], data)

    def replace_creature(self, data: bytes | None) -> None:
        path = paths.simulator_dir() / bundle.CREATURE[1:]
        if data:
            write_whole(path, data)
        else:
            path.unlink(missing_ok=True)


@contextlib.contextmanager
def visit(port: str | None, simulator: bool) -> Iterator[Home]:
    """A board's game saves as it stops, and starts again afterwards."""
    if simulator:
        with occupy():  # a running simulator has not saved yet, and would undo a restore
            yield SimulatorHome()
        return
    with link.connect(port) as board:
        if board.identity.python != "micropython":
            board.require_pico()  # an old MicroPython, though, can still give up its pet
        yield BoardHome(board)
