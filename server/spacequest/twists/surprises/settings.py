"""The five kinds as data: the table of each, and the form that writes one."""

from collections.abc import Iterator
from typing import Any, Literal, get_args

from attrs import field, fields_dict, frozen

from spacequest.engine import tr
from spacequest.engine.asks import Field, Form, Number, Text
from spacequest.settings import Scenario
from spacequest.stages.own_twists import Recipe

NAME = "surprises"
LONGEST_TITLE, LONGEST_LINE, LONGEST_OPTION = 50, 160, 30
MOST_OPTIONS = 6
MOST_STICKERS = 50
MOST_BONUS = 9
#: What an auction sells when its table names nothing.
USUAL_LOT = 8
#: In a prize's `teams`, beside the teams' ids.
ALL, MOST_PLANETS, FEWEST_PLANETS = GROUPS = "all", "most-planets", "fewest-planets"

GAIN = {"range": (0, MOST_STICKERS)}
GAIN_OR_LOSS = {"range": (-MOST_STICKERS, MOST_STICKERS)}
COUNTDOWN = {"range": (5, 1800)}

#: A key, and what is wrong with it.
Mistakes = Iterator[tuple[str, str]]


def _too_long(key: str, text: str, longest: int) -> Mistakes:
    if len(text) > longest:
        yield key, tr("That is over {most} characters, too long for the projector. Shorten it.", most=longest)


@frozen(kw_only=True)
class Words:
    title: str
    #: Said by the overseer, and shown under the title.
    line: str = ""
    #: Shown while it is introduced.
    picture: str = ""

    def mistakes(self, scenario: Scenario) -> Mistakes:
        if not self.title.strip():
            yield "title", tr("The title is empty. Give it a word or two.")
        yield from _too_long("title", self.title, LONGEST_TITLE)
        yield from _too_long("line", self.line, LONGEST_LINE)


@frozen(kw_only=True)
class Prize(Words):
    kind: Literal["prize"] = "prize"
    stickers: int = field(default=3, metadata=GAIN_OR_LOSS)
    #: Picked to begin with. The overseer has the last word.
    teams: tuple[str, ...] = field(default=(), metadata={"teams_or": GROUPS})

    def mistakes(self, scenario: Scenario) -> Mistakes:
        yield from super().mistakes(scenario)
        known = (*(team.id for team in scenario.teams + scenario.spare_teams), *GROUPS)
        if any(team not in known for team in self.teams):
            yield "teams", tr("Each of the teams must be one of {ids}.", ids=", ".join(known))
        if not self.stickers:
            yield "stickers", tr("A prize of 0 stickers does nothing. Give more, or less than 0 for a penalty.")


@frozen(kw_only=True)
class Challenge(Words):
    kind: Literal["challenge"] = "challenge"
    seconds: int = field(default=120, metadata=COUNTDOWN)
    first: int = field(default=5, metadata=GAIN)
    second: int = field(default=3, metadata=GAIN)
    third: int = field(default=1, metadata=GAIN)


@frozen(kw_only=True)
class Vote(Words):
    kind: Literal["vote"] = "vote"
    #: Without any, each team votes for another team.
    options: tuple[str, ...] = ()
    stickers: int = field(default=3, metadata=GAIN_OR_LOSS)
    seconds: int = field(default=45, metadata=COUNTDOWN)

    def mistakes(self, scenario: Scenario) -> Mistakes:
        yield from super().mistakes(scenario)
        different = {option.strip().casefold() for option in self.options} - {""}
        if self.options and not 2 <= len(different) == len(self.options) <= MOST_OPTIONS:
            yield (
                "options",
                tr("A vote needs 2 to {most} different options, or none to vote for a team.", most=MOST_OPTIONS),
            )
        yield from _too_long("options", max(self.options, key=len, default=""), LONGEST_OPTION)


@frozen(kw_only=True)
class Auction(Words):
    kind: Literal["auction"] = "auction"
    stickers: int = field(default=0, metadata=GAIN)
    #: Something real, in words.
    prize: str = ""
    #: Added to every strength in the winner's next invasion, attacking or defending.
    bonus: int = field(default=0, metadata={"range": (0, MOST_BONUS)})
    seconds: int = field(default=60, metadata=COUNTDOWN)

    @property
    def pays(self) -> int:
        return self.stickers or (0 if self.prize or self.bonus else USUAL_LOT)

    def mistakes(self, scenario: Scenario) -> Mistakes:
        yield from super().mistakes(scenario)
        yield from _too_long("prize", self.prize, LONGEST_TITLE)
        if self.bonus and scenario.rules.combat != "invasions":
            yield "bonus", tr("A bonus helps only in card invasions, and this game has none. Sell something else.")


@frozen(kw_only=True)
class Pot(Words):
    kind: Literal["pot"] = "pot"
    #: 0 leaves it to the dice.
    target: int = field(default=0, metadata={"range": (0, 500)})
    stickers: int = field(default=6, metadata=GAIN)
    penalty: int = field(default=2, metadata=GAIN)
    seconds: int = field(default=60, metadata=COUNTDOWN)


Surprise = Prize | Challenge | Vote | Auction | Pot
KINDS: dict[str, Any] = {kind(title="").kind: kind for kind in get_args(Surprise)}

_TEXTS = {
    "title": Text(LONGEST_TITLE),
    "line": Text(LONGEST_LINE, required=False),
    "prize": Text(LONGEST_TITLE, required=False),
    "options": Text(MOST_OPTIONS * (LONGEST_OPTION + 2), required=False),
}


def _recipe(settings: Any, title: str, blurb: str, **questions: str) -> Recipe:
    keys = fields_dict(settings)
    asked = {"title": tr("Title"), **questions, "line": tr("A line to say (optional)")}
    form = (Field(key, words, _TEXTS.get(key) or Number(*keys[key].metadata["range"])) for key, words in asked.items())
    blank = settings(title="")
    usual = {key: list(value) if isinstance(value := getattr(blank, key), tuple) else value for key in asked}
    return Recipe(blank.kind, title, blurb, Form(tuple(form), tr("Go", meaning="begin the surprise")), usual, settings)


def recipes() -> tuple[Recipe, ...]:
    return (
        _recipe(
            Prize,
            tr("Prize", meaning="a kind of surprise"),
            tr("Teams that you pick gain or lose stickers."),
            stickers=tr("Stickers each (below 0 to lose)"),
        ),
        _recipe(
            Challenge,
            tr("Challenge", meaning="a kind of surprise"),
            tr("A real contest against a countdown. You enter the places."),
            seconds=tr("Seconds"),
            first=tr("Stickers for first"),
            second=tr("For second", meaning="stickers for that place"),
            third=tr("For third", meaning="stickers for that place"),
        ),
        _recipe(
            Vote,
            tr("Vote", meaning="a kind of surprise"),
            tr("Teams vote in secret for another team, or for one of your options."),
            options=tr("Options, with commas between (empty to vote for a team)"),
            stickers=tr("Stickers for the winners (below 0 to lose)"),
        ),
        _recipe(
            Auction,
            tr("Auction", meaning="a kind of surprise"),
            tr("Sealed bids in stickers. With nothing else set, it sells {lot} stickers.", lot=USUAL_LOT),
            prize=tr("A real prize (optional)"),
            stickers=tr("Stickers for sale"),
            bonus=tr("Bonus in one fight"),
        ),
        _recipe(
            Pot,
            tr("Pot", meaning="a kind of surprise"),
            tr("Secret gifts towards a hidden target. All gain, or all pay."),
            target=tr("Target (0 leaves it to the dice)"),
            stickers=tr("Each team gains"),
            penalty=tr("Or each team pays"),
        ),
    )
