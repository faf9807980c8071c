"""The pet's bodies: one module for each form, so that a device loads only the one it shows."""

from collections import defaultdict
from pathlib import Path

from tama_host.assets.drawings import Drawing
from tama_host.assets.sprites import constants, read_sprites, sprites_source


def compile_bodies(path: Path) -> dict[str, str]:
    """The source of `bodies_FORM` for each form, and of `bodies`, which gathers them all."""
    forms: dict[str, list[Drawing]] = defaultdict(list)
    for drawing in read_sprites(path):
        forms[drawing.name.lower()].append(drawing)
    modules = {f"bodies_{form}": sprites_source(poses) for form, poses in forms.items()}
    gathered = [
        f"from tama.art.bodies_{form} import {name} as {name}\n"
        for form in sorted(forms)
        for name in sorted({name for pose in forms[form] for name in constants(pose)})
    ]
    return modules | {"bodies": "".join(gathered)}
