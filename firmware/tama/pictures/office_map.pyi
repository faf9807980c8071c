# Written by `tama art` from assets/art/office_map.txt. Edit that file.
# fmt: off
BUILDING = 88604672  # 9 pictures, 11x14
SCENERY = 88604681  # 9 pictures, 9x17
HABIT = 88604690  # 3 pictures, 7x4
WHITE_FLAG = 88604693  # 2 pictures, 7x6
FLAG = 88604695  # 2 pictures, 5x5
STAR = 88604697  # one picture, 5x5
NO_STAR = 88604698  # one picture, 5x5
LOCK = 88604699  # one picture, 5x5
BROKEN = 88604700  # one picture, 5x5
