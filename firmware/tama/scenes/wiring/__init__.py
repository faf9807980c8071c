"""The wiring check."""

from tama.scenes.wiring.wiring import Wiring

SCENE = Wiring

__all__ = ["SCENE", "Wiring"]
