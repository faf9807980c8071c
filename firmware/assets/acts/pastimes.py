"""What a content pet does by itself, once it has the thing, the dance or the form for it.

These are idle acts: keep to BEAT_MS, and to pairs of poses, which are painted only once.
"""

from tama.gfx import mascot as face
from tama.pictures import playthings, props
from tama_host.assets.poses import BEAT_MS, FRONT, pose

# The pictures in art/goods.txt.
_RUG = 0
_BED = 2
_BOWL = 3
_TRAIN = 5
_RUG_FLYING = 6
_LAMP_LIT = 7
_BOWL_TURNED = 8

_SHINE = pose(BEAT_MS, face.HAPPY, (props.SPARKLE, 0, 15)) + pose(
    BEAT_MS, face.PLEASED, (props.SPARKLE + 1, 0, 15)
)

# With each of the goods for the room.
USES = (
    # It flies the rug
    pose(BEAT_MS, face.STARTLED, (props.ALARM, 1, 17), lift=3, uses=(_RUG, 0, 0)) * 2
    + (
        pose(BEAT_MS, face.HAPPY, lean=-2, lift=5, uses=(_RUG_FLYING, -2, 3))
        + pose(BEAT_MS, face.HAPPY, lean=2, lift=4, uses=(_RUG_FLYING, 2, 2))
    )
    * 4,
    # It lights the lamp, and reads under it
    pose(BEAT_MS, face.BITING, lean=9, lift=4, gaze=2) * 2
    + (
        pose(BEAT_MS, face.CALM, (playthings.BOOK, -3, -1), FRONT, gaze=-2, uses=(_LAMP_LIT, 0, 0))
        + pose(BEAT_MS, face.CALM, (playthings.BOOK, -3, -1), FRONT, uses=(_LAMP_LIT, 0, 0))
    )
    * 4,
    # It bounces on the bed, and snuggles down
    (
        pose(BEAT_MS, face.PLEASED, lift=-1, uses=(_BED, 0, 0))
        + pose(BEAT_MS, face.HAPPY, lift=7, uses=(_BED, 0, 0))
    )
    * 3
    + pose(BEAT_MS, face.BLINKING, lift=1, uses=(_BED, 0, 0)) * 4,
    # It makes faces at the fish
    pose(BEAT_MS, face.CALM, lean=-2, gaze=-2) * 2
    + (
        pose(BEAT_MS, face.CALM, lean=-5, lift=-1, gaze=-3, uses=(_BOWL, 0, 0))
        + pose(BEAT_MS, face.CHEWING, lean=-5, lift=-1, gaze=-3, uses=(_BOWL_TURNED, 0, 0))
    )
    * 4,
    # It turns the radio on
    pose(BEAT_MS, face.BITING, lean=11, gaze=2) * 2
    + (
        pose(BEAT_MS, face.PLEASED, (props.NOTE, 3, 20), lean=-1, gaze=1)
        + pose(BEAT_MS, face.HAPPY, (props.NOTE + 1, 0, 16), lean=1, lift=1)
    )
    * 4,
    # It jumps over the train, which comes round again
    pose(BEAT_MS, face.CALM, gaze=2) * 2
    + pose(BEAT_MS, face.STARTLED, gaze=2, uses=(_TRAIN, -12, 0))
    + pose(BEAT_MS, face.HAPPY, lift=8, uses=(_TRAIN, -33, 0))
    + pose(BEAT_MS, face.PLEASED, gaze=-2, uses=(_TRAIN, -56, 0))
    + pose(BEAT_MS, face.CALM, gaze=-2, uses=(_TRAIN, -76, 0))
    + pose(BEAT_MS, face.CALM, (props.QUERY, 1, 17), gaze=-2, uses=(_TRAIN, 20, 0)) * 4
    + pose(BEAT_MS, face.HAPPY, gaze=2, uses=(_TRAIN, 8, 0)) * 2,
)

# For each of `diary.ADULTS`.
OWN = (
    # The star twinkles
    _SHINE * 4,
    # The owl watches the sky
    pose(BEAT_MS, face.STIRRING, (playthings.TELESCOPE, -3, -1), gaze=2) * 6
    + pose(BEAT_MS, face.STARTLED, (playthings.TELESCOPE, -1, -1), lean=-2, lift=1) * 2,
    # The wild one stamps and roars
    (
        pose(BEAT_MS, face.GRUMPY, lean=-2, lift=-1)
        + pose(BEAT_MS, face.SHOUTING, (props.ANGER, 1, 18), lean=2, lift=2)
    )
    * 3
    + pose(BEAT_MS, face.HAPPY) * 2,
    # The bard plays the lute
    (
        pose(BEAT_MS, face.PLEASED, (playthings.LUTE, 9, 0), FRONT, lean=-1)
        + pose(BEAT_MS, face.YAWNING, (playthings.LUTE, 9, 1), FRONT, lean=1)
    )
    * 4,
    # The sage studies until it has the answer
    pose(BEAT_MS, face.CALM, (playthings.BOOK, 0, -1), FRONT) * 4
    + pose(BEAT_MS, face.CALM, (props.QUERY, 1, 17), gaze=2) * 2
    + pose(BEAT_MS, face.HAPPY, (props.ALARM, 1, 17), lift=2) * 2,
    # The chief takes a coffee break
    (
        pose(BEAT_MS, face.CALM, (playthings.MUG, -1, 4), gaze=1) * 2
        + pose(BEAT_MS, face.PLEASED, (playthings.MUG, 7, 3), FRONT) * 2
    )
    * 2,
    # The cloud makes a little rain
    (
        pose(BEAT_MS, face.BLINKING, (playthings.SHOWER, 0, 8), lift=3, gaze=1)
        + pose(BEAT_MS, face.PLEASED, (playthings.SHOWER, 0, 6), lift=2, gaze=1)
    )
    * 4,
    # The comet catches a falling star
    pose(BEAT_MS, face.CALM, (playthings.METEOR, 10, 21), gaze=2) * 2
    + pose(BEAT_MS, face.BITING, (playthings.METEOR, 4, 17), gaze=2)
    + pose(BEAT_MS, face.HAPPY, (playthings.METEOR, -3, 13), lean=2, lift=3)
    + _SHINE * 2,
)
# A teen, before it tries the act of the adult that it is turning into.
WONDER = pose(BEAT_MS, face.CALM, (props.SIGH, 1, 14), gaze=2) * 4
# After its favourite thing, or in its favourite hat.
ADORE = (
    pose(BEAT_MS, face.HAPPY, (props.LOVE, 1, 15), lift=2)
    + pose(BEAT_MS, face.PLEASED, (props.LOVE, 2, 19))
) * 3

# In the order in which duets teach them.
DANCES = (
    # The side step
    (
        pose(BEAT_MS, face.PLEASED, (props.NOTE, 1, 18), lean=-5, gaze=-1)
        + pose(BEAT_MS, face.PLEASED, (props.NOTE + 1, 1, 18), lean=3, gaze=1)
    )
    * 4,
    # The bounce
    (
        pose(BEAT_MS, face.BLINKING, (props.NOTE, 1, 12), lift=-4)
        + pose(BEAT_MS, face.HAPPY, (props.NOTE + 1, 1, 20), lift=4)
    )
    * 4,
    # The twist
    (
        pose(BEAT_MS, face.HAPPY, (props.NOTE + 1, 3, 18), lean=-2, lift=-2, gaze=3)
        + pose(BEAT_MS, face.HAPPY, (props.NOTE, 0, 15), lean=2, gaze=-3)
    )
    * 4,
    # The moonwalk
    pose(BEAT_MS, face.BORED, (props.NOTE, 1, 18), gaze=3, stride=-2) * 3
    + pose(BEAT_MS, face.BORED, (props.NOTE + 1, 1, 18), gaze=-3, stride=2) * 3
    + _SHINE * 2,
)
