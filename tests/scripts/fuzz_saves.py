"""Feeds the loader damaged bytes, and well-sealed saves with nonsense inside, on either Python.

Each must give a playable pet, or give way to the good save beside it.
"""

import json
import random

from tama import savefile, storage
from tama.world import World

NONSENSE = (
    None, True, -1, 0, 3, 5, 2**30 - 1, 2**30, 10**30, 0.5, "", "x", "é€", "zz", "0c", "x" * 99,
    [], [1], [0, 0], [3, 2**30 - 1], [1, 2, 3, 4], [[]], [{}], {}, {"name": 1},
)  # fmt: skip


def ignore(event, extra):
    pass


def sound_state():
    world = World(ignore)
    world.life.advance(86_400_000)
    world.life.reset()
    world.life.reset()  # of a living pet, which can be called back
    return world.to_state()


def scramble(holder):
    keys = sorted(holder) if isinstance(holder, dict) else list(range(len(holder)))
    key = random.choice(keys)
    if isinstance(holder[key], (dict, list)) and holder[key] and random.random() < 0.7:
        scramble(holder[key])
    elif random.random() < 0.1:
        del holder[key]
    else:
        holder[key] = random.choice(NONSENSE)


def damaged(data):
    if random.random() < 0.5:
        flipped = bytearray(data)
        flipped[random.randrange(21)] ^= 1 << random.randrange(8)  # in the first line
        return bytes(flipped)
    start = random.randrange(random.choice((25, len(data))))
    noise = bytes(random.randrange(256) for _ in range(random.randrange(4)))
    return data[:start] + noise + data[start + random.choice((0, 1, 3, 9999)) :]


def main(rounds):
    random.seed(7)
    loaded = refused = 0
    sound = json.dumps(sound_state())
    good = savefile.encode(json.loads(sound))
    for number in range(rounds):
        state = json.loads(sound)
        if number % 3:
            scramble(state)
        data = savefile.encode(state)
        files = {savefile.SAVE: data if number % 3 else damaged(data), savefile.PREVIOUS: good}
        path, state = storage.search(files.get)[-1]
        assert isinstance(state, dict), (state, files[path])
        if path == savefile.PREVIOUS:
            refused += 1
            continue
        world = World(ignore)
        world.restore(state)
        world.life.feed()
        world.life.advance(86_400_000)
        savefile.decode(savefile.encode(world.to_state()))
        world.life.reset()
        savefile.decode(savefile.encode(world.to_state()))
        loaded += 1
    print(loaded, refused)
