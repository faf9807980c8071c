# Written by `tama art` from assets/art/icons.txt. Edit that file.
# fmt: off
BACK = 91693056  # one picture, 7x5
LEFT = 91693057  # one picture, 3x5
CHOOSE = 91693058  # one picture, 5x5
RIGHT = 91693059  # one picture, 3x5
UNFOLDED = 91693060  # one picture, 5x4
TICK = 91693061  # one picture, 7x5
CROSS = 91693062  # one picture, 5x5
HEART = 91693063  # one picture, 7x7
HEART_EMPTY = 91693064  # one picture, 7x7
FACE = 91693065  # one picture, 7x7
FACE_EMPTY = 91693066  # one picture, 7x7
SUN = 91693067  # one picture, 7x7
NOISE = 91693068  # one picture, 7x7
UNSAVED = 91693069  # one picture, 9x7
BATTERY = 91693070  # one picture, 17x7
BOLT = 91693071  # one picture, 7x7
ERASE = 91693072  # one picture, 9x7
HOURGLASS = 91693073  # one picture, 11x11
LAST_HEART = 91693074  # one picture, 10x7
