"""What the page carries besides its own code. `page/built.js` reads it."""

import base64
import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tama_host
from tama import VERSION, firstrun, pinfile, pins
from tama_host import build, paths
from tama_host.board import install, packs
from tama_host.pack import Pack, applied, identity
from tama_host.translation.language import LANGUAGES
from tama_host.web import engine
from tama_host.wiring import diagram
from tama_host.wiring.cards import cards

_HOST = Path(tama_host.__file__).parent


def gather(pack: Pack | None, language: str | None) -> dict[str, Any]:
    own_pins = pack.wiring.get(pins.OVERRIDES_FILE, b"").decode() if pack else ""
    name = pack.folder.resolve().name if pack else ""
    wiring = pinfile.parse(own_pins)
    return {
        "built": {
            "version": VERSION,
            "pack": name,
            "id": (pack and identity.read(pack.unpacked)) or name,
            "language": language or "",
            "pins": own_pins,
            "wiring": {
                code: data_url("image/svg+xml", diagram.svg(wiring, code).encode())
                for code in LANGUAGES
            },
            "steps": _steps() if wiring == pins.STANDARD else "",
            "licence": engine.licences(),
        },
        "firmware": _texts(packs.board_files(pack)),
        "release": _release(pack, language, own_pins),
        "runtime": _texts(_runtime()),
    }


def as_text(data: bytes) -> str:
    return base64.b64encode(data).decode()


def data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{as_text(data)}"


def _steps() -> str:
    """Each of the breadboard's steps, by language. Compressed, they leave more room for a pack."""
    by_step = zip(*(map(vars, cards(code)) for code in LANGUAGES), strict=True)
    steps = [dict(zip(LANGUAGES, step, strict=True)) for step in by_step]
    return as_text(zlib.compress(json.dumps(steps).encode()))


def _texts(files: Mapping[str, bytes]) -> dict[str, str]:
    return {path: as_text(data) for path, data in files.items()}


def _release(pack: Pack | None, language: str | None, own_pins: str) -> dict[str, Any]:
    """What `tama flash` reads from this computer, besides the firmware."""
    codes = [*LANGUAGES, language] if language else LANGUAGES
    with applied(pack):
        return {
            "known": sorted(install.known()),
            "modules": list(paths.device_sources()),
            "pins": own_pins,
            "first_runs": {code: firstrun.encode(language=code).decode() for code in codes},
        }


def _runtime() -> dict[str, bytes]:
    """The bytecode of `runtime/` and of `portable`, which import by the same names as here."""
    sources = sorted((_HOST / "web" / "runtime").glob("[!_.]*.py"))
    sources += [_HOST / "errors.py", *sorted((_HOST / "portable").glob("[!_.]*.py"))]
    return build.board_files(
        {f"/lib/{path.relative_to(_HOST.parent).as_posix()}": path for path in sources}
    )
