"""A misspelt screen, event or phrase fails here or in mypy, and not on the device."""

import ast
import re
from pathlib import Path

import pytest

from tama.scenes import registry
from tama_host import paths

TREES = {
    board_path: ast.parse(path.read_bytes())
    for board_path, path in paths.device_sources().items()
    if board_path.endswith(".py")
}
NODES = [node for tree in TREES.values() for node in ast.walk(tree)]
SCREENS = {screen.name for screen in registry.SCREENS}
RULES = (Path(__file__).parents[2] / "docs" / "inside/rules.md").read_text(encoding="utf-8")


def strings(node):
    """The texts that an expression may come to."""
    match node:
        case ast.Constant(value=str(text)) if text:
            return {text}
        case ast.IfExp():
            return strings(node.body) | strings(node.orelse)
        case ast.BoolOp(values=parts) | ast.Tuple(elts=parts):
            return set().union(*map(strings, parts))
    return set()


def passed_to(pattern, position=0):
    return {
        text
        for node in NODES
        if isinstance(node, ast.Call) and re.fullmatch(pattern, ast.unparse(node.func))
        for text in strings(node.args[position])
    }


def compared_with(pattern, nodes):
    return {
        text
        for node in nodes
        if isinstance(node, ast.Compare) and re.fullmatch(pattern, ast.unparse(node.left))
        for text in strings(node.comparators[0])
    }


def test_every_screen_that_is_named_is_in_the_registry():
    parents = {
        text
        for node in NODES
        if isinstance(node, ast.Assign)
        and ast.unparse(node.targets[0]) in ("parent", "self.parent")
        for text in strings(node.value)
    }
    named = passed_to(r".*world\.open") | compared_with(r".*came_from", NODES) | parents
    assert "menu" in named
    assert named <= SCREENS


@pytest.mark.parametrize("screen", registry.SCREENS, ids=lambda screen: screen.name)
def test_every_screen_in_the_registry_has_a_scene(sim, screen):
    sim.boot()
    scene = sim.interpreter.load(screen.module).SCENE
    assert issubclass(scene, sim.interpreter.load("tama.scenes").Scene)


def test_every_event_that_is_told_is_in_the_manual_and_none_other_is_awaited():
    told = passed_to(r".*\.(_tell|announce)") | passed_to(r"self\._act", 1)
    hooks = [
        inner
        for node in NODES
        if isinstance(node, ast.FunctionDef) and node.name in ("event", "_on_event")
        for inner in ast.walk(node)
    ]
    awaited = compared_with("name|event", hooks) | passed_to(r"self\.event")
    assert "died" in awaited
    assert awaited <= told
    assert {name for name in told if f"`{name}`" not in RULES} == set()


def test_no_phrase_is_looked_up_by_a_computed_name():
    calls = {ast.unparse(node) for node in NODES if isinstance(node, ast.Call)}
    assert [call for call in calls if re.match(r"getattr\(\w*words", call)] == []
