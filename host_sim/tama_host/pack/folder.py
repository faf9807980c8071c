"""Turns a pack's folder into the firmware's sources with the pack applied."""

import hashlib
from collections.abc import Callable, Mapping
from pathlib import Path

from tama_host import paths
from tama_host.errors import UserError
from tama_host.pack import words
from tama_host.safefile import write_whole

# What a part adds to the sources or replaces, by path on the board: content, or an owner's file.
Made = Mapping[str, bytes | Path]


class Pack:
    """A pack as it is now: `sources` is `paths.device_sources()` with the pack laid over it.

    Raises UserError, with the mistakes of all its parts.
    """

    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise UserError(f"{folder} is not a folder; `tama new {folder}` makes a pack there")
        self.folder = folder
        self.sources = paths.device_sources()
        self.notes: list[str] = []  # what works, but deserves a look
        mistakes = []
        for name, make in _parts().items():
            try:
                self._lay(make(self.files(name), self))
            except UserError as error:
                mistakes.append(str(error))
        if mistakes:
            raise UserError("\n".join(mistakes))

    def files(self, part: str) -> list[Path]:
        """The files in one of the pack's folders, without notes and editors' leavings."""
        return sorted((self.folder / part).glob("[!.]*.*"))

    def _lay(self, made: Made) -> None:
        for board_path, content in made.items():
            self.sources[board_path] = content if isinstance(content, Path) else _keep(content)


def _parts() -> dict[str, Callable[[list[Path], Pack], Made]]:
    """By folder. Each gets its files, and the pack with the earlier parts already applied."""
    return {
        # "art": art.make,
        #
        "words": words.make,
    }


def _keep(content: bytes) -> Path:
    """A file in the cache, named after its content."""
    path = paths.cache_dir() / "pack" / hashlib.sha256(content).hexdigest()[:24]
    if not path.is_file() or path.read_bytes() != content:
        write_whole(path, content)
    return path
