import binascii
import contextlib
import json
import subprocess
from pathlib import Path

import pytest

from tama import savefile
from tama.pet.diary import FORMS
from tama.world import World
from tests.support import DAY, state

GOOD = savefile.encode(state(name="Ñoño"))
TESTS = Path(__file__).parent.parent
SAMPLES = [path.read_bytes() for path in sorted((TESTS / "data" / "saves").glob("*.sav"))]
RELEASE = "3456dc6"


def test_its_pieces_make_the_same_file_and_none_needs_a_wide_gap():
    saved = state(name="Ñoño", history="0c" * 216)
    pieces = savefile.pieces(saved)
    assert b"".join(pieces) == savefile.encode(saved)
    assert max(map(len, pieces)) < 512 < sum(map(len, pieces)) / 2


@pytest.mark.parametrize(
    "resaved",
    [
        b"\xef\xbb\xbf" + GOOD,
        GOOD.replace(b"\n", b"\r\n"),
        b"\n" + GOOD.replace(b"\n", b"\n\n"),
        GOOD.rstrip(),
        GOOD[:21].upper() + GOOD[21:],
    ],
)
def test_a_save_that_went_through_an_editor_reads_the_same(resaved):
    assert savefile.decode(resaved) == savefile.decode(GOOD)


def sealed(body, version=2):
    """A save as docs/inside/saves.md describes it."""
    covered = body if version == 1 else b"%d%s" % (version, body)
    return b"tama-save %d %08x\n%s" % (version, binascii.crc32(covered), body)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "tama-save line"),
        (GOOD[:-5], "checksum"),
        (b"tama-save 24", "checksum"),
        (GOOD + b"x" * savefile.MAX_BYTES, "larger than"),
        (sealed(b"{"), "not JSON"),
        (sealed(b"[" * 10_000), "not JSON"),
        (sealed(b"[]"), "'content'"),
        (sealed(json.dumps(state({"hearts": [4, 1]})).encode()), "'hearts'"),
        (sealed(json.dumps(state({"age_ms": 1.5})).encode()), "'age_ms'"),
        (sealed(json.dumps(state(history="0d0d0d")).encode()), "'history'"),
        (savefile.encode(state(pace="brisk")), "'pace'"),
        (savefile.encode(state(sitter=1)), "'sitter'"),
        (savefile.encode(state(replaced=[])), "'replaced'"),
        (savefile.encode(state(replaced=state(form="dragon"))), "'form'"),
        (GOOD.replace(b" 2 ", b" 3 ", 1), "format number"),
        (GOOD.replace(b" 2 ", b" 1 ", 1), "checksum"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damage_is_named(data, cause):
    with pytest.raises(savefile.DamagedSave, match=cause):
        savefile.decode(data)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda data: data[:11].decode())
def test_a_flipped_bit_is_damage_or_changes_nothing(sample):
    whole = savefile.decode(sample)
    for bit in range(8 * len(sample)):
        data = bytearray(sample)
        data[bit // 8] ^= 1 << bit % 8
        with contextlib.suppress(savefile.DamagedSave):
            assert savefile.decode(bytes(data)) == whole


@pytest.mark.parametrize(
    "data",
    [
        sealed(GOOD.splitlines()[1], 3),
        sealed(b"x" * 2 * savefile.MAX_BYTES, 12),
        b"tama-save 3 another kind of checksum\n\xff",
    ],
    ids=["the same layout", "larger", "another layout"],
)
def test_a_later_format_is_newer_whatever_it_holds(data):
    with pytest.raises(savefile.NewerSave):
        savefile.decode(data)


def test_format_1_is_classic_whatever_was_added_to_it():
    old = savefile.decode(SAMPLES[0])
    added = old | {"pace": "relaxed", "sitter": "Ana", "replaced": 3}
    assert savefile.decode(sealed(json.dumps(added).encode(), 1)) == old


def test_the_fields_of_format_2_are_optional():
    old = savefile.decode(SAMPLES[0])
    assert not old.keys() & {"pace", "sitter", "replaced"}
    assert savefile.decode(savefile.encode(old)) == old


def test_the_first_release_leaves_format_2_alone():
    command = ["git", "show", f"{RELEASE}:firmware/tama/savefile.py"]
    source = subprocess.run(command, cwd=TESTS, capture_output=True)
    if source.returncode:
        pytest.skip(f"the history here does not reach {RELEASE}")
    released = {}
    exec(source.stdout, released)
    assert released["decode"](SAMPLES[0]) == savefile.decode(SAMPLES[0])
    for data in (GOOD, SAMPLES[1]):
        with pytest.raises(released["NewerSave"]):
            released["decode"](data)


JUNK = (None, True, -2, -1, 0, 3, 24, 2**30, 1.5, "", "found", "owl", [], {}, [1] * 4, [[]] * 4)


def test_junk_in_what_is_kept_is_named_or_harmless():
    kept = state()["keeps"]
    changes = [
        (name, {name: junk})
        for name in ("keeps", "news", "habits", "hours", "parent")
        for junk in JUNK
    ]
    changes += [(name, {"keeps": kept | {name: junk}}) for name in kept for junk in JUNK]
    changes += [("news", {"news": [[kind, junk]]}) for kind in JUNK for junk in JUNK]
    opened = 0
    for name, change in changes:
        try:
            checked = savefile.decode(savefile.encode(state(**change)))
        except savefile.DamagedSave as error:
            assert f"'{name}'" in str(error)
            continue
        opened += 1
        world = World(lambda event, extra: None)
        world.restore(checked)
        world.life.feed()
        world.life.duet()
        world.life.advance(DAY)
        savefile.decode(savefile.encode(world.to_state()))
    assert 0 < opened < len(changes) / 4


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda data: data[:11].decode())
def test_a_save_from_before_the_coins_keeps_its_pet(sample):
    old = savefile.decode(sample)
    assert "keeps" not in old
    world = World(lambda event, extra: None)
    world.restore(old)
    new = savefile.decode(savefile.encode(world.to_state()))
    assert all(new[name] == old[name] for name in ("pet", "form", "care", "memorial", "records"))
    assert new["keeps"]["met"] >> FORMS.index(old["form"]) & 1
