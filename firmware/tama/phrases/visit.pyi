# Written by `tama art` from assets/words/visit.toml. Edit that file.
# fmt: off
LINES = 91549696  # a list of 36, 78x8
IT_IS = 91549732  # one phrase, 15x8
GREETINGS = 91549733  # a list of 5, 69x8
OFFER = 91549738  # one phrase, 78x8
NO_TREAT = 91549739  # one phrase, 43x16
AFFORD = 91549740  # a list of 2, 47x16
