# Written by `tama art` from assets/fonts/clock.txt. Edit that file.
# fmt: off
from tama.gfx.shapes import Font

FONT = Font(
    7,
    b'0123456789',
    b'\x06\x06\x06\x06\x06\x06\x06\x06\x06\x06',
    b">\x7fAA\x7f>\x00B\x7f\x7f@\x00BcqYOFAIII\x7f6\x0f\x0f\x08\x08\x7f\x7f'gEE}9>\x7fEE}8\x01\x01q}\x0f\x036\x7fII\x7f6\x06OII\x7f>",
    10,
)
