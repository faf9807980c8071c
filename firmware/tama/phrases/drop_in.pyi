# Written by `tama art` from assets/words/drop_in.toml. Edit that file.
# fmt: off
TITLE = 26046464  # one phrase, 47x8
CAME = 26046465  # one phrase, 27x8
GREETINGS = 26046466  # a list of 4, 79x8
