"""The page's way into Friends: see page/friends.js."""

import os

from tama import boot, savefile
from tama.gfx import guest
from tama.pet import friends, guestbook
from tama_host.web.runtime import asyncio

_MISTAKEN, _MEANT = "ABGSTZ", "486572"  # letters that are no signs, and the digits that look so
_MOST_DRAWINGS = 24  # the pets on the shelf have guest books too


def own() -> "tuple[int, str, str] | None":
    """The pet's card, name and code, if the game is running."""
    if not boot.app:
        return None
    life = boot.app.world.life
    card = friends.of(life)
    return card, life.name, friends.code(card)


def read_code(typed: str) -> int:
    """Its card, or one of the numbers in `tama.pet.friends` that say what is wrong."""
    code = "".join(typed.upper().replace("-", " ").split())
    for letter, digit in zip(_MISTAKEN, _MEANT):
        code = code.replace(letter, digit)
    return friends.decode(code)


def obstacle(card: int) -> str:
    """Why that friend cannot come in now, or ""."""
    if not boot.app:
        return "elsewhere"
    world = boot.app.world
    if guestbook.looks(card)[0] == world.life.keeps.owner:
        return "ownCall"
    if not world.life.pet.alive:
        return "nobodyHome"
    return "notNow" if world.life.sitter or world.settings["locked"] else ""


def let_in(card: int, name: str, drawing: "bytes | None") -> None:
    """A code brings no `name`, and leaves a friend's drawing as it is. A link replaces that."""
    assert boot.app
    world = boot.app.world
    if name:
        book = [guestbook.looks(each[0])[0] for each in guestbook.load(world.life)]
        _keep(guest.FILE % guestbook.looks(card)[0], drawing, [guest.FILE % each for each in book])
    world.memos["friends"] = card, name
    world.open("friends")
    asyncio.interrupt()


def _keep(path: str, drawing: "bytes | None", in_the_book: "list[str]") -> None:
    paths = [f"{savefile.FOLDER}/{name}" for name in os.listdir(savefile.FOLDER)]
    drawings = [each for each in paths if each.startswith(guest.FILE.partition("%")[0])]
    for each in drawings:
        if each == path or (len(drawings) >= _MOST_DRAWINGS and each not in in_the_book):
            os.remove(each)
    if drawing:
        with open(path, "wb") as file:
            file.write(drawing)
