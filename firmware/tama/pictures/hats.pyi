# Written by `tama art` from assets/art/hats.txt. Edit that file.
# fmt: off
HAT = 11427840  # 8 pictures, 21x9
SPROUT = 11427848  # 8 pictures, 9x7
