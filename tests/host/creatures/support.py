"""A creature to test with."""

from tama_host.portable import creatures
from tama_host.portable.drawings import Drawing

CAT = [
    "..#...........#..",
    ".#.#.........#.#.",
    ".#..#########..#.",
    ".#.............#.",
    "#...............#",
    "#...............#",
    "#...@.......@...#",
    "#...............#",
    "#...............#",
    "#.......@.......#",
    "#...............#",
    "#...............#",
    ".#.............#.",
    "..#############..",
]
EARLESS = [".###############.", *CAT[3:]]
DARK = [
    row if row == CAT[-1] else row[:2] + row[2:-2].replace(".", "#") + row[-2:] for row in EARLESS
]


def drawing(rows, *options):
    return Drawing("baby", "", ["face", *options], rows)


def cat(name="Michi"):
    return creatures.Creature(name, {"baby": [drawing(CAT)]})


def portrait(sim, *arguments, **named):
    """A Mascot's pixels, at rest and cheering."""
    mascot = sim.interpreter.load("tama.gfx.mascot")
    canvas = sim.interpreter.load("tama.gfx.canvas").Canvas()
    figure = mascot.Mascot(*arguments, **named)
    figure.draw(canvas, 2, 4, mascot.CALM)
    figure.draw(canvas, 44, 4, mascot.HAPPY)
    return bytes(canvas.buffer)
