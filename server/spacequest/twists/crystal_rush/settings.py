"""The numbers in `[twists.crystal-rush]`."""

from collections.abc import Iterator

from attrs import astuple, field, frozen

from spacequest.engine import tr
from spacequest.settings import Scenario

NAME = "crystal-rush"
MOST_SHIPS, MOST_DICE, LONGEST_FLIGHT = 12, 6, 12


@frozen
class FreighterClass:
    name: str
    cost: int
    #: How many one convoy may have.
    most: int
    labs: int
    crew: int
    transporters: int
    #: In spaces, of which a crystal needs several.
    hold: int


@frozen
class ExtraCrew:
    cost: int
    crew: int
    #: The most that may be spent on one ship, as a percentage of its cost.
    percent: int


@frozen
class ReadyMade:
    name: str
    large: int
    small: int
    crew: int


@frozen
class Band:
    name: str
    stickers: int
    #: The lowest result that earns it. The worst band has none.
    least: int | None = field(default=None, metadata={"range": (-10_000, 10_000)})


@frozen
class RushSettings:
    budget: int
    large: FreighterClass
    small: FreighterClass
    extra_crew: ExtraCrew
    #: The first goes to a team that does not choose.
    convoys: tuple[ReadyMade, ...]
    #: Crystals that one lab locates on each tick. The last figure goes on for ever.
    richness: tuple[int, ...]
    #: Each convoy's figure is rolled, up to this much higher or lower.
    luck: int
    spaces_per_crystal: int
    speed: int
    safe_beyond: int
    pool_at: int
    #: For each team playing.
    explodes_at: int
    #: The real figure is secretly up to this much higher or lower.
    secret_spread: int
    blast_dice: int
    blast_multiplier: int
    bands: tuple[Band, ...]
    choose_seconds: int
    tick_seconds: int
    #: For the tick on which the hands are pooled, when there is most to think about.
    pool_seconds: int
    #: For a tick once every ship has launched, and there is nothing left to decide.
    flee_seconds: int

    def mistakes(self, scenario: Scenario) -> Iterator[tuple[str, str]]:
        figures = {
            "spaces_per_crystal": self.spaces_per_crystal,
            "speed": self.speed,
            "blast_dice": self.blast_dice,
            "large": min(astuple(self.large)[1:]),
            "small": min(astuple(self.small)[1:]),
            "extra_crew": min(astuple(self.extra_crew)),
            "richness": min(self.richness, default=0),
        }
        for key, lowest in figures.items():
            if lowest < 1:
                yield key, tr('"{key}" needs numbers of 1 or more.', key=key)
        if any(lowest < 1 for lowest in figures.values()):
            return
        if self.large.most + self.small.most > MOST_SHIPS:
            yield (
                "small",
                tr('A tablet has room for {most} ships, large and small together. Lower a "most".', most=MOST_SHIPS),
            )
        if self.blast_dice > MOST_DICE:
            yield "blast_dice", tr('Use at most {most} dice. Raise "blast_multiplier" instead.', most=MOST_DICE)
        if self.ticks_to_safety > LONGEST_FLIGHT:
            yield (
                "safe_beyond",
                tr(
                    "Safety takes over {most} ticks to reach. Bring it nearer, or raise the speed.", most=LONGEST_FLIGHT
                ),
            )
        if self.secret_spread >= self.explodes_at:
            yield "secret_spread", tr('"secret_spread" should be less than "explodes_at".')
        if [band.least for band in self.bands].count(None) != 1:
            yield "bands", tr('Every band but the worst needs a "least".')
        if not self.convoys:
            yield "convoys", tr("List at least one ready-made convoy.")
        for convoy in self.convoys:
            if not self._allows(convoy):
                yield (
                    "convoys",
                    tr(
                        "{convoy} has no ships, too many ships or crew, or costs over {budget}.",
                        convoy=convoy.name,
                        budget=self.budget,
                    ),
                )

    def _allows(self, convoy: ReadyMade) -> bool:
        hulls = ((self.large, convoy.large), (self.small, convoy.small))
        cost = sum(built.cost * count for built, count in hulls) + convoy.crew * self.extra_crew.cost
        return (
            all(0 <= count <= built.most for built, count in hulls)
            and 0 <= convoy.crew <= sum(self.crews_allowed(built) * count for built, count in hulls)
            and 0 < cost <= self.budget
        )

    def crews_allowed(self, built: FreighterClass) -> int:
        return built.cost * self.extra_crew.percent // (100 * self.extra_crew.cost)

    def usual_seam(self, tick: int) -> int:
        return self.richness[min(tick, len(self.richness)) - 1]

    @property
    def ticks_to_safety(self) -> int:
        return self.safe_beyond // self.speed + 1

    def band(self, result: int) -> Band:
        worst_first = sorted(self.bands, key=lambda band: (band.least is not None, band.least))
        return [band for band in worst_first if band is worst_first[0] or result >= (band.least or 0)][-1]
