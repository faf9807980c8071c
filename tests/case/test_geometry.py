"""What geometry can prove about the house, at the default, smallest and largest sizes."""

import functools
import itertools
import math
import re
import shutil

import numpy as np
import pytest
import trimesh
from manifold3d import CrossSection, JoinType, Manifold

from tama_host.wiring import steps
from tests.case.meshes import HOUSE, PARTS, SLIDERS, SOURCE, House, box, solid

pytestmark = [pytest.mark.case, pytest.mark.xdist_group("house")]  # one worker renders each size

SIZES = {
    "default": {},
    "smallest": {name: float(least) for name, _, least, _ in SLIDERS} | {"language": "es"},
    "largest": {name: float(most) for name, _, _, most in SLIDERS},
    # The largest modules with the least room, which neither end of the sliders gives.
    "tightest": {name: float(most) for name, _, _, most in SLIDERS}
    | {"play": 0.6, "gap": 0.3, "board_length": 163, "board_width": 53, "board_height": 8},
}
BED_MM, BRIDGE_MM, LEAD_MM = 180, 35, 200
ITEMS = [item for step in steps.STEPS for item in step.items]


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    if not shutil.which("openscad"):
        pytest.skip("!!! NO openscad ON PATH: THE HOUSE WAS NOT CHECKED !!!")
    return functools.cache(lambda size: House(tmp_path_factory.mktemp(size), SIZES[size]))


@pytest.fixture(params=SIZES)
def house(request, build):
    return build(request.param)


def at(hole):
    """Where a hole of the breadboard's steps is in the house."""
    across, row = steps.position(hole)
    return np.array([(row - 32) * 2.54, across * 2.54, 0])


def corners(low, high):
    return np.array(list(itertools.product(*zip(low, high, strict=True))))


def swept(points, move):
    return Manifold.hull_points(np.vstack([points, points + move]))


def rod(start, end, width):
    return swept(corners(start - width / 2, start + width / 2), np.subtract(end, start))


def test_each_part_is_one_closed_solid_that_lies_on_the_bed(house):
    for part, mesh in house.meshes.items():
        assert mesh.is_volume and len(solid(mesh).decompose()) == 1, part
        assert max(mesh.extents) <= BED_MM and abs(mesh.bounds[0, 2]) < 1e-3, part
        assert solid(mesh).slice(0.1).area() > 200, part


def test_nothing_overhangs_by_more_than_45_degrees_but_short_bridges(house):
    """Each slice is within 1 mm of the slice 1 mm below it, or spans a gap in that one."""
    for part, mesh in house.meshes.items():
        body = solid(mesh)
        for z in np.arange(1.03, mesh.extents[2], 0.5):
            support = body.slice(z - 1).offset(1.05, JoinType.Round)
            for piece in (body.slice(z) - support).decompose():
                low, high = np.reshape(piece.bounds(), (2, 2))
                along = np.eye(2)[np.argmax(high - low)]
                assert max(high - low) <= BRIDGE_MM, (part, z, low, high)
                for end in (-1, 1):
                    tip = (low + high + end * along * (high - low + 0.5)) / 2
                    foot = CrossSection.square((0.1, 0.1), center=True).translate(tip)
                    assert (foot ^ support).area() > 0, (part, z, low, high)


def test_contents_a_millimetre_too_large_touch_no_wall_and_not_each_other(house):
    for name, (low, high) in house.contents.items():
        grown = box(low - (0.5, 0.5, -0.01), high + np.array((0.5, 0.5, 1)))
        assert not house.in_the_way(grown), name
    loose = ["breadboard", "wires", "screen", "screen plugs", "cells", "clock", "light", "sound"]
    for one, other in itertools.combinations([*loose, "wires behind the porch"], 2):
        shared = box(*house.contents[one]) ^ box(*house.contents[other])
        assert shared.volume() < 1e-4 or {one, other} == {"wires", "wires behind the porch"}


def test_the_screen_and_the_sensors_slide_in_from_above_and_are_held(house):
    for name in ("screen", "light", "sound"):
        low, high = house.contents[name] + (0, 0, 0.01)
        assert not house.in_the_way(swept(corners(low, high), (0, 0, 100)), ["walls"]), name
        for push in ((2, 0, 0), (-2, 0, 0), (0, 2, 0), (0, -2, 0), (0, 0, -1)):
            assert house.in_the_way(box(low, high).translate(push), ["walls"]), (name, push)


def test_every_pixel_shows_from_15_degrees_aside_when_a_millimetre_out_of_place(house):
    low, high = house.contents["pixels"]
    pixels = corners(low - (1, 0, 1), high + np.array((1, 0, 1)))
    aside = 300 * math.tan(math.radians(15))
    for x, z in ((0, 0), (aside, 0), (-aside, 0), (0, aside)):
        assert not house.in_the_way(swept(pixels, (x, -300, z))), (x, z)


def test_the_steps_leave_the_porch_to_the_buttons(house):
    buttons = sorted(
        np.mean([at(hole) for hole in item.holes], axis=0)[0]
        for item in ITEMS
        if item.kind == steps.BUTTON
    )
    for number, x in enumerate(buttons):
        assert house.contents[f"button {number}"].mean(axis=0)[0] == pytest.approx(x)
        finger = Manifold.cylinder(40, 7).translate((x, 0, 3.5))
        assert not house.in_the_way(finger), number
    room = box(*house.contents["wires"]) + box(*house.contents["wires behind the porch"])
    for hole in (hole for item in ITEMS if item.kind != steps.BUTTON for hole in item.holes):
        plug = box(at(hole) - (1.3, 1.3, 0), at(hole) + np.array((1.3, 1.3, 30)))
        assert (plug - room).volume() < 1e-4, hole


def test_the_house_lifts_off_with_the_cable_in_and_the_roofs_lift_off_the_house(house):
    for one, other in itertools.combinations(HOUSE, 2):
        assert not house.in_the_way(house.placed[one], [other]), (one, other)
    staying = ("breadboard", "wires", "wires behind", "button", "cells", "clock", "USB")
    below = house.placed["tray"]
    for name, space in house.contents.items():
        if name.startswith(staying):
            below += box(*space)
    for rise in range(1, 60, 2):
        assert not house.in_the_way(below.translate((0, 0, -rise)), HOUSE[1:]), rise
    for roof, rise in itertools.product(HOUSE[2:], range(1, 16, 2)):
        others = [part for part in HOUSE if part != roof]
        assert not house.in_the_way(house.placed[roof].translate((0, 0, rise)), others), roof


def test_a_push_moves_neither_the_walls_nor_a_roof_far(house):
    for part, base in (("walls", "tray"), ("big_roof", "walls"), ("small_roof", "walls")):
        for push in ((1.5, 0, 0), (-1.5, 0, 0), (0, 1.5, 0), (0, -1.5, 0)):
            assert house.in_the_way(house.placed[part].translate(push), [base]), (part, push)


def test_the_sensors_see_the_sky_but_neither_the_backlight_nor_the_buzzer(house):
    [buzzer] = [item.holes for item in ITEMS if item.kind == steps.BUZZER]
    middle = (at(buzzer[0]) + at(buzzer[1])) / 2
    sources = [house.contents["screen"], (middle - (6, 6, 0), middle + np.array((6, 6, 10)))]
    for name in ("light head", "sound head"):
        head = corners(*house.contents[name])
        assert not house.in_the_way(swept(head, (0, 0, 200)))
        for source in sources:
            for start, end in itertools.product(corners(*source), head):
                assert house.in_the_way(rod(start, end, 0.05)), (name, start, end)


def test_the_screws_and_bootsel_can_be_reached(house):
    for name in ("light", "sound"):  # from behind, anywhere along the module
        low, high = house.contents[name]
        x = (low[0] + high[0]) / 2
        assert not house.in_the_way(box((x - 4.5, high[1], low[2]), (x + 4.5, 300, high[2])))
    bootsel = (at("c5") + at("h5")) / 2 + (0, 0, 4)
    finger = Manifold.cylinder(200, 12).translate(bootsel)
    assert house.in_the_way(finger) == ["small_roof"]


def test_leads_of_20_cm_reach_by_a_free_way(house):
    """Over the wires' room, and then through the doorway or under the chimney's wall."""
    plugs = house.contents["screen plugs"]
    ways = {"Screen": [(25, 20, 25), (plugs[:, 0].mean(), 22, 35), plugs.mean(axis=0)]}
    ways["Screen"][-1][2] = plugs[1, 2]  # the pins may be along its top edge
    for name in ("light", "sound"):
        low, high = house.contents[f"{name} plugs"]
        x, y = (low[0] + high[0]) / 2, low[1]
        top = house.contents[name][1, 2]  # it goes in from above
        ways[f"{name.title()} sensor"] = [(x, y - 8, 4), (x, y + 3, 4), (x, y + 3, top)]
    for item in (item for item in ITEMS if item.kind == steps.LEAD):
        way = np.array([at(item.holes[0]) + np.array((0, 0, 18)), *ways[item.part.name]])
        length = 18 + np.linalg.norm(np.diff(way, axis=0), axis=1).sum()
        assert length <= LEAD_MM, item
        for start, end in itertools.pairwise(way):
            assert not house.in_the_way(rod(start, end, 2)), (item, start, end)


def test_the_test_piece_is_small_and_has_the_same_openings_as_the_walls(house):
    piece = solid(house.meshes["test_piece"])
    assert piece.volume() < 5000  # cubic millimetres
    holes = [CrossSection([outline[::-1]]) for outline in piece.slice(1.5).to_polygons()]
    sizes = [np.diff(np.reshape(hole.bounds(), (2, 2)), axis=0)[0] for hole in holes if hole.area()]
    for name in ("light", "sound"):
        module = np.diff(house.contents[name], axis=0)[0, :2]
        assert any(np.all((size - module > 1) & (size - module < 2.5)) for size in sizes), name
    width, thickness, height = np.diff(house.contents["screen"], axis=0)[0]
    screen = box((-width / 2, 0.01, 0.81), (width / 2, height, thickness))
    touches = [(piece ^ screen.translate((x, 0, 0))).volume() > 0 for x in (-2, -0.5, 0.5, 2)]
    assert touches == [True, False, False, True]


@pytest.mark.parametrize("part", PARTS)
def test_the_ready_files_are_binary_and_match_the_defaults(build, part):
    path = SOURCE.with_name(f"{part}.stl")
    ready = trimesh.load_mesh(path)
    assert path.stat().st_size == 84 + 50 * len(ready.faces)
    ready, fresh = solid(ready), solid(build("default").meshes[part])
    # In cubic millimetres. Another version of the font may shape the letters a little differently.
    assert (ready - fresh).volume() + (fresh - ready).volume() < 10, "run make case"


def test_every_default_names_its_source_or_is_called_a_guess():
    lines = SOURCE.read_text("utf-8").partition("[Hidden]")[0].splitlines()
    numbers = [n for n, line in enumerate(lines) if re.match(r"\w+ = [-\d]", line)]
    assert len(numbers) == len(SLIDERS) > 20
    for n in numbers:
        assert re.search("^// .*(Source: |A guess)", lines[n - 1]), lines[n]
