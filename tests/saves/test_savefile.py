import binascii
import json

import pytest

from tama import savefile
from tests.support import state

GOOD = savefile.encode(state(name="Ñoño"))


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


def sealed(body):
    return b"tama-save 1 %08x\n%s" % (binascii.crc32(body), body)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "tama-save line"),
        (GOOD[:-5], "checksum"),
        (GOOD + b"x" * savefile.MAX_BYTES, "larger than"),
        (sealed(b"{"), "not JSON"),
        (sealed(b"[" * 10_000), "not JSON"),
        (sealed(b"[]"), "'content'"),
        (sealed(json.dumps(state({"hearts": [4, 1]})).encode()), "'hearts'"),
        (sealed(json.dumps(state({"age_ms": 1.5})).encode()), "'age_ms'"),
        (sealed(json.dumps(state(history="0d0d0d")).encode()), "'history'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damage_is_named(data, cause):
    with pytest.raises(savefile.DamagedSave, match=cause):
        savefile.decode(data)


def test_no_flipped_bit_gives_another_pet():
    for bit in range(8 * len(GOOD)):
        data = bytearray(GOOD)
        data[bit // 8] ^= 1 << bit % 8
        try:
            assert savefile.decode(bytes(data)) == savefile.decode(GOOD)
        except savefile.DamagedSave:
            continue
        except savefile.NewerSave:
            assert bit // 8 == len("tama-save ")
