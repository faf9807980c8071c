"""Random drawing, with a checksum after every call. Runs on the real `framebuf` and on the shim."""

import binascii
from array import array

from tama.chance import Chance


def scribble(framebuf, seed, calls):
    chance = Chance(seed)
    formats = (
        framebuf.MONO_VLSB, framebuf.MONO_HLSB, framebuf.MONO_HMSB, framebuf.GS2_HMSB, framebuf.GS8
    )  # fmt: skip

    def surface(width, height, layout, padding=0):
        size = (width + padding + 8) * (height + 8) // (1 if layout == framebuf.GS8 else 4)
        data = bytearray(chance.below(4 if width == 4 else 256) for _ in range(size))
        return data, framebuf.FrameBuffer(data, width, height, layout, width + padding)

    def some(count, low=-20, high=100):
        return [chance.between(low, high) for _ in range(count)]

    layout = formats[seed % 5] if seed % 2 else framebuf.MONO_VLSB
    data, screen = surface(84, 48, layout) if seed % 3 else surface(37, 21, layout, 3)
    palette = surface(4, 1, framebuf.GS8)[1]
    for _ in range(calls):
        name = (
            "pixel",
            "hline",
            "vline",
            "fill_rect",
            "rect",
            "line",
            "ellipse",
            "blit",
            "scroll",
            "poly",
        )[chance.below(10)]
        colour, filled = [chance.below(4)], [chance.below(2)]
        if name == "blit":
            source = surface(*some(2, 5, 30), formats[chance.below(4)])[1]
            arguments = [source] + some(2) + some(1, -1, 3) + [palette if filled[0] else None]
        elif name == "ellipse":
            arguments = some(2) + some(2, 0, 25) + colour + filled + some(1, 0, 15)
        elif name == "poly":
            corners = array("h", some(chance.below(14), -30, 30))
            arguments = some(2, -5, 50) + [corners] + colour + filled
        elif name == "scroll":
            arguments = some(2, -9, 9)
        else:
            count = {"pixel": 2, "hline": 3, "vline": 3}.get(name, 4)
            arguments = some(count) + colour + (filled if name == "rect" else [])
        getattr(screen, name)(*arguments)
        if not chance.below(50):
            screen.fill(chance.below(2))
        print(name, binascii.crc32(data), screen.pixel(*some(2)))
