"""The numbers in `[twists.crystal-rush]`."""

from attrs import frozen

NAME = "crystal-rush"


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
    least: int | None = None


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

    @property
    def ticks_to_safety(self) -> int:
        return self.safe_beyond // self.speed + 1

    def band(self, result: int) -> Band:
        worst_first = sorted(self.bands, key=lambda band: (band.least is not None, band.least))
        return [band for band in worst_first if band is worst_first[0] or result >= (band.least or 0)][-1]
