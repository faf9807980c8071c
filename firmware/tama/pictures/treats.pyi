# Written by `tama art` from assets/art/treats.txt. Edit that file.
# fmt: off
PICTURE = 66928640  # 9 pictures, 17x19
