"""Runs firmware files with modules and built-ins of their own, apart from the host's.

So a power cut forgets everything, and several simulators can live in one process.
"""

import builtins
import importlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from types import CodeType, ModuleType
from typing import Any

from tama_host.portable import unsimulated
from tama_host.sim.flash import Flash

# MicroPython has these too, and the host's own will do.
_BORROWED: tuple[str, ...] = (
    "array",
    "binascii",
    "collections",
    "errno",
    "io",
    "json",
    "math",
    "random",
    "struct",
)
_BORROWED += ("cmath", "hashlib", "heapq", "re")
_UNSIMULATED = (
    unsimulated.HARDWARE_MODULES + unsimulated.RADIO_MODULES + unsimulated.LIBRARY_MODULES
)


@cache
def _compile(source: bytes, filename: str) -> CodeType:
    return compile(source, filename, "exec", dont_inherit=True)


class Interpreter:
    def __init__(self, flash: Flash, **replaced_builtins: Any) -> None:
        self._flash = flash
        self.shims: dict[str, Any] = {}
        self.modules: dict[str, ModuleType] = {}  # the firmware's `sys.modules`
        self.on_load: dict[str, Callable[[ModuleType], None]] = {}  # by the module's name
        self._builtins = {**vars(builtins), **replaced_builtins, "__import__": self._import}

    def run_main(self) -> None:
        self._execute(ModuleType("__main__"), "/main.py")

    def _execute(self, module: ModuleType, path: str) -> None:
        flash = self._flash
        filename = path if path in flash.files else str(flash.firmware[path])
        vars(module).update(__builtins__=self._builtins, __file__=path)
        exec(_compile(flash.read(path) or b"", filename), vars(module))

    def _import(
        self,
        name: str,
        _globals: Mapping[str, Any] | None = None,
        _locals: Mapping[str, Any] | None = None,
        names: Sequence[str] | None = None,
        level: int = 0,
    ) -> Any:
        if level:
            raise ImportError("the simulator needs absolute imports")
        module = self.load(name)
        if not names:
            return self.load(name.partition(".")[0])
        for member in names:
            if not hasattr(module, member) and self._find(f"{name}.{member}"):
                self.load(f"{name}.{member}")
        return module

    def _find(self, name: str) -> str | None:
        stem = name.replace(".", "/")
        for folder in ("/", "/lib/"):
            for path in (f"{folder}{stem}/__init__.py", f"{folder}{stem}.py"):
                if self._flash.is_file(path):
                    return path
        return None

    def load(self, name: str) -> Any:
        """The module that the firmware gets by this name."""
        if name in self.shims:
            return self.modules.get(name, self.shims[name])  # a stand-in comes first
        if name in _BORROWED:
            return importlib.import_module(name)
        package, _, last = name.rpartition(".")
        parent = self.load(package) if package and name not in self.modules else None
        if name in self.modules:
            return self.modules[name]
        path = self._find(name)
        if path is None and name in _UNSIMULATED:
            return unsimulated.Absent(name)
        if path is None and name[0] == "u" and name[1:] in (*self.shims, *_BORROWED):
            return self.load(name[1:])  # the older name, such as utime
        if path is None:
            raise ImportError(f"no module named '{name}'")
        module = self.modules[name] = ModuleType(name)
        try:
            self._execute(module, path)
        except BaseException:
            del self.modules[name]
            raise
        if name in self.on_load:
            self.on_load[name](module)
        if parent:
            setattr(parent, last, module)
        return module
