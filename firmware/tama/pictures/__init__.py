"""The number of each picture, written by `tama art`. See `tama.gfx.assets`."""
