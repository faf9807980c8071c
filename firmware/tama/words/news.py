# Written by `tama art` from assets/words/news.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(6015)
FOUND = _ALL[0:2]  # a list of 2, 68x8
BIRTHDAY = _ALL[2:4]  # a list of 2, 63x8
SEED = _ALL[4:7]  # a list of 3, 83x8
BACK_PAY = _ALL[7:9]  # a list of 2, 61x8
DAYS = _ALL[9]  # one phrase, 42x8
COINS = _ALL[10]  # one phrase, 31x8
