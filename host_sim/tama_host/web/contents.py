"""What the page carries besides its own code. `page/built.js` reads it."""

import base64
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tama_host
from tama import VERSION, pinfile, pins
from tama_host import build
from tama_host.pack import Pack, on_board
from tama_host.web import engine
from tama_host.wiring import diagram

# The host's modules that the page runs too. They must keep to what MicroPython has.
SHARED: tuple[str, ...] = ()

_HOST = Path(tama_host.__file__).parent


def gather(pack: Pack | None, language: str | None) -> dict[str, Any]:
    own_pins = pack.wiring.get(pins.OVERRIDES_FILE, b"").decode() if pack else ""
    return {
        "built": {
            "version": VERSION,
            "pack": pack.folder.resolve().name if pack else "",
            "language": language or "",
            "pins": own_pins,
            "wiring": data_url("image/svg+xml", diagram.svg(pinfile.parse(own_pins)).encode()),
            "licence": engine.LICENCE.read_text(encoding="utf-8"),
        },
        "firmware": _texts(on_board.board_files(pack)),
        "runtime": _texts(_runtime()),
    }


def as_text(data: bytes) -> str:
    return base64.b64encode(data).decode()


def data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{as_text(data)}"


def _texts(files: Mapping[str, bytes]) -> dict[str, str]:
    return {path: as_text(data) for path, data in files.items()}


def _runtime() -> dict[str, bytes]:
    """The bytecode of `runtime/` and of SHARED, where it imports by the same names as here."""
    sources = sorted((_HOST / "web" / "runtime").glob("[!_.]*.py"))
    sources += [_HOST.parent / f"{name.replace('.', '/')}.py" for name in SHARED]
    return build.board_files(
        {f"/lib/{path.relative_to(_HOST.parent).as_posix()}": path for path in sources}
    )
