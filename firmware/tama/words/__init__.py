"""The game's phrases as (English, Spanish) tuples, for owners' own code.

The game itself uses the numbers in `tama.phrases`, and never loads this package.
"""

from tama import bundle


def in_both_languages(group: int) -> "tuple[tuple[bytes, ...], ...]":
    items = bundle.assets().items
    english, spanish = ([text for _, text in items("%d.%s" % (group, c))] for c in ("en", "es"))
    return tuple(zip(english, spanish))
