# Written by `tama art` from assets/words/sitter.toml. Edit that file.
# fmt: off
SIGN = 5664768  # one phrase, 24x16
PAUSED = 5664769  # one phrase, 29x8
HINT = 5664770  # one phrase, 74x8
