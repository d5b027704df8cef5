"""A resolved scenario: every number, name and line of one game. The first event holds it."""

from typing import Any, Literal

from attrs import field, frozen

from spacequest.engine.codec import SERVER_ONLY

PLANETS_PER_TEAM = 5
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

Strengths = tuple[int, ...]
Emblem = Literal["triangle", "square", "star", "circle", "diamond", "hexagon", "cross", "moon"]


@frozen
class Team:
    id: str
    name: str
    colour: str
    emblem: Emblem
    leader: str
    #: Alpha to epsilon.
    planets: tuple[str, ...]
    briefing: str = ""


@frozen
class Rules:
    #: The steps of `[script.opening]` to play, in order.
    opening: tuple[str, ...]
    strengths: tuple[str, ...]
    card_shapes: tuple[Strengths, ...]
    fixed_cards: dict[str, Strengths]
    extra_stickers: int
    #: The part that plays a turn's invasions.
    combat: str
    defender_captures: Literal["never", "on-six", "always"]
    dice: Literal["screen", "real"]
    cards: Literal["screen", "paper"]
    auto_bell: bool
    planning_seconds: int
    order_seconds: int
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
    materials: tuple[Material, ...]
    grades: tuple[Grade, ...]
    #: What the keeper can call a build with one tap.
    builds: tuple[str, ...]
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
    #: The overseer's next step. A step without one moves on by itself.
    button: str = "Next"
    headline: str = ""
    caption: str = ""
    #: A rules card.
    points: tuple[str, ...] = ()
    #: What the tablets tell the teams to do.
    team: str = ""
    #: For the Station's keeper to say in character.
    keeper: str = ""
    picture: str = ""
    clip: str = ""
    sound: str = ""


@frozen
class Endings:
    """The sentence that the news and the story of the war give for each outcome."""

    saved: str
    lost: str
    ended: str


@frozen
class Hall:
    """Who and what the host expects. It shapes the advice at set-up and the running time, and no rule."""

    children: int = field(metadata={"range": (3, 300)})
    adults: int = field(metadata={"range": (1, 100)})
    #: Phones and tablets, beside the laptop.
    devices: int = field(metadata={"range": (0, 100)})


@frozen
class Scenario:
    title: str
    blurb: str
    names: dict[str, str]
    rules: Rules
    station: Market
    teams: tuple[Team, ...]
    turns: tuple[TurnPlan, ...]
    script: dict[str, dict[str, StepWords]]
    endings: Endings
    hall: Hall
    #: Teams that join, in order, when `team_count` asks for more.
    spare_teams: tuple[Team, ...] = ()
    team_count: int | None = None
    #: For a game of one player, the seat that player takes. Bots play the rest.
    solo: str = ""
    twists: dict[str, dict[str, Any]] = field(factory=dict)
    modules: dict[str, dict[str, Any]] = field(factory=dict)
    #: The file behind each picture and clip, which a new game copies. No file or saved game can set it.
    media: dict[str, str] = field(factory=dict, eq=False, metadata=SERVER_ONLY)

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
