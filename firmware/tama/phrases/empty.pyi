# Written by `tama art` from assets/words/empty.toml. Edit that file.
# fmt: off
TITLE = 120279040  # one phrase, 69x8
ADVICE = 120279041  # one phrase, 46x32
