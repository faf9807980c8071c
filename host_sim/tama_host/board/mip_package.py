"""The package.json from which plain `mpremote mip install` copies the firmware."""

import json
from collections.abc import Mapping
from pathlib import Path

from tama import VERSION
from tama_host import build, paths
from tama_host.assets import groups
from tama_host.output import written

NAME = "package.json"

_FORWARDER = Path(__file__).with_name("forwarder.txt")
_FILES = "files"  # the folder beside a manifest


def sources() -> dict[str, Path]:
    """The firmware's, with a tiny file for each set of pictures or words: see `tama.forwarding`."""
    found = paths.device_sources()
    for items, numbers in groups.NUMBERS.items():
        for stub in (paths.FIRMWARE / numbers).glob("*.pyi"):
            if (place := f"/lib/tama/{items}/{stub.stem}.py") in found:
                found[place] = _FORWARDER
    return found


def in_checkout() -> dict[Path, bytes]:
    """The manifest at the top of the checkout, which points at the sources where they are."""
    root = paths.FIRMWARE.parent.parent
    urls = {place: path.relative_to(root).as_posix() for place, path in sources().items()}
    return {root / NAME: _manifest(urls)}


def in_folder(folder: Path, bytecode: bool = False) -> dict[Path, bytes]:
    """A manifest with its own copy of the sources or of a build, to install from anywhere."""
    if bytecode:
        files = build.board_files()
    else:
        files = {place: build.for_board(place, path) for place, path in sources().items()}
    urls = {place: _FILES + place for place in files}
    copies = {folder / urls[place]: data for place, data in files.items()}
    return copies | {folder / NAME: _manifest(urls)}


def write(files: Mapping[Path, bytes], folder: Path) -> None:
    """Put what `in_folder` gave in place of an earlier package."""
    earlier = {
        (path if path == f"/{NAME}" else f"/{_FILES}{path}", digest)
        for path, digest in written.released()
        if not path.endswith(".mpy")
    }
    inside = {f"/{path.relative_to(folder).as_posix()}": data for path, data in files.items()}
    written.to_folder(inside, folder, f"/{_FILES}/written.txt", earlier)


def is_foreign(manifest: Path) -> bool:
    """Whether another project's package.json, such as npm's, is in that place."""
    return manifest.exists() and b'"tama/__init__.py"' not in manifest.read_bytes()


def _manifest(urls: Mapping[str, str]) -> bytes:
    # mip installs under /lib, so main.py has to climb out of it. It goes last, once all that it
    # imports is there. The tiny files go first, to make room where an older release had large ones.
    tiny = {place for place, path in sources().items() if path == _FORWARDER}
    places = sorted(urls.keys() - {build.MAIN}, key=lambda place: (place not in tiny, place))
    pairs = [[place.removeprefix("/lib/"), urls[place]] for place in places]
    pairs.append([f"..{build.MAIN}", urls[build.MAIN]])
    rows = ",\n".join(f"    {json.dumps(pair)}" for pair in pairs)
    return f'{{\n  "version": "{VERSION}",\n  "urls": [\n{rows}\n  ]\n}}\n'.encode()
