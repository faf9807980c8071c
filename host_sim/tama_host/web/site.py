"""The page as a site that a phone can install: with a manifest, icons and a service worker."""

import hashlib
import io
import json
from pathlib import Path

from PIL import Image

from tama.pet import diary
from tama_host.pack import Pack, applied
from tama_host.picture import Picture
from tama_host.sim import Simulator
from tama_host.web import document

LIST = "/.tama-site"

_WORKER = Path(__file__).with_name("page") / "site" / "sw.js"
_ICON_SIZES = (180, 192, 512)  # an iPhone takes the first
_PAPER, _INK, _WALL = "#becfa8", "#212b23", "#f3dfbf"
_PET_SHARE = 0.62  # of an icon's side; a phone may crop the rest to a circle
_HEAD = (
    '<link rel="manifest" href="manifest.json">',
    '<link rel="apple-touch-icon" href="icon-180.png">',
    f'<meta name="theme-color" content="{_WALL}">',
)


def make(pack: Pack | None = None, language: str | None = None) -> dict[str, bytes]:
    """Its files, by their paths in the site's folder."""
    files = {"index.html": document.make(pack, language, _HEAD), "manifest.json": _manifest(pack)}
    pet = _portrait(pack)
    files |= {f"icon-{size}.png": _icon(pet, size) for size in _ICON_SIZES}
    build = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    worker = _WORKER.read_text(encoding="utf-8")
    files["sw.js"] = worker.replace("{build}", build).replace("{files}", " ".join(files)).encode()
    return {f"/{name}": data for name, data in files.items()}


def _manifest(pack: Pack | None) -> bytes:
    manifest = {
        "name": pack.folder.resolve().name.removesuffix(".zip") if pack else "tama",
        "start_url": "index.html",
        "display": "standalone",
        "background_color": _WALL,
        "theme_color": _WALL,
        "icons": [
            {
                "src": f"icon-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size in _ICON_SIZES[1:]
        ],
    }
    return json.dumps(manifest, indent=2).encode()


def _portrait(pack: Pack | None) -> Image.Image:
    """A mask of the pet as a child, which is the pack's own creature if it has one."""
    with applied(pack):
        sim = Simulator()
        sim.boot()
        mascot = sim.interpreter.load("tama.gfx.mascot")
        canvas = sim.interpreter.load("tama.gfx.canvas").Canvas()
        mascot.of(sim.world.life, diary.CHILD).draw(canvas, 8, 4, mascot.CALM)
        sim.power_off()
    mask = Image.frombytes("L", (84, 48), Picture(bytes(canvas.buffer)).dots())
    return mask.crop(mask.getbbox()).point(lambda dot: 255 * dot)


def _icon(pet: Image.Image, size: int) -> bytes:
    scale = int(size * _PET_SHARE / max(pet.size))
    large = pet.resize((pet.width * scale, pet.height * scale), Image.Resampling.NEAREST)
    icon = Image.new("RGB", (size, size), _PAPER)
    icon.paste(_INK, ((size - large.width) // 2, (size - large.height) // 2), large)
    png = io.BytesIO()
    icon.save(png, "PNG")
    return png.getvalue()
