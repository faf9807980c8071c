"""GIFs, and the command that pictures every screen."""

import pytest
from PIL import Image, ImageSequence

from tama_host import cli
from tama_host.gallery import scripts, sheets
from tama_host.gif import save_gif
from tama_host.navigation import menu_screens
from tama_host.output import written
from tama_host.picture import INK, Picture

A, B, C = (Picture(bytes((byte,)) * 504) for byte in (0x00, 0x01, 0xF0))


def read_gif(path):
    """The frames of a GIF at scale 1."""

    def picture(frame):
        dots = frame.convert("RGB").load()
        return Picture(
            bytes(
                sum((dots[x, top + bit] == INK) << bit for bit in range(8))
                for top in range(0, 48, 8)
                for x in range(84)
            )
        )

    with Image.open(path) as gif:
        return [(picture(frame), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]


@pytest.mark.parametrize(
    ("frames", "expected"),
    [
        ([(A, 100)], [(A, 100)]),
        ([(A, 100), (A, 50), (B, 30), (A, 20)], [(A, 150), (B, 30), (A, 20)]),
        ([(A, 100), (B, 5), (C, 95)], [(A, 100), (C, 100)]),
        ([(A, 25), (B, 25), (C, 1)], [(A, 20), (B, 30), (C, 20)]),
        ([(A, 10**9), (B, 20)], [(A, 655_350), (B, 20)]),
    ],
)
def test_a_gif_keeps_its_pictures_and_their_times(tmp_path, frames, expected):
    save_gif(tmp_path / "a.gif", frames, scale=1)
    assert read_gif(tmp_path / "a.gif") == expected


def test_a_gif_needs_a_frame(tmp_path):
    with pytest.raises(ValueError, match="at least one frame"):
        save_gif(tmp_path / "a.gif", [])


def test_the_gallery_writes_its_files(tmp_path):
    folder = tmp_path / "new" / "pictures"
    assert cli.main(["gallery", str(folder), "--language", "ES"]) == 0
    names = {"tama.gif", "forms.png", "looks.png", "animations.png", "screens.png", "album.png"}
    assert {path.name for path in folder.iterdir()} == names | {
        "pocket.png",
        "friends.png",
        ".tama-gallery",
    }
    # It may run there again.
    written.refuse_foreign([f"/{name}" for name in names], folder, sheets.LIST, set())
    with Image.open(folder / "tama.gif") as gif:
        assert gif.size == (336, 192) and gif.n_frames > 50


def test_the_gallery_shows_every_screen_of_the_menu():
    assert {"menu", *menu_screens()} <= {label for label, _ in scripts.screens("en")}


def test_the_gallery_does_not_replace_a_file(tmp_path, capsys):
    path = tmp_path / "notes"
    path.write_text("mine")
    assert cli.main(["gallery", str(path)]) == 1
    assert "is a file" in capsys.readouterr().err and path.read_text() == "mine"


@pytest.mark.parametrize("name", ["tama.gif", "screens.png"])
@pytest.mark.parametrize("edited", [False, True])
def test_the_gallery_replaces_no_picture_but_its_own(tmp_path, capsys, name, edited):
    path = tmp_path / name
    if edited:
        written.to_folder({f"/{name}": b"the gallery's"}, tmp_path, sheets.LIST, set())
    path.write_text("mine")
    before = set(tmp_path.iterdir())
    assert cli.main(["gallery", str(tmp_path)]) == 1
    assert f"{name} is not as tama wrote it" in capsys.readouterr().err
    assert path.read_text() == "mine" and set(tmp_path.iterdir()) == before


def test_the_list_of_an_earlier_gallery_still_vouches_for_its_pictures(tmp_path):
    (tmp_path / "tama.gif").write_bytes(b"old")
    (tmp_path / ".tama-gallery").write_text(f"{written.sha256(b'old')}  tama.gif\n")
    written.to_folder({"/tama.gif": b"new"}, tmp_path, sheets.LIST, set())
    assert (tmp_path / "tama.gif").read_bytes() == b"new"
