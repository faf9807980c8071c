"""What the pet does when something happens to it, or its owner presses a button."""

from tama.gfx import mascot as face
from tama.pictures import playthings, props
from tama_host.assets.poses import FRONT, HEAD, pose

# Two acts, so that the new body can take the old one's place between them.
SWELL = (
    pose(400, face.STARTLED, (props.ALARM, 1, 17))
    + pose(160, face.REFUSING, lean=-1)
    + pose(160, face.REFUSING, lean=1)
    + pose(160, face.REFUSING, lean=-1)
    + pose(160, face.REFUSING, lean=1)
    + pose(350, None, (props.PUFF, 0, 2))
)
GROWING = (SWELL,)
_SHINE = (
    pose(300, face.HAPPY, (props.SPARKLE, 0, 15), lift=2)
    + pose(300, face.PLEASED, (props.SPARKLE + 1, 0, 15))
) * 2
REVEAL = pose(200, None, (props.PUFF + 1, 0, 2)) + _SHINE

HATCH = (
    pose(300, None, (props.EGG, 0, 0))
    + pose(160, None, (props.EGG, 0, 0), lean=-2)
    + pose(160, None, (props.EGG, 0, 0), lean=2)
    + pose(300, None, (props.EGG + 1, 0, 0))
    + pose(160, None, (props.EGG + 1, 0, 2), lean=-1)
    + pose(300, None, (props.EGG + 2, 0, 0))
    + REVEAL
)
GREET = pose(300, face.HAPPY, (props.LOVE, 1, 15), lift=2) + pose(
    400, face.PLEASED, (props.LOVE, 2, 19)
)
EAT = (
    pose(350, face.BITING, (props.APPLE, 0, 4), gaze=1)
    + pose(220, face.CHEWING, (props.APPLE + 1, -2, 4), lean=2, gaze=1)
    + pose(220, face.PLEASED, (props.APPLE + 1, 0, 4))
    + pose(260, face.BITING, (props.APPLE + 1, 0, 4), gaze=1)
    + pose(220, face.CHEWING, (props.APPLE + 2, -2, 4), lean=2, gaze=1)
    + pose(220, face.PLEASED, (props.APPLE + 2, 0, -1))
    + pose(220, face.CHEWING, (props.APPLE + 2, 0, -1))
    + GREET
)
PLAY = (
    pose(160, face.CALM, (props.BALL, 7, 18), gaze=1)
    + pose(160, face.CALM, (props.BALL + 1, 5, 7), gaze=1)
    + pose(160, face.PLEASED, (props.BALL, 2, -1), lift=-1, gaze=1)
    + pose(200, face.HAPPY, (props.BALL + 1, -2, 10), lean=2, lift=3)
    + pose(160, face.HAPPY, (props.BALL, 4, 19), lift=1)
) * 2 + GREET
REFUSE = (
    pose(160, face.REFUSING, lean=-2, gaze=-2) + pose(160, face.REFUSING, lean=2, gaze=2)
) * 2 + pose(400, face.REFUSING)
PLEAD = pose(300, face.SAD, (props.QUERY, 1, 17)) * 7
TURN = (
    pose(200, face.STARTLED, (props.ALARM, 1, 17), lift=2)
    + pose(400, face.CALM, (props.QUERY, 1, 17), lean=1, gaze=2)
    + pose(400, face.CALM, (props.QUERY, 1, 17), lean=1, gaze=2)
)
CALL = (
    pose(250, face.CRYING, (props.WISH_FOOD, 0, 13))
    + pose(250, face.SAD, (props.WISH_FOOD, 0, 13), lift=-1)
) * 3
DOZE = pose(300, face.TIRED, lift=-1) + pose(300, face.ASLEEP, lift=-1)
WAKE = (
    pose(400, face.TIRED, lift=-1)
    + pose(350, face.YAWNING, lift=1)
    + pose(350, face.YAWNING, lift=2)
    + pose(200, face.BLINKING)
    + pose(400, face.PLEASED, (props.SPARKLE, 0, 15))
)
WAKE_GRUMPY = (
    pose(300, face.STARTLED, (props.ALARM, 1, 17), lift=3)
    + (
        pose(200, face.SHOUTING, (props.ANGER, 1, 18), lift=2)
        + pose(200, face.GRUMPY, (props.ANGER, 0, 16))
    )
    * 3
    + pose(400, face.GRUMPY, (props.ANGER, 0, 16), gaze=-1) * 2
)
DIE = (
    pose(300, face.FAINT, lean=-1, lift=-2)
    + pose(300, face.FAINT, lean=1, lift=-2)
    + pose(700, face.PASSING, lift=-2)
    + pose(300, None, (props.PUFF + 1, 0, 0))
    + pose(300, None, (props.GHOST, 0, 1))
    + pose(300, None, (props.GHOST + 1, 0, 6), lean=1)
    + pose(300, None, (props.GHOST, 0, 11), lean=-1)
    + pose(300, None, (props.GHOST + 1, 0, 16), lean=1)
)
GREET_TWICE = GREET * 2

# While Feed must wait.
FULL = (
    # A pat on a full belly
    (
        pose(240, face.CHEWING, (playthings.HAND, 16, 1), FRONT, gaze=1)
        + pose(240, face.PLEASED, (playthings.HAND, 12, -1), FRONT, lift=-1)
    )
    * 3
    + GREET,
    # Hiccups
    (
        pose(240, face.STARTLED, (playthings.BUBBLE, 0, 12), lift=3)
        + pose(400, face.REFUSING, (playthings.BUBBLE, 2, 19))
    )
    * 2
    + pose(500, face.LAUGHING),
    # A hug
    pose(350, face.HAPPY, (playthings.CUSHION, 0, 5))
    + (
        pose(350, face.PLEASED, (playthings.CUSHION, 5, -1), FRONT, lean=-2)
        + pose(350, face.BLINKING, (playthings.CUSHION, 5, -1), FRONT, lean=1)
    )
    * 2,
    # A pat on the head
    (
        pose(240, face.CALM, (playthings.HAND, 14, 0), HEAD, gaze=1)
        + pose(300, face.PLEASED, (playthings.HAND, 12, -1), HEAD, lift=-2)
    )
    * 3
    + GREET,
    # No, thank you; and a kiss
    REFUSE
    + pose(300, face.ASLEEP, (props.LOVE, -2, 7), lean=2, gaze=2)
    + pose(300, face.ASLEEP, (props.LOVE, 2, 13), lean=2, gaze=2)
    + pose(400, face.PLEASED, (props.LOVE, 5, 19)),
)

# While Play must wait.
PLAYFUL = (
    # Tickles
    (
        pose(200, face.LAUGHING, (playthings.FEATHER, -5, 4), lean=-1, lift=1)
        + pose(200, face.HAPPY, (playthings.FEATHER, -2, 8), lean=-3)
    )
    * 4
    + pose(400, face.PLEASED),
    # Peekaboo in a box
    pose(300, face.PLEASED, (playthings.BOX, 0, -1), FRONT, lift=5)
    + pose(450, face.PLEASED, (playthings.BOX, 0, -1), FRONT, lift=-14)
    + pose(300, face.CALM, (playthings.BOX, 0, -1), FRONT, lift=5, gaze=-2)
    + pose(450, face.PLEASED, (playthings.BOX, 0, -1), FRONT, lift=-14)
    + pose(600, face.LAUGHING, (playthings.BOX, 0, -1), FRONT, lift=7),
    # A high five
    pose(400, face.CALM, (playthings.HAND + 1, 6, 11), gaze=2)
    + pose(240, face.PLEASED, (playthings.HAND + 1, 6, 11), lift=-2, gaze=2)
    + pose(400, face.HAPPY, (playthings.HAND + 1, -2, 12), lean=5, lift=3, gaze=1)
    + pose(300, face.LAUGHING, (props.SPARKLE, 1, 13), lean=2)
    + pose(400, face.PLEASED, (props.SPARKLE + 1, 3, 13)),
    # A soap bubble
    pose(350, face.CALM, (playthings.BUBBLE, 8, 20), gaze=2)
    + pose(350, face.CALM, (playthings.BUBBLE, 4, 15), gaze=2)
    + pose(350, face.BITING, (playthings.BUBBLE, -2, 10), lean=1, gaze=2)
    + pose(350, face.STARTLED, (props.SPARKLE, 0, 9), lean=-2, lift=2)
    + pose(500, face.LAUGHING),
    # Twirling until it is giddy
    (pose(260, face.HAPPY, lean=-2, lift=2, gaze=-3) + pose(260, face.HAPPY, lean=2, gaze=3)) * 2
    + pose(350, face.GIDDY, (props.SPARKLE, -2, 17), lean=-2, lift=-1)
    + pose(350, face.GIDDY, (props.SPARKLE + 1, -2, 17), lean=2, lift=-1)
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
    + (pose(240, face.LAUGHING, lean=-1) + pose(240, face.LAUGHING, lean=1, lift=2)) * 3
)

WELCOME = (
    pose(240, face.HAPPY, (props.LOVE, 1, 15), lean=-4, lift=3)
    + pose(240, face.PLEASED, (props.LOVE, 1, 19))
    + pose(240, face.LAUGHING, (props.LOVE, 1, 15), lean=4, lift=3)
    + pose(240, face.PLEASED, (props.LOVE, 1, 19))
) * 2
COINS = (
    pose(300, face.CALM, (playthings.COIN, 0, 8), gaze=2)
    + pose(300, face.HAPPY, (playthings.COIN, 1, 18), lift=2, gaze=1)
) * 2 + pose(700, face.PLEASED, (playthings.COIN, -1, 10))
