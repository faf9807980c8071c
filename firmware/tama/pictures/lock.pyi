# Written by `tama art` from assets/art/lock.txt. Edit that file.
# fmt: off
PICTURES = 31309824  # 4 pictures, 17x20
