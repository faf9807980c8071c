# Written by `tama art` from assets/words/heir.toml. Edit that file.
# fmt: off
TITLE = 19222528  # one phrase, 72x8
EYES_LIKE = 19222529  # one phrase, 39x8
