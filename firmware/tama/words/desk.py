# Written by `tama art` from assets/words/desk.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(10515)
GREETINGS = _ALL[0:4]  # a list of 4, 63x8
ADVICE = _ALL[4]  # one phrase, 69x8
