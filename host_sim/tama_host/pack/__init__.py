"""A pack: a folder of an owner's screens, plugins, rules, art, words, levels and wiring.

A pack is laid over the firmware's sources on this computer, so the board runs one plain firmware.
"""

from tama_host.pack.folder import Pack, applied, load

__all__ = ["Pack", "applied", "load"]
