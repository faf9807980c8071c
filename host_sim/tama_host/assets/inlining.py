"""Writes the assets' numbers into a module in place of their names, which would each be a qstr.

It also drops the import of `const`, which the compiler knows by itself.
"""

import ast
import functools
import re
from collections.abc import Mapping
from pathlib import Path

from tama_host.assets.groups import ARCHIVE, NUMBERS, numbers_in
from tama_host.portable import archives

_ACTS = "/lib/tama/acts.py"  # a module that holds nothing but numbers


def numbers(sources: Mapping[str, Path]) -> dict[str, dict[str, int]]:
    """The constants of each module of numbers, by a name such as "tama.pictures.icons"."""
    if ARCHIVE not in sources:
        return {}
    texts = {
        f"tama.{name}": b"\n".join(archives.phrases_of(group))
        for name, group in archives.members_of(sources[ARCHIVE].read_bytes()).items()
        if name.partition(".")[0] in NUMBERS.values()
    }
    texts["tama.acts"] = sources[_ACTS].read_bytes()
    return {module: numbers_in(text.decode()) for module, text in texts.items()}


def inlined(source: bytes, known: Mapping[str, Mapping[str, int]]) -> bytes:
    """Every line keeps its number. A module that is used in any other way is still imported."""
    if not any(word.encode() in source for word in (*NUMBERS.values(), "acts", "const")):
        return source
    imports, names, attributes = _parts(source)
    constants = len(re.findall(rb"^\w+ = const\(", source, re.MULTILINE))
    edits: list[tuple[ast.stmt | ast.expr, str]] = []
    for statement in imports:
        kept = []
        for alias in statement.names:
            values, name = (
                known.get(f"{statement.module}.{alias.name}", {}),
                alias.asname or alias.name,
            )
            uses = [use for owner, use in attributes if owner == name and use.attr in values]
            if values and len(uses) == names.count(name):
                edits += [(use, f"({values[use.attr]})") for use in uses]
            elif f"{statement.module}.{name}" != "tama.const" or names.count(name) != constants:
                kept.append(ast.unparse(alias))
        if len(kept) < len(statement.names):
            rest = f"from {statement.module} import {', '.join(kept)}" if kept else "pass"
            edits.append((statement, rest))
    lines = source.split(b"\n")
    for node, text in sorted(edits, key=lambda edit: (-edit[0].lineno, -edit[0].col_offset)):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        line = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [line, *[b""] * (last - first)]
    return b"\n".join(lines)


@functools.cache
def _parts(
    source: bytes,
) -> tuple[list[ast.ImportFrom], list[str], list[tuple[str, ast.Attribute]]]:
    """The imports at the top, every mention of a name, and each `name.attribute`."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError):  # the compiler will name the mistake
        return [], [], []
    names, attributes = [], []
    for node in ast.walk(tree):
        match node:
            case ast.Name(name) | ast.arg(name):
                names.append(name)
            case ast.Attribute(ast.Name(owner), _, ast.Load()):
                attributes.append((owner, node))
    return [node for node in tree.body if isinstance(node, ast.ImportFrom)], names, attributes
