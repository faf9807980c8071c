"""Runs OpenSCAD on the house, and gives its parts back as solids."""

import json
import re
import subprocess
from pathlib import Path

import numpy as np
import trimesh
from manifold3d import Manifold, Mesh

SOURCE = Path(__file__).parents[2] / "docs" / "case" / "house.scad"
HOUSE = ("tray", "walls", "big_roof", "small_roof")
PARTS = (*HOUSE, "test_piece")
# The Customizer's sliders: name, default, least and most.
SLIDERS = re.findall(
    r"^(\w+) = (\S+); // \[([-\d.]+):[\d.]+:([-\d.]+)\]", SOURCE.read_text("utf-8"), re.MULTILINE
)


def openscad(out, values, *options, launcher=()):
    defines = [f"-D{name}={json.dumps(value)}" for name, value in values.items()]
    command = [*launcher, "openscad", "--hardwarnings", "-o", out, *options, *defines, SOURCE]
    done = subprocess.run(command, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


def solid(mesh):
    return Manifold(Mesh(np.float32(mesh.vertices), np.uint32(mesh.faces)))


def box(low, high):
    return Manifold.cube(np.subtract(high, low)).translate(low)


class House:
    """`meshes` lie on the printer's bed, and `placed` and `contents` are as in the house."""

    def __init__(self, folder, values):
        self.meshes, self.placed = {}, {}
        for part in PARTS:
            path = folder / f"{part}.stl"
            log = openscad(path, values | {"part": part}, "--export-format", "binstl")
            to_bed, contents = json.loads(re.search(r"ECHO: checks = (.*)", log)[1])
            self.meshes[part] = trimesh.load_mesh(path)
            self.placed[part] = solid(self.meshes[part]).transform(np.linalg.inv(to_bed)[:3])
        self.contents = {name: np.array(corners, float) for name, *corners in contents}

    def in_the_way(self, space, parts=HOUSE):
        """The printed parts that reach into a solid."""
        return [part for part in parts if (self.placed[part] ^ space).volume() > 1e-4]
