# Written by `tama art` from assets/art/keepsakes.txt. Edit that file.
# fmt: off
PICTURE = 43720704  # 24 pictures, 23x21
