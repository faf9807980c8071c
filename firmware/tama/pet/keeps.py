"""What outlasts the pet: coins, goods, keepsakes, the forms met, dances, wishes and friends."""

KEEPSAKES = 24
MOST_COINS = 9999
WISHES = ("treat", "peekaboo", "numbers", "hat", "night", "duet", "dance", "office")
WISH_COINS = 5

# The numbers that are saved, each with the most that it can be.
SAVED = (
    ("coins", MOST_COINS),
    ("owned", 0x3FFF),
    ("hat", 7),
    ("found", 0xFFFFFF),
    ("met", 0x7FF),
    ("duets", MOST_COINS),
    ("dances", 4),
    ("samples", 71),
    ("today", 3),
    ("dream", 5),
    ("treats", 9),
    ("days", 0xFFFFFF),
    ("wished", 0xFFFFFF),
    ("wish", 0x7F),
    ("hope", 3),
    ("heard", 1),
    ("told", 0x7F),
    ("owner", 0xFFFF),
    ("called", 3),
)


class Keeps:
    """Screens read these fields, and take from `news`. `Life` and `tama.pet.shop` change them.

    Sets are bits: `keeps.owned >> 9 & 1` says whether good 9 has been bought.

    `news` is what the owner has not been told yet, oldest first. Each item is (kind, number):
    "found" and the keepsake, "birthday" and the days, "seed" and 0, or "coins" and the back pay.
    """

    def __init__(self) -> None:
        self.coins = 0
        self.owned = 0  # a set of goods: 0 to 7 are hats, and 8 to 13 stand in the room
        self.hat = -1  # the one being worn, or none
        self.found = 0  # a set of keepsakes
        self.met = 0  # a set of places in `diary.FORMS`
        self.duets = 0  # rhythms clapped back
        self.dances = 0  # it knows those numbered below this
        self.samples = 0  # of the diary, this game day: it runs on from one pet to the next
        self.today = 0  # a set of the things that happen once a game day, and have
        self.dream = 0  # whole hours slept toward the next keepsake
        self.treats = 4  # the shop has those numbered below this
        self.days = 0  # game days with a visit
        self.wished = 0  # the last of those on which it made a wish
        self.wish = 0x70  # the latest: 16 times its place in WISHES, plus which hat or treat
        self.hope = 0  # that wish is: 0 over, 1 new, 2 told, 3 granted but not yet thanked for
        self.heard = 0  # 1 once it has heard a sound, so that there is a microphone
        self.told = 0  # a set of what has been explained: see `tama.scenes.pet.tips`
        self.owner = 0  # who the owner is to friends; 0 until the board has given a seed
        self.called = 0  # a set, for this game day: a call has paid, and a friend has dropped in
        self.friends = ""  # the guest book: see `tama.pet.guestbook`
        self.news: list[tuple[str, int]] = []
