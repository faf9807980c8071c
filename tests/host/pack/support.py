import re
from pathlib import Path

from tama_host.pack.new import STARTER

PAGE = Path(__file__).parents[3] / "docs" / "making/your-own-screen.md"
DICE = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[0]
LEVEL = (STARTER / "levels" / "mine.json").read_text(encoding="utf-8")


def screen(hook="press(self, button)", body="pass"):
    """A screen's source, with `body` on line 4."""
    return f"from tama.scenes import Scene\nclass SCENE(Scene):\n    def {hook}:\n        {body}\n"


def saying(text):
    return screen("draw(self, canvas)", f"canvas.write({text!r}, 0, 0)")
