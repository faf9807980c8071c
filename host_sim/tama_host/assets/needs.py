"""Which pictures, fonts, phrases and acts the firmware uses, found by reading its source."""

import ast
import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from tama.pet.diary import FORMS
from tama_host.assets.groups import NUMBERS

PACKAGES = (*NUMBERS, *NUMBERS.values())
ANY = "*"  # stands for a name that is only known at run time, as with `getattr`

# For a module such as "art.icons": each name that is used, and one file and line that uses it.
Needs = dict[str, dict[str, str]]


def find_needs(package: Path, acts: list[Path]) -> Needs:
    """A number counts as a use of its item: "pictures.icons" is filed under "art.icons"."""
    needs: Needs = defaultdict(dict)
    ours = (path for path in package.rglob("[!.]*.py") if path.parent.name not in PACKAGES)
    files = {path: path.relative_to(package.parent).as_posix() for path in sorted(ours)}
    for path, name in (files | {path: f"acts/{path.name}" for path in acts}).items():
        source = path.read_bytes()
        if any(word.encode() in source for word in (*PACKAGES, "acts")):
            with suppress(SyntaxError, ValueError):  # running the file will name that mistake
                _Reader(name, needs).visit(ast.parse(source))
    return dict(needs)


class _Reader(ast.NodeVisitor):
    def __init__(self, file: str, needs: Needs) -> None:
        self._file, self._needs = file, needs
        self._modules: dict[str, str] = {}  # by what the file calls them

    def _use(self, module: str, name: str, line: int) -> None:
        for items, numbers in NUMBERS.items():
            module = module.replace(f"tama.{numbers}.", f"tama.{items}.")
        if re.fullmatch(r"tama\.(acts|(art|words)\.\w+)", module):
            self._needs[module.removeprefix("tama.")].setdefault(name, f"{self._file}:{line}")

    def visit_Import(self, node: ast.Import) -> None:
        for alias in node.names:
            self._modules[alias.asname or alias.name] = alias.name

    def visit_ImportFrom(self, node: ast.ImportFrom) -> None:
        for alias in node.names:
            self._modules[alias.asname or alias.name] = f"{node.module}.{alias.name}"
            self._use(node.module or "", alias.name, node.lineno)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        outer = self._modules.copy()
        self.generic_visit(node)
        self._modules = outer

    def visit_Attribute(self, node: ast.Attribute) -> None:
        if node.attr.isupper():
            self._use(self._modules.get(ast.unparse(node.value), ""), node.attr, node.lineno)
        self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> None:
        match node:
            case ast.Call(ast.Name("getattr"), [ast.Name(module), _]):
                self._use(self._modules.get(module, ""), ANY, node.lineno)
        self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> None:
        if node.value == "art.bodies_":  # a Mascot adds its form's name to this
            for form in FORMS:
                self._use(f"tama.art.bodies_{form}", form.upper(), node.lineno)
        elif isinstance(node.value, str) and re.fullmatch(r"tama\.art\.\w+", node.value):
            self._use(node.value, ANY, node.lineno)  # as with `modules.load`
