"""Typed files, in the encodings that editors save."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tama_host.board.pin_choices import board_file
from tama_host.errors import UserError
from tama_host.textfile import decode


@given(
    st.text("#.=; \nañÑé¿×Ã’…©猫🙂", max_size=30), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])
)
def test_unicode_is_never_taken_for_another_encoding(text, encoding):
    assert decode(text.encode(encoding), "file") == text


@pytest.mark.parametrize("text", ["# mañana\n", "= À Á Â Ã Ä Å\n#.#.\n", "¿Sí…?", "é"])
def test_windows_1252(text):
    with pytest.warns(UnicodeWarning, match="file is not UTF-8, so Windows-1252 was guessed"):
        assert decode(text.encode("cp1252"), "file") == text


def test_line_ends_and_loose_accents_are_made_plain():
    assert decode("n\u0303\r\nb\rc".encode(), "file") == "ñ\nb\nc"


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\r", b"\x81\x8d\xff"])
def test_what_is_not_text_is_refused_by_name(data):
    with pytest.raises(UserError, match=r"^file: this is not UTF-8 text"):
        decode(data, "file")


def test_a_pin_file_from_windows(tmp_path):
    (tmp_path / "pins.txt").write_bytes("# mañana\r\nfeed = 5\r\n".encode("cp1252"))
    with pytest.warns(UnicodeWarning):
        assert board_file(tmp_path / "pins.txt")["/pins.txt"].endswith(b"\nfeed = 5\n")
