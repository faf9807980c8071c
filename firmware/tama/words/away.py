# Written by `tama art` from assets/words/away.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(18045)
LINES = _ALL[0:10]  # a list of 10, 43x24
