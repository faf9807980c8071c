"""The pictures that `tama wiring` writes for a build."""

from collections.abc import Mapping
from pathlib import Path

from tama import pins
from tama_host.wiring import diagram
from tama_host.wiring.cards import cards


def files(picture: Path, wiring: Mapping[str, int], language: str = "en") -> dict[Path, str]:
    """The wiring picture, and beside it the breadboard's steps if the build is the standard one."""
    drawn = {picture: diagram.svg(wiring, language)}
    if wiring == pins.STANDARD:
        for number, card in enumerate(cards(language), 1):
            drawn[picture.with_stem(f"{picture.stem}-step-{number}")] = card.svg
    return drawn
