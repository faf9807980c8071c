"""Animated GIFs of the screen."""

import io
from collections.abc import Sequence
from pathlib import Path

from tama_host.picture import Picture
from tama_host.safefile import write_whole

_TICK_MS = 10  # the format's unit of time
_SHORTEST_MS = 20  # browsers slow anything shorter down to 100 ms
_LONGEST_MS = 0xFFFF * _TICK_MS


def save_gif(path: Path | str, frames: Sequence[tuple[Picture, int]], scale: int = 4) -> None:
    """Write what `encode` makes."""
    write_whole(Path(path), encode(frames, scale))


def encode(frames: Sequence[tuple[Picture, int]], scale: int = 4) -> bytes:
    """(picture, milliseconds) pairs as a GIF that loops.

    Repeats are merged, and a picture too brief for a browser gives its time to the next, so the
    whole keeps its length. Only a still of over 11 minutes is cut short.
    """
    if not frames:
        raise ValueError("a GIF needs at least one frame")
    pictures: list[Picture] = []
    durations: list[int] = []
    owed_ms = 0
    for index, (picture, real_ms) in enumerate(frames, 1):
        owed_ms += real_ms
        if not pictures or picture != pictures[-1]:
            if owed_ms < _SHORTEST_MS and index < len(frames):
                continue
            pictures.append(picture)
            durations.append(0)
        durations[-1] += owed_ms - owed_ms % _TICK_MS
        owed_ms %= _TICK_MS
    first, *rest = (picture.image(scale) for picture in pictures)
    durations = [max(_SHORTEST_MS, min(real_ms, _LONGEST_MS)) for real_ms in durations]
    data = io.BytesIO()
    first.save(
        data,
        "GIF",
        save_all=True,
        append_images=rest,
        duration=durations if rest else durations[0],
        loop=0,
    )
    return data.getvalue()
