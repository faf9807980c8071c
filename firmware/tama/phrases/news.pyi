# Written by `tama art` from assets/words/news.toml. Edit that file.
# fmt: off
FOUND = 24637440  # a list of 2, 68x8
BIRTHDAY = 24637442  # a list of 2, 63x8
SEED = 24637444  # a list of 3, 83x8
BACK_PAY = 24637447  # a list of 2, 61x8
DAYS = 24637449  # one phrase, 42x8
COINS = 24637450  # one phrase, 31x8
