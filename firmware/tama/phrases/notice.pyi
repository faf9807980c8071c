# Written by `tama art` from assets/words/notice.toml. Edit that file.
# fmt: off
ABOUT_SAVE = 109481984  # one phrase, 62x8
RECOVERED = 109481985  # one phrase, 80x24
LOST = 109481986  # one phrase, 80x24
NEWER = 109481987  # one phrase, 79x32
UNREADABLE = 109481988  # one phrase, 79x32
SET_ASIDE = 109481989  # one phrase, 66x8
PLUGIN = 109481990  # one phrase, 57x8
PINS = 109481991  # one phrase, 63x8
FULL = 109481992  # one phrase, 58x8
ERASE = 109481993  # one phrase, 77x24
