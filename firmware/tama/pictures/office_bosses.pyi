# Written by `tama art` from assets/art/office_bosses.txt. Edit that file.
# fmt: off
BOSS = 86876160  # 3 pictures, 15x23
STAR = 86876163  # one picture, 9x8
NO_STAR = 86876164  # one picture, 9x8
LOCK = 86876165  # one picture, 7x7
