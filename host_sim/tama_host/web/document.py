"""Joins `page/`, MicroPython and the firmware into one HTML file that can reach nothing else."""

import hashlib
import json
import re
import zlib
from collections.abc import Sequence
from pathlib import Path

from tama_host.errors import UserError
from tama_host.output.sealed import seal
from tama_host.pack import Pack
from tama_host.web import contents, engine
from tama_host.web.contents import as_text, data_url

MAX_BYTES = 2_000_000

_PAGE = Path(__file__).with_name("page")
_MARK = '<meta name="generator" content="tama web">'
_CHARSET = '<meta charset="utf-8">'
_ENTRY = '<script type="module" src="main.js"></script>'
_STYLE_SHEET = re.compile(r'<link rel="stylesheet" href="([\w-]+\.css)">')
_PART = re.compile(r"<!-- here goes ([\w-]+\.html) -->")
_POLICY = (
    "default-src 'none'; script-src data: 'wasm-unsafe-eval' 'sha256-{}'; "
    "style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; img-src data: blob:"
)
_SITE_POLICY = f"{_POLICY} 'self'; manifest-src 'self'; worker-src 'self'"


def make(
    pack: Pack | None = None, language: str | None = None, site_head: Sequence[str] = ()
) -> bytes:
    """With `site_head`, the tags that link it to a site's other files, it may load those."""
    micropython = engine.fetch()
    carried = contents.gather(pack, language)
    carried["wasm"] = as_text(zlib.compress(micropython.wasm))
    scripts = {path.name: _module(path) for path in sorted(_PAGE.glob("[!.]*.js"))}
    scripts |= {"micropython.js": micropython.script} | engine.libraries()
    imports = {f"tama/{name}": data_url("text/javascript", code) for name, code in scripts.items()}
    import_map = json.dumps({"imports": imports}, indent=0)
    digest = as_text(hashlib.sha256(import_map.encode()).digest())
    policy = (_SITE_POLICY if site_head else _POLICY).format(digest)
    data = json.dumps(carried, indent=0).replace("<", "\\u003c")  # no text can end the element
    parts = {
        _CHARSET: [
            _CHARSET,
            _MARK,
            f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
            *site_head,
        ],
        _ENTRY: [
            f'<script type="application/json" id="tama-contents">{data}</script>',
            f'<script type="importmap">{import_map}</script>',
            '<script type="module" src="data:text/javascript,import\'tama/main.js\'"></script>',
        ],
    }
    html = _PART.sub(lambda part: _read(part[1]), _read("index.html"))
    html = _STYLE_SHEET.sub(lambda link: f"<style>\n{_read(link[1])}</style>", html)
    for place, lines in parts.items():
        before, after = html.split(place)
        html = before + "\n".join(lines) + after
    page = seal(html).encode()
    if len(page) > MAX_BYTES:
        raise UserError(
            f"the page would have {len(page):,} bytes, and the limit is {MAX_BYTES:,}; "
            "make the pack smaller"
        )
    return page


def _read(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")


def _module(path: Path) -> bytes:
    """A module in a data: URL has no folder, so it finds the others through the import map."""
    code = re.sub(r'\b(from|import) "\./', r'\1 "tama/', _read(path.name))
    return f"{code}//# sourceURL=tama/{path.name}\n".encode()
