"""Runs one of `errands` for page/board.js, which serves whatever it wants on the way.

`begin` and `resume` give the next want: a service's name and its arguments, "done" and the result,
or "trouble" with a code and its detail.
"""

from tama_host.portable.trouble import Trouble

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine, Generator
    from typing import Any

_errand: "Coroutine[Any, Any, Any]"


class Want:
    """Awaiting it gives the service's answer."""

    def __init__(self, service: str, *arguments: object) -> None:
        self._want = [service, list(arguments)]

    def __await__(self) -> "Generator[Any, Any, Any]":
        return (yield self._want)

    __iter__ = __await__  # which is what MicroPython's `await` calls


def begin(errand: "Coroutine[Any, Any, Any]") -> "Any":
    global _errand
    _errand = errand
    return resume(None)


def resume(answer: object) -> "Any":
    try:
        return _errand.send(answer)
    except StopIteration as end:
        return "done", [end.value]
    except Trouble as trouble:
        return "trouble", [trouble.code, trouble.detail]
