from pathlib import Path

from tama_host.pack.new import STARTER

# The screen that a release's manual taught, with byte strings. It must go on working.
DICE = (Path(__file__).parents[2] / "data" / "screens" / "dice.py").read_text(encoding="utf-8")
LEVEL = (STARTER / "levels" / "mine.json").read_text(encoding="utf-8")


def screen(hook="press(self, button)", body="pass"):
    """A screen's source, with `body` on line 4."""
    return f"from tama.scenes import Scene\nclass SCENE(Scene):\n    def {hook}:\n        {body}\n"


def saying(text):
    return screen("draw(self, canvas)", f"canvas.write({text!r}, 0, 0)")
