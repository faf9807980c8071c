# Written by `tama art` from assets/art/goods.txt. Edit that file.
# fmt: off
GOODS = 71122944  # 9 pictures, 43x11
