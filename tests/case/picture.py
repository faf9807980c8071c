"""Render the manual's pictures of the house: `python -m tests.case.picture`. Needs xvfb-run."""

from PIL import Image, ImageChops, ImageEnhance, ImageOps

from tama_host.sim import Simulator
from tests.case.meshes import SOURCE, openscad

CAMERAS = {"house": "0,10,48,72,0,20,480", "house_opened": "0,10,85,64,0,205,720"}


def main():
    pet = Simulator()
    pet.boot()
    pet.wait(20_000)
    pixels = [[int(dot == "#") for dot in row] for row in pet.screen().text().split()]
    pet.power_off()
    for view, camera in CAMERAS.items():
        path = SOURCE.parents[1] / "images" / f"{view}.png"
        options = ("--imgsize=2400,2000", "--colorscheme=Tomorrow", f"--camera={camera}")
        openscad(path, {"part": view, "pixels": pixels}, *options, launcher=("xvfb-run", "-a"))
        # OpenSCAD's light is dim, and it does not smooth edges.
        picture = ImageEnhance.Brightness(Image.open(path).convert("RGB")).enhance(1.16)
        picture = ImageOps.expand(picture.crop(ImageChops.invert(picture).getbbox()), 60, "white")
        picture.thumbnail((760, 620), Image.Resampling.LANCZOS)
        picture.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2).save(path, optimize=True)


if __name__ == "__main__":
    main()
