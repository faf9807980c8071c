"""Starts micropython-lib's aiorepl, if it is installed, to look at the pet while it runs."""

import asyncio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.world import World

_names: "dict[str, object]" = {}  # those at the prompt
_task: "Any" = None


class _KeepCtrlC:
    """Stands in for the `micropython` module inside aiorepl, which would switch Ctrl-C off."""

    def kbd_intr(self, _character: int) -> None:
        pass


class _CurrentPet:
    """`pet` at the prompt: it follows a reset to the new pet.

    `Life` plans how far it may step the pet, so it has to hear of every change made here.
    """

    _world: "World"

    def __init__(self, world: "World") -> None:
        object.__setattr__(self, "_world", world)

    def __getattr__(self, name: str) -> object:
        life = self._world.life
        found = getattr(life.pet, name)
        if not callable(found):
            return found

        def call(*arguments: object) -> object:
            result = found(*arguments)
            life.report()
            return result

        return call

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._world.life.pet, name, value)
        self._world.life.report()


def start(world: "World") -> bool:
    """Returns whether there is a console.

    One that outlived a crash goes on: starting it prints, and printing can stall.
    """
    global _task
    try:
        import aiorepl  # type: ignore[import-not-found]
    except ImportError:
        return False
    except Exception as error:  # a damaged copy must not keep the pet from running
        print("aiorepl does not load:", repr(error))
        return False
    aiorepl.micropython = _KeepCtrlC()
    _names.update(world=world, pet=_CurrentPet(world))
    if _task is None or _task.done():
        _task = asyncio.create_task(aiorepl.task(_names))
    return True
