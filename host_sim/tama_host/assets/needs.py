"""Which pictures, fonts and phrases the firmware uses, found by reading its source."""

import ast
import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from tama.pet.diary import FORMS

PACKAGES = ("art", "words")
ANY = "*"  # stands for a name that is only known at run time, as with `getattr`

# For a module such as "art.icons": each name that is used, and one file and line that uses it.
Needs = dict[str, dict[str, str]]


def find_needs(package: Path) -> Needs:
    needs: Needs = defaultdict(dict)
    for path in sorted(package.rglob("[!.]*.py")):
        if path.relative_to(package).parts[0] in PACKAGES:
            continue
        source = path.read_bytes()
        if any(f"tama.{name}".encode() in source for name in PACKAGES):
            with suppress(SyntaxError, ValueError):  # running the file will name that mistake
                _Reader(path.relative_to(package.parent).as_posix(), needs).visit(ast.parse(source))
    return dict(needs)


class _Reader(ast.NodeVisitor):
    def __init__(self, file: str, needs: Needs) -> None:
        self._file, self._needs = file, needs
        self._modules: dict[str, str] = {}  # by what the file calls them

    def _use(self, module: str, name: str, line: int) -> None:
        first, _, rest = module.partition(".")
        if first == "tama" and rest.partition(".")[0] in PACKAGES and "." in rest:
            self._needs[rest].setdefault(name, f"{self._file}:{line}")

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
        if node.value == "tama.art.bodies_":  # a Mascot adds its form's name to this
            for form in FORMS:
                self._use(f"tama.art.bodies_{form}", form.upper(), node.lineno)
        elif isinstance(node.value, str) and re.fullmatch(r"tama\.art\.\w+", node.value):
            self._use(node.value, ANY, node.lineno)  # as with `modules.load_once`
