"""`python -m tests.games.office.bots [SEEDS]` prints the table in docs/making/levels.md."""

import sys

from tama.games import office
from tama_host.players import bots
from tests.games.office.support import shipped_levels


def main(seeds):
    repeaters = [bots.repeater(action) for action in range(len(office.ACTIONS))]
    print("| Level | Thoughtful | Casual | Reckless | Best single action | Upkeep |")
    print("|---" * 6 + "|")
    for level in shipped_levels():
        moves = []
        jobs = [bots.play(level, bots.thoughtful, seed, moves) for seed in range(seeds)]
        wins = [sum(job.ending == office.WON for job in jobs)]
        wins += [bots.wins(level, bot, seeds) for bot in (bots.casual, bots.reckless)]
        wins.append(max(bots.wins(level, bot, seeds) for bot in repeaters))
        rates = " | ".join(f"{100 * each / seeds:g} %" for each in wins)
        upkeep = bots.upkeep_share([action for action, _ in moves])
        print(f"| {level.name} | {rates} | {100 * upkeep:.0f} % |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
