"""The pet's bodies: one module for each form, so that a device loads only the one it shows."""

from collections import defaultdict
from pathlib import Path

from tama.pet.diary import FORMS
from tama_host.assets.drawings import Drawing
from tama_host.assets.sprites import constants, face_spots, read_sprites, sprites_source
from tama_host.errors import UserError

# What the screens leave for a body with its sprout.
MAX_WIDTH, MAX_HEIGHT = 32, 31


def compile_bodies(path: Path, sprout_height: int) -> dict[str, str]:
    """The source of `bodies_FORM` for each form, and of `bodies`, which gathers them all."""
    forms: dict[str, list[Drawing]] = defaultdict(list)
    for drawing in read_sprites(path):
        forms[drawing.name.lower()].append(drawing)
    for form in FORMS:
        if form not in forms:
            raise UserError(f"{path}: {form} is missing; the pet's forms are {', '.join(FORMS)}")
        _check(forms[form], sprout_height)
    modules = {f"bodies_{form}": sprites_source(poses) for form, poses in forms.items()}
    gathered = [
        f"from tama.art.bodies_{form} import {name} as {name}\n"
        for form in sorted(forms)
        for name in sorted({name for pose in forms[form] for name in constants(pose)})
    ]
    return modules | {"bodies": "".join(gathered)}


def _check(poses: list[Drawing], sprout_height: int) -> None:
    body = f"{poses[-1].place}: {poses[-1].name}"
    if len(poses) != 2:
        raise UserError(f"{body} needs 2 pictures, at rest and cheering, but has {len(poses)}")
    if not all("face" in pose.options for pose in poses):
        raise UserError(f"{body} needs the line `+ face`, and four @ marks in each picture")
    edges = [2 * ("outline" in pose.options) for pose in poses]
    sizes = {(p.width + edge, p.height + edge) for p, edge in zip(poses, edges, strict=True)}
    if len(sizes) > 1:
        raise UserError(f"{body} has pictures of two sizes; make them the same")
    width, height = sizes.pop()
    headroom = max(0, sprout_height - min(face_spots(pose)[1] for pose in poses))
    tallest = MAX_HEIGHT - headroom
    if width > MAX_WIDTH or height > tallest:
        raise UserError(f"{body} is {width}x{height}; {MAX_WIDTH}x{tallest} fits under its sprout")
