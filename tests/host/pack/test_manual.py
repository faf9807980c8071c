"""The screen tutorial is followed step by step, and every example of the reference is run."""

import random
import re

from tama import scenes
from tama_host import paths
from tama_host.navigation import open_screen, wait_for_screen
from tests.support import names, saved

TUTORIAL = (paths.MANUAL / "making" / "your-own-screen.md").read_text(encoding="utf-8")
REFERENCE = (paths.MANUAL / "making" / "reference.md").read_text(encoding="utf-8")
FIRST, SECOND, PET = re.findall(r"```python\n(.*?)```", TUTORIAL, re.DOTALL)
(IMPORTS,) = re.findall(r"```python\n(.*?)```", REFERENCE, re.DOTALL)


def section(heading):
    return REFERENCE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


def code(heading, column):
    """The pieces of code in one column of a section's tables."""
    rows = [row.split("|")[1:-1] for row in section(heading).splitlines() if row.startswith("|")]
    return re.findall(r"`(.*?)`", "".join(row[column] for row in rows if column < len(row)))


def public(thing):
    return {name for name in dir(thing) if not name.startswith("_")}


def opened(folder, sim_with, source):
    sim = sim_with(folder({"screens/dice.py": source}))
    sim.boot()
    open_screen(sim, "dice")
    return sim


def test_the_first_screen_is_twelve_lines_and_rolls_every_face(folder, sim_with, golden):
    assert len([line for line in FIRST.splitlines() if line]) <= 12
    sim = opened(folder, sim_with, FIRST)
    golden("tutorial-first", sim.screen())
    random.seed(1)
    seen = set()
    for _ in range(30):
        sim.press("play")
        seen |= {face for face in range(10) if sim.shows(f"You got {face}")}
    assert seen == {1, 2, 3, 4, 5, 6}
    sim.press("reset")
    wait_for_screen(sim, "menu")
    assert sim.shows("Dice")


def test_the_arrows_change_the_sides_and_the_title_is_in_the_menu(folder, sim_with, golden):
    sim = opened(folder, sim_with, SECOND)
    golden("tutorial-second", sim.screen())
    for button, sides in (("speed", 20), ("feed", 2)):
        sim.press(button, 3000)
        assert sim.shows(f"Sides: {sides}")
    sim.press("reset")
    wait_for_screen(sim, "menu")
    assert sim.shows("Lucky dice")


def test_the_pet_cheers_for_the_highest_number(folder, sim_with, golden):
    lines = SECOND.splitlines(keepends=True)
    lines[1] = re.search(r"the second line to `(.*?)`", TUTORIAL)[1] + "\n"
    lines.insert(next(n for n, line in enumerate(lines) if "widgets.hints" in line) + 1, PET)
    sim = opened(folder, sim_with, "".join(lines))
    random.seed(1)
    while not sim.shows("You got 6"):
        assert sim.screen_name == "dice"
        sim.press("play")
    golden("tutorial-third", sim.screen())


def test_every_example_of_the_reference_runs(folder, sim_with):
    hooks = code("Hooks", 0)
    bodies = code("Hooks", 2)
    members = [f"{hook}\n        {body}" for hook, body in zip(hooks, bodies, strict=False)]
    members += hooks[len(bodies) :]
    examples = code("Buttons", 2) + code("Drawing", 0) + code("The world", 0)
    source = IMPORTS + "class Hooks(Scene):\n" + "".join(f"    {line}\n" for line in members)
    source += "class SCENE(Hooks):\n    def hold(self, button):\n        super().hold(button)\n"
    for line in examples:
        source += f"        world, canvas = self.world, Canvas()\n        {line}\n"
    sim = opened(folder, sim_with, source)
    sim.press("feed")
    sim.press("play", 800)
    wait_for_screen(sim, "pet")
    assert "rolled" in names(sim) and "set_aside" not in names(sim)
    assert "mine" in saved(sim)["records"]


def test_the_reference_lists_every_member_and_no_other(sim):
    sim.boot()
    load = sim.interpreter.load

    def shown(owner):
        examples = " ".join(code("Drawing", 0) + code("The world", 0))
        return set(re.findall(rf"\b{owner}\.(\w+)", examples))

    def internal(owner):
        (row,) = re.findall(rf"^\| `{owner}` \|(.*)", section("For the game's own use"), re.M)
        return set(re.findall(r"`(\w+)`", row))

    hooks = {re.match(r"(?:def )?(\w+)", hook)[1] for hook in code("Hooks", 0)}
    assert hooks == public(scenes.Scene) | {"__init__"}
    buttons = {name for name, value in vars(scenes).items() if value in range(4)}
    assert set(code("Buttons", 1)) == buttons - {"TYPE_CHECKING"}
    assert shown("world") | internal("World") | {"board", "last_seen"} == public(sim.world)
    canvas = load("tama.gfx.canvas").Canvas()
    assert shown("canvas") | internal("Canvas") | {"text", "poly"} == public(canvas)
    widgets = load("tama.gfx.widgets")
    functions = {name for name in public(widgets) if callable(getattr(widgets, name))}
    assert shown("widgets") == functions - {"const"}
    mascot = load("tama.gfx.mascot")
    moods = {name for name in public(mascot) if getattr(mascot, name) in mascot.MOODS}
    assert set(re.findall(r"`([A-Z]+)`", section("Drawing"))) == moods
