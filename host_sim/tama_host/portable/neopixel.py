"""MicroPython's `neopixel`, which leaves its colours on the pin for `Bank.spare_pins` to find."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tama_host.portable.peripherals import Pin


class NeoPixel:
    ORDER = (1, 0, 2, 3)  # where red, green, blue and white go among a light's bytes

    def __init__(self, pin: "Pin", n: int, bpp: int = 3, timing: object = 1) -> None:
        self.buf = bytearray(n * bpp)
        self.pin, self.n, self.bpp, self.timing = pin, n, bpp, timing
        pin.init(pin.OUT)

    def __len__(self) -> int:
        return self.n

    def __getitem__(self, index: int) -> "tuple[int, ...]":
        return tuple(self.buf[index * self.bpp + place] for place in self.ORDER[: self.bpp])

    def __setitem__(self, index: int, colour: "Sequence[int]") -> None:
        for part in range(self.bpp):
            share = colour[part]
            if isinstance(share, float):
                raise TypeError("can't convert float to int")
            self.buf[index * self.bpp + self.ORDER[part]] = share & 0xFF  # as a Pico's bytes wrap

    def fill(self, colour: "Sequence[int]") -> None:
        for index in range(self.n):
            self[index] = colour

    def write(self) -> None:
        self.pin._wire.write(False)
        self.pin._wire.pixels, self.pin._wire.pixel_bytes = bytes(self.buf), self.bpp
