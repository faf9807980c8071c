"""The player's progress and records, and what a pick does to them."""

from tama import const
from tama.games.numbers import rounds
from tama.pet.tuning import ROUND_COINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Both fit the screen, and keep every sum within MicroPython's small integers.
LAST_ROUND = const(999)
TOP_SCORE = const(9_999_999)


class Outcome:
    """What a pick did. `points` is negative for a wrong one."""

    def __init__(self, round_played: int, score_before: int) -> None:
        self.round_played = round_played
        self.score_before = score_before
        self.points = 0
        self.bonus = 0
        self.coins = 0
        self.restarted = False


class Run:
    """The round to play next, the score, and the best of each.

    `record` is what `to_record` gave, or anything else: what makes no sense starts afresh.
    """

    def __init__(self, record: "Any" = None) -> None:
        self._record: dict[str, Any] = record if isinstance(record, dict) else {}
        self.start_over()
        if self._holds("round", 1, LAST_ROUND) and self._holds("score", 0, TOP_SCORE):
            self.round: int = record["round"]
            self.score: int = record["score"]
            self.dealt: bool = record.get("dealt") is True
        self.best_round = self.round
        self.best_score = self.score
        if self._holds("best_round", self.round, LAST_ROUND):
            self.best_round = record["best_round"]
        if self._holds("best_score", self.score, TOP_SCORE):
            self.best_score = record["best_score"]

    def _holds(self, field: str, least: int, most: int) -> bool:
        value = self._record.get(field)
        return type(value) is int and least <= value <= most

    def to_record(self) -> "dict[str, Any]":
        """JSON values, with the fields that this release does not know left as they were."""
        record = dict(self._record)
        record["round"] = self.round
        record["score"] = self.score
        record["dealt"] = self.dealt
        record["best_round"] = self.best_round
        record["best_score"] = self.best_score
        return record

    def start_over(self) -> None:
        """Back to round 1 with no points. The records stay, so no bonus is paid twice."""
        self.round = 1
        self.score = 0
        self.dealt = False  # this round's numbers have been shown, and none picked
        self._timed = True

    def deal(self) -> None:
        """The numbers are about to be shown.

        A round that was dealt before and left pays only its least reward. Otherwise a player could
        leave and return until the answer lay under the cursor.
        """
        self._timed = not self.dealt
        self.dealt = True

    def offer(self, real_ms: int) -> int:
        """The points for a right pick, this long after the deal."""
        if self._timed:
            return rounds.reward(self.round, real_ms)
        return rounds.least_reward(self.round)

    def settle(self, right: bool, real_ms: int) -> Outcome:
        """Score a pick, all at once, so that a save holds either all of it or none."""
        outcome = Outcome(self.round, self.score)
        self.dealt = False
        if right:
            outcome.points = self.offer(real_ms)
            self.round = min(self.round + 1, LAST_ROUND)
            if self.round > self.best_round:
                self.best_round = self.round
                outcome.bonus = rounds.bonus(self.round)
            outcome.coins = ROUND_COINS * (2 if outcome.bonus else 1)
        else:
            outcome.points = -rounds.penalty(self.round)
        self.score = min(self.score + outcome.points + outcome.bonus, TOP_SCORE)
        self.best_score = max(self.best_score, self.score)
        if self.score < 0:
            outcome.restarted = True
            self.start_over()
        return outcome
