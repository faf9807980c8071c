"""Answers `Python.call` of page/python.js. Both sides write JSON, with bytes as {"$": base64}."""

import errno
import json
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The built-in one. This build hides it behind one in Python, which is slow and takes no str.
binascii: "Any" = __import__("ubinascii")

_reply = ""  # kept from the collector until the page has read it


class _Errno:
    """This build's `errno` has the Pico's numbers, but its files fail with Emscripten's."""

    EEXIST, EISDIR, ENOENT = 20, 31, 44

    def __getattr__(self, name: str) -> "Any":
        return getattr(errno, name)


def replace_module(name: str, stand_in: "Any") -> None:
    sys.modules[name] = stand_in


replace_module("binascii", binascii)
replace_module("errno", _Errno())


def answer(text: str) -> str:
    global _reply
    try:
        module, name, arguments = json.loads(text)
        if '"$"' in text:
            arguments = _from_json(arguments)
        if module not in sys.modules:
            __import__(module)
        _reply = json.dumps({"value": _to_json(getattr(sys.modules[module], name)(*arguments))})
    except BaseException as error:
        _reply = json.dumps({"type": type(error).__name__, "message": str(error)})
    return _reply


def _from_json(value: "Any") -> "Any":
    if isinstance(value, list):
        return [_from_json(item) for item in value]
    if isinstance(value, dict):
        if "$" in value:
            return binascii.a2b_base64(value["$"])
        return {key: _from_json(item) for key, item in value.items()}
    return value


def _to_json(value: "Any") -> "Any":
    if isinstance(value, (bytes, bytearray)):
        return {"$": binascii.b2a_base64(value, newline=False).decode()}
    if isinstance(value, (list, tuple)):
        return [_to_json(item) for item in value]
    if isinstance(value, dict):
        return {key: _to_json(item) for key, item in value.items()}
    return value
