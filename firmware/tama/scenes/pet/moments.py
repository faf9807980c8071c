"""The pet's answers to its owner: to a press that comes too soon, a visit and a hand's shadow."""

from tama.art import faces, playthings
from tama.gfx import mascot as face
from tama.scenes.pet import acts, poses
from tama.scenes.pet.poses import FRONT, HEAD, pose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.art import props
else:
    props = poses.props

_LAUGHING = (faces.SQUEEZED,) + face.HAPPY[1:]
_GIDDY = (faces.DIZZY,) + face.CALM[1:]

# While Feed must wait.
FULL = (
    # A pat on a full belly
    (
        pose(240, face.CHEWING, (playthings.HAND[0], 16, 1), FRONT, gaze=1)
        + pose(240, face.PLEASED, (playthings.HAND[0], 12, -1), FRONT, lift=-1)
    )
    * 3
    + acts.GREET,
    # Hiccups
    (
        pose(240, face.STARTLED, (playthings.BUBBLE, 0, 12), lift=3)
        + pose(400, face.REFUSING, (playthings.BUBBLE, 2, 19))
    )
    * 2
    + pose(500, _LAUGHING),
    # A hug
    pose(350, face.HAPPY, (playthings.CUSHION, 0, 5))
    + (
        pose(350, face.PLEASED, (playthings.CUSHION, 5, -1), FRONT, lean=-2)
        + pose(350, face.BLINKING, (playthings.CUSHION, 5, -1), FRONT, lean=1)
    )
    * 2,
    # A pat on the head
    (
        pose(240, face.CALM, (playthings.HAND[0], 14, 0), HEAD, gaze=1)
        + pose(300, face.PLEASED, (playthings.HAND[0], 12, -1), HEAD, lift=-2)
    )
    * 3
    + acts.GREET,
    # No, thank you; and a kiss
    acts.REFUSE
    + pose(300, face.ASLEEP, (props.LOVE, -2, 7), lean=2, gaze=2)
    + pose(300, face.ASLEEP, (props.LOVE, 2, 13), lean=2, gaze=2)
    + pose(400, face.PLEASED, (props.LOVE, 5, 19)),
)

# While Play must wait.
PLAYFUL = (
    # Tickles
    (
        pose(200, _LAUGHING, (playthings.FEATHER, -5, 4), lean=-1, lift=1)
        + pose(200, face.HAPPY, (playthings.FEATHER, -2, 8), lean=-3)
    )
    * 4
    + pose(400, face.PLEASED),
    # Peekaboo in a box
    pose(300, face.PLEASED, (playthings.BOX, 0, -1), FRONT, lift=5)
    + pose(450, face.PLEASED, (playthings.BOX, 0, -1), FRONT, lift=-14)
    + pose(300, face.CALM, (playthings.BOX, 0, -1), FRONT, lift=5, gaze=-2)
    + pose(450, face.PLEASED, (playthings.BOX, 0, -1), FRONT, lift=-14)
    + pose(600, _LAUGHING, (playthings.BOX, 0, -1), FRONT, lift=7),
    # A high five
    pose(400, face.CALM, (playthings.HAND[1], 6, 11), gaze=2)
    + pose(240, face.PLEASED, (playthings.HAND[1], 6, 11), lift=-2, gaze=2)
    + pose(400, face.HAPPY, (playthings.HAND[1], -2, 12), lean=5, lift=3, gaze=1)
    + pose(300, _LAUGHING, (props.SPARKLE[0], 1, 13), lean=2)
    + pose(400, face.PLEASED, (props.SPARKLE[1], 3, 13)),
    # A soap bubble
    pose(350, face.CALM, (playthings.BUBBLE, 8, 20), gaze=2)
    + pose(350, face.CALM, (playthings.BUBBLE, 4, 15), gaze=2)
    + pose(350, face.BITING, (playthings.BUBBLE, -2, 10), lean=1, gaze=2)
    + pose(350, face.STARTLED, (props.SPARKLE[0], 0, 9), lean=-2, lift=2)
    + pose(500, _LAUGHING),
    # Twirling until it is giddy
    (pose(260, face.HAPPY, lean=-2, lift=2, gaze=-3) + pose(260, face.HAPPY, lean=2, gaze=3)) * 2
    + pose(350, _GIDDY, (props.SPARKLE[0], -2, 17), lean=-2, lift=-1)
    + pose(350, _GIDDY, (props.SPARKLE[1], -2, 17), lean=2, lift=-1)
    + pose(400, face.PLEASED),
)

# A hand covers the light sensor, and then goes.
SEEK = (
    pose(300, face.STARTLED)
    + pose(400, face.CALM, (props.QUERY, 1, 17), lean=-2, gaze=-2)
    + pose(400, face.CALM, (props.QUERY, 1, 17), lean=2, gaze=2)
    + pose(400, face.REFUSING, lift=-3) * 3
)
PEEKABOO = (
    pose(400, face.STARTLED, (props.ALARM, 1, 17), lift=4)
    + (pose(240, _LAUGHING, lean=-1) + pose(240, _LAUGHING, lean=1, lift=2)) * 3
)

WELCOME = (
    pose(240, face.HAPPY, (props.LOVE, 1, 15), lean=-4, lift=3)
    + pose(240, face.PLEASED, (props.LOVE, 1, 19))
    + pose(240, _LAUGHING, (props.LOVE, 1, 15), lean=4, lift=3)
    + pose(240, face.PLEASED, (props.LOVE, 1, 19))
) * 2
COINS = (
    pose(300, face.CALM, (playthings.COIN, 0, 8), gaze=2)
    + pose(300, face.HAPPY, (playthings.COIN, 1, 18), lift=2, gaze=1)
) * 2 + pose(700, face.PLEASED, (playthings.COIN, -1, 10))
