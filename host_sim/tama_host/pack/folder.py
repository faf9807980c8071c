"""Turns a pack's folder into the firmware's sources with the pack applied."""

import contextlib
import hashlib
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from tama_host import paths
from tama_host.assets import pin_choices
from tama_host.errors import UserError
from tama_host.pack import art, contents, levels, plugins, rules, screens, words, zipped
from tama_host.safefile import write_whole
from tama_host.textfile import read_text

# What a part adds to the sources or replaces, by path on the board: content, or an owner's file.
Made = Mapping[str, bytes | Path]


class Pack:
    """A pack as it is now: `sources` is `paths.device_sources()` with the pack laid over it.

    `folder` may also be a zip of one. Raises UserError, with the mistakes of all its parts.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.unpacked = unpacked = zipped.unpack(folder) if folder.is_file() else folder

        def as_given(message: str) -> str:
            return message.replace(str(unpacked), str(folder))

        try:
            self._read(unpacked)
        except UserError as error:
            raise UserError(as_given(str(error))) from None
        for messages in (self.notes, self.faults):
            messages[:] = map(as_given, messages)

    def _read(self, folder: Path) -> None:
        self.contents = contents.find(folder)
        with paths.laid_over({}):
            self.sources = paths.device_sources()
        self.notes = contents.strays(folder)  # what deserves a look
        self.faults: list[str] = []  # the notes on code that cannot run, which stop a build
        self.code: list[str] = []  # of the screens and plugins
        self.rules: list[str] = []  # those that it changes, in words
        mistakes = []
        for name, make in _parts().items():
            try:
                self._lay(make(self.files(name), self))
            except UserError as error:
                mistakes.append(str(error))
        try:
            self.wiring = self._wiring()
        except UserError as error:
            mistakes.append(str(error))
        if mistakes:
            raise UserError("\n".join(mistakes))

    def fault(self, message: str) -> None:
        """The simulator still runs, and sets that screen or plugin aside."""
        self.faults.append(message)
        self.notes.append(message)

    def files(self, part: str) -> list[Path]:
        """The files in one of the pack's places, without notes and editors' leavings."""
        return [path for name, path in self.contents.items() if name.partition("/")[0] == part]

    def _wiring(self) -> dict[str, bytes]:
        """The board's pins.txt, by its path. Comments alone leave the board's own in place."""
        path = self.contents.get(contents.PINS)
        lines = read_text(path, contents.MAX_BYTES).split("\n") if path else []
        chooses = any(line.partition("#")[0].strip() for line in lines)
        return pin_choices.board_file(path) if chooses else {}

    def _lay(self, made: Made) -> None:
        for board_path, content in made.items():
            self.sources[board_path] = content if isinstance(content, Path) else _keep(content)


def load(folder: Path | None) -> Pack | None:
    """The pack that `--pack` names, if it does. Its notes are printed."""
    if folder is None:
        return None
    pack = Pack(folder)
    for note in pack.notes:
        print(f"note: {note}", file=sys.stderr)
    return pack


def applied(pack: Pack | None) -> contextlib.AbstractContextManager[None]:
    """Meanwhile, every new simulator and every build has this pack."""
    return paths.laid_over(pack.sources) if pack else contextlib.nullcontext()


def _parts() -> dict[str, Callable[[list[Path], Pack], Made]]:
    """By place. Each gets its files, and the pack with the earlier parts already applied."""
    return {
        "screens": screens.make,
        "plugins": plugins.make,
        contents.RULES: rules.make,
        "levels": levels.make,
        "art": art.make,
        "words": words.make,
    }


def _keep(content: bytes) -> Path:
    """A file in the cache, named after its content."""
    path = paths.cache_dir() / "pack" / hashlib.sha256(content).hexdigest()[:24]
    if not path.is_file() or path.read_bytes() != content:
        write_whole(path, content)
    return path
