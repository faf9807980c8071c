from pathlib import Path

from tama_host.pack.new import STARTER

# The screen that a release's manual taught, with byte strings. It must go on working.
DICE = (Path(__file__).parents[2] / "data" / "screens" / "dice.py").read_text(encoding="utf-8")
LEVEL = (STARTER / "levels" / "mine.json").read_text(encoding="utf-8")


def screen(hook="press(self, button)", body="pass"):
    """A screen's source, with `body` on line 4."""
    return f"from tama.scenes import Scene\nclass SCENE(Scene):\n    def {hook}:\n        {body}\n"


def example_plugins():
    """The starter's three, switched on, by their paths in a pack."""
    paths = sorted((STARTER / "plugins").glob("_*.py"))
    return {f"plugins/{path.name[1:]}": path.read_bytes() for path in paths}


def saying(text):
    return screen("draw(self, canvas)", f"canvas.write({text!r}, 0, 0)")
