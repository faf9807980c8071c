"""A new pack, with one small example of each kind."""

from pathlib import Path

from tama_host.errors import UserError
from tama_host.pack import art, identity, words
from tama_host.safefile import write_whole

STARTER = Path(__file__).with_name("starter")


def files() -> dict[str, bytes]:
    """By their paths in the pack."""
    typed = (path for path in sorted(STARTER.rglob("*.*")) if "__pycache__" not in path.parts)
    found = {path.relative_to(STARTER).as_posix(): path.read_bytes() for path in typed}
    return found | art.starter() | words.starter() | {identity.FILE: identity.fresh()}


def write(folder: Path) -> list[str]:
    """Returns the files' paths. Hidden files, such as git's, may be in the folder already."""
    if folder.exists() and (not folder.is_dir() or any(folder.glob("[!.]*"))):
        raise UserError(f"{folder} is already there and is not an empty folder; choose a new name")
    made = files()
    for name, data in made.items():
        write_whole(folder / name, data)
    return sorted(made)
