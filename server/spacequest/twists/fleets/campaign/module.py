"""The campaign as the stage that plays a turn's invasions: its steps, prompts, views and words."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import frozen

from spacequest.engine.act import Act
from spacequest.engine.asks import Confirm, Form
from spacequest.engine.dice import Dice
from spacequest.engine.game import Game
from spacequest.engine.parts import after, part
from spacequest.engine.prompts import Prompt
from spacequest.engine.seats import COORDINATOR, OVERSEER, TEAM, team_of
from spacequest.engine.sections import Sight, private, public
from spacequest.rules import flow
from spacequest.rules.board import PlanetTaken, holdings, planet_name, teams
from spacequest.rules.by_hand import BY_HAND
from spacequest.rules.cards import Card
from spacequest.rules.debrief import CHAPTERS
from spacequest.rules.flow import Floor, Stage, Turn, step_of
from spacequest.rules.handbook import TOPICS
from spacequest.rules.table import board_view
from spacequest.rules.words import listed
from spacequest.twists.fleets.campaign import bots, sieges, telling, yards
from spacequest.twists.fleets.campaign.navy import NAME, CampaignSettings, Navy, Voyage
from spacequest.twists.fleets.campaign.sieges import Annals, Front, Siege
from spacequest.twists.fleets.campaign.yards import Yard
from spacequest.twists.fleets.melee import SALVO, Melee, MeleeView, melee_view, toll
from spacequest.twists.fleets.orders import fleet_orders, opened, without_count
from spacequest.twists.fleets.ships import ShipDesign, Warship

SETTING_UP = ("rules", "battles", "yards", "muster", "mustered")
IN_BATTLE = ("aim", "fire", "withdrawn")
#: For the room to watch the fleets fly, a volley or the results.
SECONDS_TO_WATCH = 20
#: Seconds of suspense while the fleets fly to their targets.
VOYAGE = 2
QUESTIONS = {
    "yards": yards.yards_question,
    "muster": yards.muster_question,
    "build": yards.build_question,
    "sail": sieges.sail_question,
    "aim": sieges.aim_question,
}
ORDERS = fleet_orders(NAME, QUESTIONS, telling.slip)


@frozen
class NavyView:
    designs: dict[str, ShipDesign]
    ships: tuple[Warship, ...]
    yards: tuple[Yard, ...]


@frozen
class FrontView:
    voyages: tuple[Voyage, ...] = ()
    planets: tuple[int, ...] = ()
    melee: MeleeView | None = None
    retreated: tuple[int, ...] = ()
    sieges: tuple[Siege, ...] = ()


@frozen
class Admiralty:
    """A team's own."""

    #: By planet: its attack, defence and hull as a ship.
    planets: dict[str, tuple[int, ...]]
    #: By yard: the kinds of ship in each batch on offer.
    batches: dict[str, tuple[tuple[str, ...], ...]]


@public("navy")
def navy_view(game: Game) -> NavyView:
    return NavyView(game[CampaignSettings].ships, game[Navy].ships, yards.working(game))


@public("front")
def front_view(game: Game) -> FrontView | None:
    step = step_of(game, NAME)
    if step in ("sailed", "peace"):
        return FrontView(game[Navy].voyages, game[Front].planets)
    if step in IN_BATTLE:
        return FrontView(
            (), game[Front].planets, melee_view(game, game[CampaignSettings].rounds), game[Front].retreated
        )
    if step == "outcome":
        return FrontView(game[Navy].voyages, sieges=_latest(game))
    return None


@private("admiralty", TEAM)
def admiralty(game: Game, seat: str) -> Admiralty:
    team, settings = team_of(seat), game[CampaignSettings]
    planets = {str(planet): sieges.figures(settings, game[Card, planet].strengths) for planet in holdings(game, team)}
    building = yards.stocked(game, team) if step_of(game, NAME) == "build" else []
    return Admiralty(planets, {str(yard.planet): tuple(yards.batches(game, yard)) for yard in building})


def _latest(game: Game) -> tuple[Siege, ...]:
    return game[Annals].sieges[-len(game[Front].planets) :]


def _on_correction(act: Act, taken: PlanetTaken) -> None:
    """Outside the battles, only a correction changes an owner. After them, every stranded ship goes home anyway."""
    step = step_of(act.game, NAME)
    if step in ("sailed", *IN_BATTLE):
        return
    for team in teams(act.game) if step == "sail" else ():
        if taken.planet in (ORDERS.given(act.game, team) or {}).values():
            act.emit(sieges.OrdersSpoiled(team, taken.planet))
    sieges.recall_stranded(act)


def _cut_short(act: Act, _: bool) -> None:
    step = act.game[Floor].step
    if step == "build":
        yards.reinforce(act, opened(act, ORDERS))
    if step == "sailed":
        sieges.join_battle(act)
    if step in ("build", "sail"):
        flow.finish(act)
    else:
        sieges.settle(act)
    act.label = "The fleets stood down"


@part
class FleetCampaign(Stage):
    name = NAME
    kind = "module"
    title = "Fleet campaign"
    blurb = "Shipyards build fleets that fly round the ring and fight for planets, in place of card invasions."
    order = 70
    settings = CampaignSettings
    steps = (*SETTING_UP, "build", "sail", "sailed", "peace", *IN_BATTLE, "outcome")
    placeholders = ("yards", "points", "yard_points", "rounds", "round", "attacked", "losses", "after_round", "results")
    staff = (OVERSEER, COORDINATOR)
    suspense = {"sailed": VOYAGE, "fire": SALVO}
    serves = (TEAM, OVERSEER)
    choices = (ORDERS,)
    upgrades = (without_count(ORDERS),)
    sections = (navy_view, front_view, admiralty)
    attachments = (
        TOPICS.by(telling.topics),
        BY_HAND.by(telling.method),
        CHAPTERS.by(telling.chapter),
        after(PlanetTaken, _on_correction),
    )

    def claims(self, game: Game, turn: int) -> bool:
        return not turn

    def begin(self, act: Act) -> None:
        if act.game[Turn].number:
            yards.stock_yards(act)
            flow.go(act, "build", act.game[CampaignSettings].build_seconds)
        else:
            flow.go(act, "rules")

    def advance(self, act: Act, step: str) -> None:
        settings = act.game[CampaignSettings]
        match step:
            case "rules":
                flow.go(act, "battles")
            case "battles":
                flow.go(act, "yards", settings.build_seconds)
            case "yards":
                yards.found_yards(act, opened(act, ORDERS))
                flow.go(act, "muster", settings.muster_seconds)
            case "muster":
                yards.muster(act, opened(act, ORDERS))
                sieges.recall_stranded(act)
                flow.go(act, "mustered")
            case "build":
                yards.reinforce(act, opened(act, ORDERS))
                flow.go(act, "sail", settings.sail_seconds)
            case "sail":
                sieges.sail(act, opened(act, ORDERS))
            case "sailed":
                sieges.join_battle(act)
            case "aim":
                sieges.fire(act, opened(act, ORDERS))
            case "fire" | "withdrawn":
                sieges.next_round(act)
            case _:
                flow.finish(act)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        yield from super().prompts(game, seat)
        if seat == OVERSEER and (step := step_of(game, NAME)) in ("build", "sail", "sailed", *IN_BATTLE):
            text = "No ship moves this turn." if step in ("build", "sail") else "The battles are settled as they stand."
            title, ask = "End this turn’s fighting early", Confirm("Stand the fleets down")
            yield Prompt("fleet-campaign.cut-short", game[Turn].number, title, ask, _cut_short, text, "tools")

    def facts(self, game: Game) -> Mapping[str, object]:
        known, step = telling.fixed_facts(game[CampaignSettings]), game[Floor].step
        if step == "sailed":
            known["attacked"] = listed(planet_name(game, planet) for planet in game[Front].planets)
        elif step in IN_BATTLE:
            melee = game[Melee]
            known["round"] = melee.round
            known["losses"] = toll(sum(ship.id in game[Front].sunk for ship in melee.ships))
            known["after_round"] = "Show who won" if sieges.is_last_round(game) else f"Begin round {melee.round + 1}"
        elif step == "outcome":
            known["results"] = " ".join(sieges.told(game, siege) for siege in _latest(game))
        return known

    def play(self, prompt: Prompt, sight: Sight, dice: Dice) -> Any:
        if not prompt.wanted:
            return None
        team = team_of(sight.seat)
        if prompt.key == sieges.SAIL:
            assert isinstance(prompt.ask, Form)
            return bots.sail(prompt.ask, team, sight(navy_view).ships, sight(board_view).owners, dice)
        if prompt.key == sieges.AIM and (front := sight(front_view)) and front.melee:
            return bots.aim(prompt.default, team, front.melee)
        return prompt.ask.sample(dice)
