"""The SVG that the wiring pictures are drawn on."""

import contextlib
from collections.abc import Iterator
from xml.etree import ElementTree

from tama_host.output.sealed import seal
from tama_host.wiring.words import say

RED, BLACK, GREY = "#d62d20", "#22252a", "#667080"


class Sheet:
    def __init__(self, width: int, height: int, language: str = "en") -> None:
        self.language = language
        self.root = ElementTree.Element(
            "svg",
            {"font-family": "Arial, Helvetica, sans-serif"},
            xmlns="http://www.w3.org/2000/svg",
        )
        self._parent = self.root
        self.resize(width, height)

    def resize(self, width: int, height: int) -> None:
        self.root.attrib.update(
            viewBox=f"0 0 {width} {height}", width=str(width), height=str(height)
        )

    def markup(self) -> str:
        """The finished file, with the checksum that shows whether its owner has edited it."""
        ElementTree.indent(self.root)
        return seal(ElementTree.tostring(self.root, "unicode") + "\n")

    @contextlib.contextmanager
    def group(self, **attributes: str | float) -> Iterator[None]:
        """The attributes apply to all that is drawn meanwhile."""
        outer, self._parent = self._parent, self.add("g", **attributes)
        yield
        self._parent = outer

    def say(self, english: str, **values: object) -> str:
        return say(self.language, english, **values)

    def leg(self, label: str) -> str:
        """What is printed on a part stays as it is. A description, in lower case, is translated."""
        return self.say(label) if label.islower() else label

    def add(self, tag: str, **attributes: str | float) -> ElementTree.Element:
        values = {
            name.replace("_", "-"): value if isinstance(value, str) else f"{value:g}"
            for name, value in attributes.items()
        }
        return ElementTree.SubElement(self._parent, tag, values)

    def box(
        self, x: float, y: float, width: float, height: float, fill: str, edge: str = "none"
    ) -> None:
        """Centred on x and y."""
        left, top = x - width / 2, y - height / 2
        self.add("rect", x=left, y=top, width=width, height=height, rx=6, fill=fill, stroke=edge)

    def dot(self, x: float, y: float, radius: float, fill: str) -> None:
        self.add("circle", cx=x, cy=y, r=radius, fill=fill)

    def line(self, colour: str, width: float, *points: tuple[float, float]) -> None:
        path = " ".join(f"{x:g},{y:g}" for x, y in points)
        self.add("polyline", points=path, fill="none", stroke=colour, stroke_width=width)

    def text(
        self, words: str, x: float, y: float, size: int = 15, fill: str = BLACK,
        anchor: str = "middle", bold: bool = False,
    ) -> None:  # fmt: skip
        """Centred on y."""
        self.add(
            "text", x=x, y=y + round(size * 0.35), font_size=size, fill=fill, text_anchor=anchor,
            font_weight="bold" if bold else "normal",
        ).text = words  # fmt: skip
