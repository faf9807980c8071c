"""The rhythms of a duet. One is a list of the times of its beats, in real ms from the first."""

from tama import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.chance import Chance

BEAT_MS = const(450)  # a short gap; a long one is twice this
_LONG_GAPS = const(2)  # at most, so that a long rhythm is still easy to hold in mind


def compose(chance: "Chance", beats: int) -> "list[int]":
    times = [0]
    for count in range(1, beats):
        is_long = times[-1] < (count - 1 + _LONG_GAPS) * BEAT_MS and not chance.below(3)
        times.append(times[-1] + BEAT_MS * (1 + is_long))
    return times


def matches(times: "list[int]", answer: "list[int]") -> bool:
    """From half to twice the speed will do, if each gap is within a third of its share."""
    if len(answer) != len(times) or not times[-1] <= 2 * answer[-1] <= 4 * times[-1]:
        return False
    for index in range(1, len(times)):
        share = (times[index] - times[index - 1]) * answer[-1] // times[-1]
        if 3 * abs(answer[index] - answer[index - 1] - share) > share:
            return False
    return True
