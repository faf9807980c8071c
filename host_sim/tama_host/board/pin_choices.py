"""The import path of release 1.0.0 for `tama_host.assets.pin_choices`."""

from tama_host.assets.pin_choices import board_file

__all__ = ["board_file"]
