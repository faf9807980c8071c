"""Cuts the power at, and in the middle of, every write and erase of many saves in a row."""

from flash_chip import PICO_BLOCKS, FlashChip

# isort: split
from tama.storage import Storage
from tama.world import World


def state(number):
    world = World(lambda event, extra: None)
    world.records["filler"] = "x" * (number * 397 % 3000)
    world.life.generation = number
    return world.to_state()


def after_a_cut(content, changes):
    chip = FlashChip(len(content), content)
    for change in changes:
        chip.apply(*change)
    chip.mount()
    storage = Storage()
    loaded = storage.load()
    assert not storage.trouble, storage.trouble
    storage.save(state(9999))  # and life goes on
    chip.mount()
    assert Storage().load() == state(9999)
    return loaded


def cut_everywhere(saves):
    chip, cuts = FlashChip(16).format(), 0
    for number in range(saves):
        before = [bytes(block) for block in chip.blocks]
        chip.mount()
        chip.journal = journal = []
        Storage().save(state(number))
        chip.journal = None
        old, new = state(number - 1) if number else None, state(number)
        for done, (block, offset, data) in enumerate(journal):
            for part in (0, 8, len(data) // 2):
                loaded = after_a_cut(before, journal[:done] + [(block, offset, data[:part])])
                assert loaded in (old, new), (number, done, part)
                cuts += 1
        assert after_a_cut(before, journal) == new
    print(cuts)


def wear(saves):
    chip = FlashChip(PICO_BLOCKS).format().mount()
    storage, typical = Storage(), state(4)
    for _ in range(saves):
        storage.save(typical)
        assert not storage.failing
    print(sum(chip.erases), max(chip.erases))


def fill_up():
    FlashChip(16).format().mount()
    storage = Storage()
    storage.save(state(1))
    try:
        for number in range(99):
            with open("/filler%d" % number, "wb") as file:
                file.write(bytes(3000))
    except OSError:
        pass
    storage.save(state(2))
    print(storage.failing, Storage().load() == state(1))
