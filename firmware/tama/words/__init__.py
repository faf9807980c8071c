"""The game's phrases as (English, Spanish) tuples, for owners' own code.

The game itself uses the numbers in `tama.phrases`, and never loads this package.
"""

from tama import bundle


def in_both_languages(group: int) -> "tuple[tuple[bytes, ...], ...]":
    archive = bundle.Archive(bundle.ASSETS)
    with archive.file:
        texts = [bytes(archive.read("%d.%s" % (group, code))).split(b"\0") for code in ("en", "es")]
    return tuple(zip(*texts))
