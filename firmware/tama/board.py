"""`Board` is the Pico. What any board must offer is in `tama.boards`."""

from tama.boards.pico import Pico as Board

__all__ = ["Board"]
