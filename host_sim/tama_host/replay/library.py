"""The example stories that come with tama."""

import os
from pathlib import Path

from tama_host.errors import UserError
from tama_host.replay.words import nearest

FOLDER = Path(__file__).parent / "examples"
EXAMPLES = {path.stem: path for path in sorted(FOLDER.glob("*.txt"))}


def summary(name: str) -> str:
    """The comment on an example's first line."""
    return EXAMPLES[name].read_text(encoding="utf-8").partition("\n")[0].lstrip("# ")


def find(story: str) -> Path:
    """The user's file by that name, or else the example."""
    path, name = Path(os.path.expanduser(story)), story.lower().removesuffix(".txt")
    if name in EXAMPLES and not path.is_file():
        return EXAMPLES[name]
    if not path.exists():
        raise UserError(
            f"there is no file {story}, and no example by that name; "
            f"the nearest example is {nearest(name, EXAMPLES)!r}"
        )
    return path
