"""What `tama_host.portable` imports and MicroPython lacks. Import this first."""

from tama_host.web.runtime.bridge import replace_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class _Types:
    """MicroPython never evaluates an annotation, so any value will do for a name in one."""

    def __getattr__(self, name: str) -> None:
        return None


def _set_fields(self: object, **fields: object) -> None:
    for name, value in fields.items():
        setattr(self, name, value)


class _Dataclasses:
    """With no annotations to go by, every field must be given, and by its name."""

    @staticmethod
    def dataclass(frozen: bool = False, init: bool = True) -> "Callable[[Any], Any]":
        def with_fields(cls: "Any") -> "Any":
            if init:
                cls.__init__ = _set_fields
            return cls

        return with_fields

    @staticmethod
    def replace(old: "Any", **changes: object) -> "Any":
        return type(old)(**dict(old.__dict__, **changes))


replace_module("typing", _Types())
replace_module("collections.abc", _Types())
replace_module("dataclasses", _Dataclasses())
