"""A player of Numbers who has only the buttons and the screen's pixels."""

import functools

from tama_host import paths
from tama_host.assets.fonts import read_font
from tama_host.navigation import open_screen
from tama_host.picture import HEIGHT, WIDTH
from tests.support import boot_with, saved

COUNTDOWN_MS = 2400
RESULT_MS = 1200
BAR_HEIGHT = 8
FULL_PAGE = 13
FONTS = ("numbers_5", "numbers_7", "numbers_9", "numbers_12", "numbers_16")


def open_game(device, record=None, **fields):
    """Boot in a lit room with this saved record, and go to the game's first page."""
    device.light(True)
    boot_with(device, records={} if record is None else {"numbers": record}, **fields)
    open_screen(device, "numbers")


def saved_record(device):
    return saved(device)["records"]["numbers"]


def start_round(device):
    """From Play, Continue, Next or Retry."""
    device.press("play")
    device.wait(COUNTDOWN_MS)


def tap(device, button):
    device.down(button)
    device.wait(21)
    device.up(button)
    device.wait(21)


def search(device):
    """Every number, read by tapping Right until a page's worth brings nothing new."""
    values, repeats = [], 0
    while repeats <= min(len(values), FULL_PAGE):
        value = read_cursor(device.screen())
        repeats = repeats + 1 if value in values else 0
        values += [] if repeats else [value]
        tap(device, "speed")
    return values


def aim(device, right=True):
    """Put the cursor on the answer, or else on the number furthest from it. Returns all values."""
    values = search(device)
    target = (max if wants_highest(device.screen()) == right else min)(values)
    ahead = (values.index(target) - values.index(read_cursor(device.screen()))) % len(values)
    for _ in range(2 * len(values)):
        if read_cursor(device.screen()) == target:
            return values
        tap(device, "speed" if ahead <= len(values) / 2 else "feed")
    raise AssertionError(f"the cursor never came to {target}")


def pick(device, right=True):
    """Aim, pick, and watch the result. Returns all values."""
    values = aim(device, right)
    device.press("play")
    device.wait(RESULT_MS)
    return values


def wants_highest(picture):
    """The arrow in the top bar is light on dark, and its shaft is at the other end to its tip."""
    shaft_on_top, shaft_below = not picture.pixel(3, 1), not picture.pixel(3, 6)
    assert shaft_on_top != shaft_below, picture
    return shaft_below


def read_cursor(picture):
    """The one inverted number. Fails unless it is whole and every pixel of it is right."""
    columns = [int.from_bytes(picture.data[x::WIDTH], "little") for x in range(WIDTH)]
    found = []
    for (width, height), shapes in _inverted_numbers().items():
        full = (1 << height) - 1
        for x in range(1, WIDTH - width):
            if (columns[x] >> BAR_HEIGHT).bit_count() < height:
                continue
            for y in range(BAR_HEIGHT, HEIGHT - height + 1):
                if columns[x] >> y & full == full:
                    shape = tuple(column >> y & full for column in columns[x : x + width])
                    found += [shapes[shape]] if shape in shapes else []
    assert len(found) == 1, picture
    return found[0]


def read_box(picture, x, y, width, height, inverted):
    """The number in one of `layout.BOXES`, or None unless it is whole, with a clear margin."""
    shape = tuple(
        sum((picture.pixel(column, y + row) == inverted) << row for row in range(height))
        for column in range(x + 1, x + width - 1)
    )
    return _inverted_numbers()[width - 2, height].get(shape)


@functools.cache
def _inverted_numbers():
    """{(width, height): {columns: value}}, for digits with one dark pixel all round."""
    table = {}
    for name in FONTS:
        glyphs = read_font(paths.FIRMWARE.parent / "assets" / "fonts" / f"{name}.txt").glyphs
        width, height = 2 * glyphs["0"].width + 3, glyphs["0"].height + 2
        shapes = table[width, height] = {}
        for value in range(100):
            digits = zip(*(glyphs[digit].rows for digit in str(value)), strict=True)
            indent = "." * (1 if value > 9 else 1 + (glyphs["0"].width + 1) // 2)
            rows = [(indent + ".".join(parts)).ljust(width, ".") for parts in digits]
            rows = ["." * width, *rows, "." * width]
            shape = (sum((row[x] != "#") << y for y, row in enumerate(rows)) for x in range(width))
            shapes[tuple(shape)] = value
    return table
