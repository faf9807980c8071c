"""What the files in firmware/assets/acts are made of. `tama.scenes.pet.poses` reads them."""

from typing import NamedTuple

BEAT_MS = 490  # the longest pose of a habit: just over two frames a second

# A prop's anchors.
BESIDE = 0  # its left edge at the pet's right, and its foot on the floor
FRONT = 1  # its middle at the pet's, and its foot on the floor
HEAD = 2  # its middle at the pet's, and its top at the pet's


class Pose(NamedTuple):
    """A row of the device's table, but with the prop's own number."""

    time: int  # in tens of milliseconds
    stride: int
    mood: int
    lean: int
    lift: int
    gaze: int
    prop: int
    right: int
    up: int
    anchor: int
    furniture: int
    furniture_right: int
    furniture_up: int


Act = list[Pose]


def pose(
    real_ms: int,
    mood: int | None,
    prop: tuple[int, int, int] = (0, 0, 0),
    anchor: int = BESIDE,
    lean: int = 0,
    lift: int = 0,
    gaze: int = 0,
    stride: int = 0,
    uses: tuple[int, int, int] = (-1, 0, 0),
) -> Act:
    """An act of one pose. Join acts with `+` and `*`.

    `prop` is a picture, and how far right and up it is from its `anchor`. Without a `mood`, the
    prop stands in the pet's place. Only a `stride` moves the pet for good. `uses` is one of the
    pictures in art/goods.txt, and how far right and up it is from its place.
    """
    if not 10 <= real_ms <= 1270:
        raise ValueError("a pose lasts from 10 to 1270 ms; repeat it to hold it longer")
    if max(map(abs, (lean, lift, gaze, stride, *prop[1:], *uses))) > 127:
        raise ValueError("a pose moves things by 127 pixels at most")
    anchor = anchor if mood else FRONT
    return [Pose(real_ms // 10, stride, mood or 0, lean, lift, gaze, *prop, anchor, *uses)]
