"""Data as text that can be a link's fragment, be pasted, or be saved: `KIND.DATA.CHECK`.

KIND is a word in small letters, such as `creature`. DATA is URL-safe Base64 with no padding, and
begins with that kind's version. CHECK is the CRC-32 of all before its dot, in eight hex digits.
People keep their links, so this form may not change.
"""

from binascii import a2b_base64, b2a_base64, crc32

from tama_host.errors import UserError

MAX_CHARACTERS = 8192

_SIGNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"


class Damaged(UserError):
    """A link, or the data in it, is not whole or makes no sense."""


class Newer(UserError):
    """A later release made it."""


def encode(kind: str, data: bytes) -> str:
    signs = b2a_base64(data).decode().rstrip("=\n").replace("+", "-").replace("/", "_")
    return _checked(f"{kind}.{signs}")


def decode(kind: str, text: str) -> bytes:
    """From a whole link or its fragment, also with line breaks in it or other words around it."""
    if len(text) > MAX_CHARACTERS:
        raise Damaged(f"it is longer than {MAX_CHARACTERS:,} characters")
    text = "".join(text.split())
    for rest in text.split(f"{kind}.")[1:]:
        signs = rest.split(".")[0]
        if _checked(f"{kind}.{signs}") in text and not signs.strip(_SIGNS) and len(signs) % 4 != 1:
            return a2b_base64(signs.replace("-", "+").replace("_", "/") + "=" * (-len(signs) % 4))
    raise Damaged("a part of it is missing or changed")


def _checked(text: str) -> str:
    return f"{text}.{crc32(text.encode()):08x}"
