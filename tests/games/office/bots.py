"""`python -m tests.games.office.bots [SEEDS]` prints the balance table of docs/office.md."""

import sys

from tama.games import office
from tama_host import bots
from tests.games.office.support import shipped_levels


def main(seeds):
    repeaters = [bots.repeater(action) for action in range(len(office.ACTIONS))]
    print("| Level | Thoughtful | Casual | Reckless | Best single action |\n|---|---|---|---|---|")
    for level in shipped_levels():
        rates = list(bots.win_rates(level, seeds).values())
        rates.append(max(bots.wins(level, bot, seeds) for bot in repeaters) / seeds)
        print(f"| {level.name} | {' | '.join(f'{100 * rate:g} %' for rate in rates)} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
