"""The rush itself: setting out, each tick, the explosion and the pay."""

from attrs import evolve, frozen

from spacequest.engine import Decision, Event, Game, Phrase, RevealsAll, RevealsChance, RevealsOwn, event
from spacequest.rules.cards.purse import grant
from spacequest.rules.scoring import standings
from spacequest.rules.telling.news import announce
from spacequest.stages import flow
from spacequest.stages.teams import team_name, teams
from spacequest.twists.crystal_rush import core
from spacequest.twists.crystal_rush.convoys import Convoy, after_tick, is_safe, prospected, with_gift
from spacequest.twists.crystal_rush.core import Pool
from spacequest.twists.crystal_rush.settings import NAME, RushSettings

#: The steps at which time is ticking.
TICKING = ("digging", "pooled", "cracking", "fleeing")

TICKED = Phrase("crystal-rush.ticked", "Tick {tick} of the Crystal Rush")
CRYSTAL_PLANET_EXPLODED = Phrase("crystal-rush.crystal-planet-exploded", "The crystal planet exploded on tick {tick}.")
HAUL_WEIGHED = Phrase(
    "crystal-rush.haul-weighed",
    "{team}: {band} in the Crystal Rush, {count} sticker.",
    "{team}: {band} in the Crystal Rush, {count} stickers.",
)


@frozen
class Rush:
    #: The step count at which it began. Launch prompts keep this as their round, so a tick never makes a tap late.
    began: int = 0
    #: Those in last place, who get one more small freighter.
    helped: tuple[str, ...] = ()
    tick: int = 0
    dice: tuple[int, ...] = ()
    blast: int = 0
    #: The teams whose result has been shown.
    paid: tuple[str, ...] = ()


@frozen
class Staying:
    """Keyed by team: the step count at which it last said that it will dig on."""

    count: int = 0


@frozen
class CrystalHaul:
    team: str
    convoy: str
    saved: int
    cost: int
    caught: int
    lost: int
    band: str
    stickers: int
    #: The last tick on which one of its ships was still digging.
    dug_until: int


@frozen
class Hauls:
    """Of every rush in the game."""

    hauls: tuple[CrystalHaul, ...] = ()


def _with_convoys(game: Game, convoys: tuple[Convoy, ...]) -> Game:
    for team, convoy in zip(teams(game), convoys, strict=True):
        game = game.put(convoy, team)
    return game


@event("crystal-rush.discovered")
class Discovered(RevealsAll):
    began: int
    helped: tuple[str, ...]

    def apply(self, game: Game) -> Game:
        for team in teams(game):
            game = game.put(Convoy(), team)
        return game.put(Rush(self.began, self.helped))


@event("crystal-rush.set-out")
class SetOut(RevealsAll):
    convoys: tuple[Convoy, ...]

    def apply(self, game: Game) -> Game:
        return _with_convoys(game, self.convoys)


@event("crystal-rush.launched")
class Launched(RevealsOwn):
    team: str
    ships: tuple[int, ...]

    def apply(self, game: Game) -> Game:
        convoy = game[Convoy, self.team]
        ships = tuple(evolve(s, launched=True) if n in self.ships else s for n, s in enumerate(convoy.ships))
        return game.put(evolve(convoy, ships=ships), self.team)


@event("crystal-rush.took-over")
class TookOver(RevealsOwn):
    team: str

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Convoy, self.team], autopilot=False), self.team)


@event("crystal-rush.stayed")
class Stayed(RevealsOwn):
    team: str
    count: int

    def apply(self, game: Game) -> Game:
        return game.put(Staying(self.count), self.team)


@event("crystal-rush.ticked")
class Ticked(RevealsChance):
    tick: int
    convoys: tuple[Convoy, ...]

    def apply(self, game: Game) -> Game:
        return _with_convoys(game, self.convoys).put(evolve(game[Rush], tick=self.tick))


@event("crystal-rush.exploded")
class Exploded(RevealsChance):
    dice: tuple[int, ...]
    blast: int
    convoys: tuple[Convoy, ...]

    def apply(self, game: Game) -> Game:
        return _with_convoys(game, self.convoys).put(evolve(game[Rush], dice=self.dice, blast=self.blast))


@event("crystal-rush.weighed")
class Weighed(Event):
    haul: CrystalHaul

    def apply(self, game: Game) -> Game:
        rush = evolve(game[Rush], paid=(*game[Rush].paid, self.haul.team))
        return game.put(rush).put(Hauls((*game[Hauls].hauls, self.haul)))


def convoys(game: Game) -> tuple[Convoy, ...]:
    return tuple(game[Convoy, team] for team in teams(game))


def discover(decision: Decision) -> None:
    table = [standing for standing in standings(decision.game) if standing.team in teams(decision.game)]
    last = table[0].place
    decision.emit(
        Discovered(decision.game[flow.CurrentStep].count, tuple(s.team for s in table if s.place == last > 1))
    )
    core.prime(decision)


def set_out(decision: Decision, picks: dict[str, Convoy]) -> None:
    game, settings = decision.game, decision.game[RushSettings]
    fleets = (with_gift(settings, pick) if team in game[Rush].helped else pick for team, pick in picks.items())
    decision.emit(SetOut(tuple(prospected(settings, convoy, 1, decision.dice) for convoy in fleets)))


def _one_tick(decision: Decision) -> None:
    settings, tick = decision.game[RushSettings], decision.game[Rush].tick + 1
    for team, convoy in zip(teams(decision.game), convoys(decision.game), strict=True):
        if convoy.autopilot and convoy.digging and tick > core.last_safe_tick(decision.game):
            decision.emit(Launched(team, convoy.digging))
    moved = (after_tick(settings, convoy) for convoy in convoys(decision.game))
    decision.emit(Ticked(tick, tuple(prospected(settings, convoy, tick + 1, decision.dice) for convoy in moved)))
    core.draw(decision, tick)


def _all_safe(game: Game) -> bool:
    return all(is_safe(game[RushSettings], ship) for convoy in convoys(game) for ship in convoy.ships)


def tick(decision: Decision) -> None:
    _one_tick(decision)
    # With nobody left in danger, the room need not wait to learn when it would have gone up.
    while _all_safe(decision.game) and not core.is_critical(decision.game):
        _one_tick(decision)
    if core.is_critical(decision.game):
        _explode(decision)
        return
    game, seconds = decision.game, decision.game[RushSettings].tick_seconds
    if game[Pool].tick == game[Rush].tick:
        step, seconds = "pooled", game[RushSettings].pool_seconds
    elif not any(convoy.digging for convoy in convoys(game)):
        step, seconds = "fleeing", game[RushSettings].flee_seconds
    else:
        step = "cracking" if game[Pool].totals else "digging"
    flow.go(decision, step, seconds)
    decision.label = TICKED(tick=game[Rush].tick)


def _explode(decision: Decision) -> None:
    settings = decision.game[RushSettings]
    dice = tuple(decision.dice.roll() for _ in range(settings.blast_dice))
    blast = sum(dice) * settings.blast_multiplier

    def blasted(convoy: Convoy) -> Convoy:
        ships = (s if is_safe(settings, s) else evolve(s, lost=min(blast, s.cargo)) for s in convoy.ships)
        return evolve(convoy, ships=tuple(ships))

    decision.emit(Exploded(dice, blast, tuple(map(blasted, convoys(decision.game)))))
    flow.go(decision, "escaped" if _all_safe(decision.game) else "caught")
    announce(decision, CRYSTAL_PLANET_EXPLODED(tick=decision.game[Rush].tick))


def caught(game: Game, team: str) -> int:
    ships = game[Convoy, team].ships if game[Rush].dice else ()
    return sum(not is_safe(game[RushSettings], ship) for ship in ships)


def weigh_next(decision: Decision) -> None:
    """Show and pay the worst result not yet shown."""
    game, settings, rush = decision.game, decision.game[RushSettings], decision.game[Rush]
    team = min((team for team in teams(game) if team not in rush.paid), key=lambda team: game[Convoy, team].result)
    convoy = game[Convoy, team]
    band, lost = settings.band(convoy.result), sum(ship.lost for ship in convoy.ships)
    dug_until = rush.tick - min(ship.distance for ship in convoy.ships) // settings.speed
    figures = (convoy.saved, convoy.cost, caught(game, team), lost)
    decision.emit(Weighed(CrystalHaul(team, convoy.name, *figures, band.name, band.stickers, dug_until)))
    grant(decision, team, band.stickers, NAME)
    flow.go(decision, "result")
    announce(decision, HAUL_WEIGHED(team=team_name(game, team), band=band.name, count=band.stickers))
