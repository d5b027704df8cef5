"""A resolved scenario: every number, name and line of one game. The first event holds it.

The editor shows a field's comment to the host as its help.
"""

from typing import Any, Literal

from attrs import asdict, field, frozen

from spacequest.engine import marked, tr
from spacequest.engine.codec import SERVER_ONLY

PLANETS_PER_TEAM = 5
USUAL_BUTTON = marked("Next")
#: In characters, of anything that has a name.
LONGEST_NAME = 40
#: No SVG, which can hold a script.
PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
}
CLIP_TYPES = {".mp4": "video/mp4", ".m4v": "video/mp4", ".webm": "video/webm"}
TRACK_TYPES = {".mp3": "audio/mpeg", ".m4a": "audio/mp4", ".ogg": "audio/ogg", ".wav": "audio/wav"}
MEDIA_TYPES = PICTURE_TYPES | CLIP_TYPES | TRACK_TYPES

#: Field metadata: the editor offers no way to add to this list.
FIXED_LENGTH = {"fixed_length": True}

Strengths = tuple[int, ...]
Mood = Literal["story", "building", "hurry", "suspense", "battle", "menace", "triumph", "sorrow", "silence"]
Look = Literal["spiky", "bearded", "long-hair", "bun", "curly"]
_FORMS = ("they", "them", "their")
CAST_PLACEHOLDERS = tuple(f"{role}_{form}" for role in ("hero", "keeper") for form in _FORMS)
Emblem = Literal["triangle", "square", "star", "circle", "diamond", "hexagon", "cross", "moon"]


@frozen
class Team:
    id: str
    name: str
    colour: str
    emblem: Emblem
    #: The survivor who leads this team in the story.
    leader: str
    #: In order round the ring. The third is the port.
    planets: tuple[str, ...] = field(metadata=FIXED_LENGTH)
    #: What the leader tells this team alone, before the war.
    briefing: str = ""


@frozen
class Rules:
    #: The steps of `[script.opening]` to play, in order.
    opening: tuple[str, ...]
    #: The four rows of a planet's card.
    strengths: tuple[str, ...] = field(metadata=FIXED_LENGTH)
    #: Every team is dealt these five cards, each with its numbers shuffled.
    card_shapes: tuple[Strengths, ...] = field(metadata=FIXED_LENGTH)
    #: Planets that always get the same card.
    fixed_cards: dict[str, Strengths]
    #: Each team places these before turn 1.
    extra_stickers: int
    #: The part that plays a turn's invasions.
    combat: str
    #: When a defender that wins takes the attacker's planet.
    defender_captures: Literal["never", "on-six", "always"]
    #: With real dice, staff enter each roll.
    dice: Literal["screen", "real"]
    #: On paper, real cards and stickers are the truth.
    cards: Literal["screen", "paper"]
    #: The bell rings by itself when a turn's time is up.
    auto_bell: bool
    #: For choosing whom to invade. 0 is no limit.
    planning_seconds: int
    #: For a called team that has given no order. 0 is no limit.
    order_seconds: int
    #: For picking a strength after a 5 or a 6. 0 is no limit.
    choice_seconds: int


@frozen
class Material:
    id: str
    name: str
    price: int
    #: How many there are; without it, as many as the keeper can find.
    stock: int | None = None


@frozen
class Grade:
    name: str
    pay: int


@frozen
class Market:
    #: What the Station sells. Prices are in stickers.
    materials: tuple[Material, ...]
    #: The keeper's guide to what a build is worth.
    grades: tuple[Grade, ...]
    #: What the keeper can call a build with one tap.
    builds: tuple[str, ...]
    #: The most that one build can earn.
    most_pay: int


@frozen
class TurnPlan:
    minutes: float
    twist: str = ""
    #: Without it, a turn has invasions unless a twist plays in it.
    invasions: bool | None = None


@frozen
class StepWords:
    """The words of one step. `{placeholders}` are filled from `[names]` and from the live game."""

    #: For the overseer to say aloud.
    say: str = ""
    #: The actor who says it instead.
    who: str = ""
    #: For the overseer to do: whom to call, which prop to fetch.
    note: str = ""
    #: The overseer's yellow button.
    button: str = USUAL_BUTTON
    #: The big words on the projector.
    headline: str = ""
    #: The small words under them.
    caption: str = ""
    #: A rules card.
    points: tuple[str, ...] = ()
    #: What the tablets tell the teams to do.
    team: str = ""
    #: For the Station's keeper to say in character.
    keeper: str = ""
    #: Takes the place of the scene.
    picture: str = ""
    #: Plays once, over the scene.
    clip: str = ""
    sound: str = ""
    #: It plays from this step on, until another names its own.
    music: Mood | None = None


@frozen
class Endings:
    """The sentence that the news and the story of the war give for each outcome."""

    saved: str
    lost: str
    ended: str


@frozen
class Hall:
    """Who and what the host expects. It shapes the advice at set-up, the running time and a rehearsal, and no rule."""

    children: int = field(metadata={"range": (3, 300)})
    adults: int = field(metadata={"range": (1, 100)})
    #: Phones and tablets, beside the laptop.
    devices: int = field(metadata={"range": (0, 100)})


@frozen
class Character:
    pronoun: Literal["he", "she", "they"]
    #: Without it, one that suits the pronoun.
    look: Look | None = None
    skin: Literal["light", "tan", "brown", "dark"] = "light"
    #: Of the real actor's face, in place of the drawn one.
    photo: str = ""

    @property
    def pronouns(self) -> tuple[str, str, str]:
        """As the subject, the object and the owner."""
        if self.pronoun == "he":
            return tr("he"), tr("him"), tr("his")
        if self.pronoun == "she":
            return tr("she"), tr("her"), tr("her", meaning="belonging to her")
        return tr("they"), tr("them"), tr("their")


@frozen
class Cast:
    #: The inventor, whose teleporter goes wrong.
    hero: Character
    #: Who runs the Station.
    keeper: Character


@frozen
class Scenery:
    #: The game's name, as the room sees it.
    title: str
    #: Behind every scene on the projector, in place of the stars. It is dimmed, so that words can be read.
    backdrop: str = ""
    #: In the middle of the map, in place of the Station.
    centrepiece: str = ""


@frozen
class Tracks:
    """The host's own recordings, each in place of the built-in music for one mood."""

    #: For the opening, and for rules.
    story: str = ""
    #: While the teams build and trade.
    building: str = ""
    #: For the last minute of building.
    hurry: str = ""
    #: While the teams plan or vote.
    suspense: str = ""
    battle: str = ""
    #: When danger is near.
    menace: str = ""
    triumph: str = ""
    #: After a defeat.
    sorrow: str = ""


@frozen
class Scenario:
    #: What set-up calls this scenario. The name that the room sees is under Scenery.
    title: str
    #: One sentence for its card at set-up.
    blurb: str
    #: Any line can use these.
    names: dict[str, str]
    cast: Cast
    scenery: Scenery
    rules: Rules
    station: Market
    teams: tuple[Team, ...]
    turns: tuple[TurnPlan, ...]
    script: dict[str, dict[str, StepWords]]
    endings: Endings
    hall: Hall
    music: Tracks = Tracks()
    #: They join, in order, when the team count asks for more.
    spare_teams: tuple[Team, ...] = ()
    #: Without it, every team but the spare ones plays.
    team_count: int | None = None
    #: For next year's host. Only set-up shows them.
    notes: str = ""
    #: For a game of one player, the seat that player takes. Bots play the rest.
    solo: str = ""
    twists: dict[str, dict[str, Any]] = field(factory=dict)
    modules: dict[str, dict[str, Any]] = field(factory=dict)
    #: The file behind each picture, clip and track, which a new game copies. No file or saved game can set it.
    media: dict[str, str] = field(factory=dict, eq=False, metadata=SERVER_ONLY)

    @property
    def placeholders(self) -> dict[str, str]:
        """What any line may use: the names, the game's title, and the cast's pronouns, as in `{keeper_them}`."""
        hero, keeper = self.cast.hero, self.cast.keeper
        pronouns = dict(zip(CAST_PLACEHOLDERS, (*hero.pronouns, *keeper.pronouns), strict=True))
        genders = {"hero_pronoun": hero.pronoun, "keeper_pronoun": keeper.pronoun}
        return {"game": self.scenery.title, **pronouns, **genders, **self.names}

    @property
    def keeper(self) -> dict[str, str]:
        """The facts for a sentence that names the keeper."""
        return {"keeper": self.names["keeper"], "keeper_pronoun": self.cast.keeper.pronoun}

    @property
    def standing_pictures(self) -> dict[tuple[str, ...], str]:
        """Those that any scene may show, by their place in the scenario."""
        return {
            ("cast", "hero", "photo"): self.cast.hero.photo,
            ("cast", "keeper", "photo"): self.cast.keeper.photo,
            ("scenery", "backdrop"): self.scenery.backdrop,
            ("scenery", "centrepiece"): self.scenery.centrepiece,
        }

    @property
    def tracks(self) -> dict[str, str]:
        """By mood."""
        return asdict(self.music)

    @property
    def playing(self) -> tuple[Team, ...]:
        return (self.teams + self.spare_teams)[: self.team_count or len(self.teams)]

    @property
    def own_twists(self) -> dict[str, dict[str, Any]]:
        """The tables that are twists of their own. A turn names one as it would any twist, and its `kind` plays it."""
        return {name: table for name, table in self.twists.items() if "kind" in table}

    @property
    def team_devices(self) -> int:
        """Screen cards need one at the Station. With too few for every team, the Station and the map come first."""
        teams, devices = len(self.playing), self.hall.devices
        return teams if devices >= teams + (self.rules.cards == "screen") else max(0, devices - 2)

    @property
    def extras(self) -> list[str]:
        """The parts that this game switches on: its twists and modules."""
        twists = (turn.twist for turn in self.turns if turn.twist and "kind" not in self.twists.get(turn.twist, ()))
        return list(dict.fromkeys([*twists, *self.modules]))
