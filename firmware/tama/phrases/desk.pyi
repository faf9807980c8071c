# Written by `tama art` from assets/words/desk.toml. Edit that file.
# fmt: off
GREETINGS = 43069440  # a list of 4, 63x8
ADVICE = 43069444  # one phrase, 69x8
