# Written by `tama art` from assets/words/office_result.toml. Edit that file.
# fmt: off
ENDINGS = 16789504  # a list of 4, 62x8
MORALS = 16789508  # a list of 3, 47x24
ONLY = 16789511  # one phrase, 15x8
WIDE_MARGIN = 16789512  # one phrase, 35x8
NO_WARNING = 16789513  # one phrase, 40x8
