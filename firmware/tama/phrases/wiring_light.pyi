# Written by `tama art` from assets/words/wiring_light.toml. Edit that file.
# fmt: off
STEPS = 61190144  # a list of 3, 84x24
