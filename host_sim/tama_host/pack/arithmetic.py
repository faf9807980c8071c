"""Finds a constant such as 9**9**9, which mpy-cross would spend many seconds working out."""

import ast
import contextlib
import operator
from collections.abc import Callable

_MOST_BITS = 65_536

_OPERATORS: dict[type[ast.operator], Callable[[int, int], object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
}


def huge_number_line(tree: ast.Module) -> int:
    """The line of the first whole-number constant that is too large to work out, or else 0."""
    named: dict[str, int] = {}  # by `const`
    values: dict[ast.AST, object] = {}
    for statement in tree.body:
        for node in reversed(list(ast.walk(statement))):  # each after its operands
            match node:
                case ast.Constant(number):
                    values[node] = number
                case ast.Name(name):
                    values[node] = named.get(name)
                case ast.UnaryOp(ast.USub(), operand):
                    if isinstance(value := values.get(operand), int):
                        values[node] = -value
                case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [argument])):
                    if isinstance(value := values.get(argument), int):
                        named[name] = value
                case ast.BinOp(left, kind, right) if type(kind) in _OPERATORS:
                    a, b = values.get(left), values.get(right)
                    if isinstance(a, int) and isinstance(b, int):
                        if _least_bits(kind, a, b) > _MOST_BITS:
                            return node.lineno
                        with contextlib.suppress(ArithmeticError, ValueError):
                            values[node] = _OPERATORS[type(kind)](a, b)
    return 0


def _least_bits(kind: ast.operator, a: int, b: int) -> int:
    match kind:
        case ast.Pow():
            return (a.bit_length() - 1) * b
        case ast.LShift():
            return b if a else 0
    return a.bit_length()
