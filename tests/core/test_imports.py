"""Imports point one way: the layers of docs/inside/architecture.md."""

import ast
import re

import pytest

from tama_host import paths

SOURCES = {
    board_path.removeprefix("/lib/").removesuffix(".py").replace("/", "."): path
    for board_path, path in paths.device_sources().items()
    if board_path.startswith("/lib/") and board_path.endswith(".py")
}

PURE = {"array", "binascii", "collections", "json"}
LAYERS = [  # from the bottom: the modules of `tama`, and what else they may import
    ({"__init__", "pet", "games", "chance", "acts"}, PURE),
    ({"modules", "qstrs", "bundle"}, {"binascii", "io", "os", "struct", "sys", "vfs"}),
    ({"gfx", "art", "words", "pictures", "phrases", "tunes", "forwarding"}, PURE | {"framebuf"}),
    ({"world", "savefile", "savereader", "settings", "pins", "pinfile", "firstrun"}, PURE),
    ({"clockset"}, {"tama_drivers"}),
    ({"scenes"}, PURE | {"framebuf", "os"}),
    (
        {"app", "room", "stage", "saver", "loading", "events", "storage", "speaker", "core"},
        PURE | {"errno", "gc", "io", "os", "sys", "tama_drivers"},
    ),
    (
        {"board", "boards"},
        {"asyncio", "machine", "os", "sys", "time", "tama_drivers"},
    ),
    (
        {"boot", "rescue", "console", "plugins"},
        PURE | {"aiorepl", "asyncio", "gc", "io", "sys", "time"},
    ),
]
MAY_UNLOAD = {  # and by what means
    "tama.boot": {"gc", "tama.modules", "sys.modules", "__import__"},
    "tama.rescue": {"gc"},
    "tama.gfx.canvas": {"assets.loaded"},  # it only looks
    "tama.saver": {"tama.modules", "modules.loaded"},  # in `load`, at power-up
    "tama.boards.pico": {"tama.modules"},  # in its constructor
    "tama.plugins": {"tama.modules"},  # at power-up
    "tama.boards.spare": {"sys.modules"},  # it only stands in for `machine`
    "tama.core.guard": {"__import__"},  # it only loads a pack's screen
}
AWAITING = ("tama.app", "tama.boot", "tama.rescue", "tama.boards.pico", "tama.boards.sleeper")
DRIVERS_MAY_IMPORT = {"framebuf", "machine", "micropython", "select", "sys", "time", "tama_drivers"}


def run_time_imports(node):
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    if isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    if isinstance(node, ast.Constant) and re.fullmatch(r"tama(\.\w+)+", str(node.value)):
        yield node.value  # for an import by string
    for child in ast.iter_child_nodes(node):
        yield from run_time_imports(child)


def layer(name):
    part = name.split(".")[1]
    part = "__init__" if part in ("const", "VERSION") else part
    found = [index for index, (members, _) in enumerate(LAYERS) if part in members]
    assert found, f"give {name} a layer, here and in docs/inside/architecture.md"
    return found[0]


@pytest.mark.parametrize("module", SOURCES)
def test_a_module_imports_only_from_its_layer_and_below(module):
    for name in run_time_imports(ast.parse(SOURCES[module].read_bytes())):
        top = name.split(".")[0]
        if module.startswith("tama_drivers"):
            assert top in DRIVERS_MAY_IMPORT
        elif top == "tama":
            assert layer(name) <= layer(module), name
        else:
            assert top in LAYERS[layer(module)][1]


@pytest.mark.parametrize("module", SOURCES)
def test_device_code_has_no_floats_and_no_screen_awaits(module):
    for node in ast.walk(ast.parse(SOURCES[module].read_bytes())):
        assert not isinstance(node, ast.Div)
        assert not isinstance(getattr(node, "value", None), float)
        assert not isinstance(node, ast.Await) or module in AWAITING


@pytest.mark.parametrize("module", sorted(SOURCES.keys() - {"tama.stage", "tama.modules"}))
def test_only_the_stage_collects_or_unloads_once_the_game_runs(module):
    """Start-up and the crash screen may too. Nothing else can, without `gc`, `modules` or `sys`."""
    tree = ast.parse(SOURCES[module].read_bytes())
    means = {"gc", "tama.modules"} & {
        name[: len("tama.modules")] if name.startswith("tama") else name.split(".")[0]
        for name in run_time_imports(tree)
    }
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(_, "modules" | "loaded") | ast.Name("__import__"):
                means.add(ast.unparse(node))
    assert means == MAY_UNLOAD.get(module, set())


@pytest.mark.parametrize("module", SOURCES)
def test_the_game_does_not_load_the_forwarders_of_released_names(module):
    names = list(run_time_imports(ast.parse(SOURCES[module].read_bytes())))
    forwarders = [
        name for name in names if re.match(r"tama\.(words|forwarding|art\.(?!font_))", name)
    ]
    if not module.startswith(("tama.art.", "tama.words.", "tama.forwarding")):
        assert forwarders == (["tama.words.menu"] if module == "tama.scenes.registry" else [])
