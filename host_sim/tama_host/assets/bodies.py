"""The pet's bodies: one group for each form, so that a device loads only the one it shows."""

from dataclasses import replace
from pathlib import Path

from tama.pet.diary import FORMS
from tama_host.assets.groups import Compiled, of_pictures
from tama_host.assets.sprites import OPTIONS, constants, pictures, read_sprites
from tama_host.errors import UserError
from tama_host.portable.bodies import (
    ALL,
    BASIC_FORMS,
    OWN_OPTIONS,
    check_body,
    completed,
    own_bits,
    spots,
)
from tama_host.portable.drawings import Drawing, by_name

Bodies = dict[str, list[Drawing]]  # by form: at rest, and cheering


def compile_bodies(path: Path, sprout_height: int) -> Compiled:
    """`art.bodies_FORM` for each form, and `art.bodies`, which gathers them all."""
    forms = completed(read_bodies(path))
    for form in FORMS:
        if form not in forms:
            raise UserError(
                f"{path}: {form} is missing; draw {', '.join(BASIC_FORMS)}, or one body named {ALL}"
            )
        check_body(forms[form], sprout_height)
    gathered = [
        f"from tama.art.bodies_{form} import {name} as {name}\n"
        for form in sorted(forms)
        for name in sorted({n for pose in forms[form] for n in constants(replace(pose, name=form))})
    ]
    made = Compiled({"art.bodies": "".join(gathered)})
    for form, poses in forms.items():
        made.add(compile_body(form, poses))
    return made


def read_bodies(path: Path) -> Bodies:
    return by_name(read_sprites(path, (*OPTIONS, *OWN_OPTIONS)))


def compile_body(form: str, poses: list[Drawing]) -> Compiled:
    """Its group begins with the two pictures and their spots, as a Mascot expects."""
    frames = pictures([replace(pose, name=form) for pose in poses], spots)
    frames = dict(sorted(frames.items()))
    return of_pictures(f"art.bodies_{form}", frames, named=True, more=bytes([own_bits(poses[0])]))
