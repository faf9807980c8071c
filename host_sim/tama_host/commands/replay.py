"""Play a plain-text story through the whole firmware, in virtual time.

A story has one step a line. It starts at 8:00 with a new pet, at the classic pace, in a dark and
silent room:

  press feed            reset, feed, play or speed
  hold reset 2s         real time
  wait 4 min            game time: ms, s, min, h, d
  at 19:30              wait until that time of day
  light on              also sound, power, usb and sitter, on or off
  cells 3 V             or off
  clock on              also off, lost, nonsense, jammed, or a time to set it to
  pace relaxed          or classic
  open status           go to a screen, by the buttons
  win numbers 5         also office and duet
  buy rug               or `buy something`
  wear cap
  plant                 the seed of a pet that has one
  repeat 7              play the steps up to `end` that many times
  end
  expect health 2       also happiness, energy, state, screen, day, pace, sitter,
                        form, sprout, hat, coins, keepsakes, goods, dances, cells and time
  screenshot nap.png
  # a comment

Try `tama replay school-week`. The exit status is 1 if a step or an expectation fails, or the
firmware crashes. Limits, counting every repeat: 20,000 steps and 365 game days; also
1,000,000 bytes, and 60 s for a hold. Your own simulated pet is not touched.
"""

import argparse
import sys
from pathlib import Path

from tama_host.board import options
from tama_host.errors import UserError
from tama_host.translation import language


def configure(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("story", nargs="?", metavar="STORY", help="a file, or an example's name")
    what.add_argument("--list", action="store_true", help="list the examples")
    options.add_pack(parser)
    language.add_option(parser, "the language on the screen (default: en)")
    parser.add_argument("--gif", type=Path, metavar="FILE", help="film the screen")
    parser.add_argument(
        "--plot", type=Path, metavar="FILE", help="plot the gauges in a .png, .svg or .pdf file"
    )


def run(args: argparse.Namespace) -> int:
    from tama_host.board import readable
    from tama_host.gif import save_gif
    from tama_host.pack import applied, load
    from tama_host.replay import library, player, story
    from tama_host.replay.film import Film
    from tama_host.sim.ctrl_c import exit_on_ctrl_c

    if args.list:
        for name in library.EXAMPLES:
            print(f"{name:14}{library.summary(name)}")
        print(f"\n`tama replay NAME` plays one. They are in {library.FOLDER}")
        return 0
    pack = load(getattr(args, "pack", None))
    code = getattr(args, "language", None)
    language.check(code, pack.sources if pack else None)
    with applied(pack):
        steps = story.load(library.find(args.story))
    if args.gif and args.gif.suffix.lower() != ".gif":
        raise UserError(f"the film's name must end in .gif, and {args.gif} does not")
    film = Film() if args.gif else None
    plot = None
    if args.plot:
        from tama_host.board.gauge_plot import GaugePlot

        plot = GaugePlot(args.plot, "Game hours", unit_s=3600)

    for rule in pack.rules if pack else ():
        print(f"House rule: {rule}")
    with exit_on_ctrl_c(), applied(pack):
        outcome = player.play(steps, film=film, language=code)
    missed = len(outcome.failures) - outcome.crashed
    length = readable.duration(outcome.game_ms // 1000)
    print(f"\n{length} of game time. Expectations: {outcome.met} met, {missed} failed.", flush=True)
    for failure in outcome.failures:
        print(f"tama: {args.story}, {failure}", file=sys.stderr)
    if film:
        save_gif(args.gif, film.frames)
        print(f"Wrote {args.gif}")
    if plot:
        for game_ms, event in outcome.events:
            plot.add(game_ms / 1000, event)
        plot.save(outcome.game_ms / 1000)
        print(f"Wrote {args.plot}")
    return 1 if outcome.failures else 0
