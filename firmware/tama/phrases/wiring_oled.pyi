# Written by `tama art` from assets/words/wiring_oled.toml. Edit that file.
# fmt: off
QUESTION = 38539264  # one phrase, 67x16
YES = 38539265  # one phrase, 31x8
NO = 38539266  # one phrase, 74x8
