"""What the page takes from npm: MicroPython's official WebAssembly build, and two libraries."""

from dataclasses import dataclass
from pathlib import Path

from tama_host.web import npm

# `page/python.js` calls this build's C entry points, so look at it when the version changes.
PACKAGE = npm.Package(
    "@micropython/micropython-webassembly-pyscript",
    "1.27.0",
    "303919763c8ebfe5923b9da66226c20dce44ad72b604b225fb39338ea15367af",
)
_LICENCE = Path(__file__).with_name("micropython-licence.txt")  # the package has no copy

# For QR codes and zip files: each package, with its script. `page/NAME.d.ts` has the types.
_LIBRARIES = {
    npm.Package(
        "lean-qr", "2.7.4", "e751d84a17c979a79d231828b9a3da0595614340d0d1138dec557ddc63deb10e"
    ): "index.mjs",
    npm.Package(
        "fflate", "0.8.4", "fb742a2bbbd6a68afe814a60ae109e18433e2fee4a6a4980f3dec0141306c952"
    ): "umd/index.js",  # a third of the size of its ES module
}


@dataclass(frozen=True)
class Engine:
    script: bytes
    wasm: bytes


def fetch() -> Engine:
    files = npm.fetch(PACKAGE)
    return Engine(files["micropython.mjs"], files["micropython.wasm"])


def libraries() -> dict[str, bytes]:
    """Their scripts, by the names that the page imports."""
    return {f"{each.name}.js": npm.fetch(each)[script] for each, script in _LIBRARIES.items()}


def licences() -> str:
    texts = [f"{each.name}\n\n{npm.fetch(each)['LICENSE'].decode()}" for each in _LIBRARIES]
    return "\n\n".join([_LICENCE.read_text(encoding="utf-8"), *texts])
