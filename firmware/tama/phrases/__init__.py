"""The number of each phrase, written by `tama art`. See `tama.gfx.assets`."""
