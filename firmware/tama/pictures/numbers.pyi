# Written by `tama art` from assets/art/numbers.txt. Edit that file.
# fmt: off
OK = 116482048  # one picture, 15x13
WRONG = 116482049  # one picture, 15x13
UP = 116482050  # one picture, 7x6
DOWN = 116482051  # one picture, 7x6
STAR = 116482052  # one picture, 7x7
MORE = 116482053  # one picture, 3x5
MORE_MIRRORED = 116482054  # one picture, 3x5
