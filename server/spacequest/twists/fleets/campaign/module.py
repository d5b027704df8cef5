"""The campaign as the stage that plays a turn's invasions: its steps, prompts, views and words."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import evolve, frozen

from spacequest.engine import (
    BotView,
    Decision,
    Dice,
    Game,
    Phrase,
    Prompt,
    listed,
    marked,
    private,
    public,
    react_to,
    tr,
)
from spacequest.engine.asks import Confirm, Form
from spacequest.engine.seats import COORDINATOR, OVERSEER, TEAM, team_of
from spacequest.rules.attendance import Merged
from spacequest.rules.cards.planets import Card
from spacequest.rules.handbook import TOPICS
from spacequest.rules.map.board import PlanetTaken, holdings, planet_name
from spacequest.rules.table import board_view
from spacequest.rules.telling.by_hand import BY_HAND
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.stages import estimates, flow
from spacequest.stages.flow import CurrentStep, Stage, Turn, step_of
from spacequest.stages.teams import teams
from spacequest.twists.fleets.campaign import bots, sieges, telling, yards
from spacequest.twists.fleets.campaign.navy import NAME, CampaignSettings, Navy, Reflagged, Voyage
from spacequest.twists.fleets.campaign.sieges import Battles, Front, Siege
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

FLEETS_STOOD_DOWN = Phrase("fleet-campaign.fleets-stood-down", "The fleets stood down")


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
class OwnNavy:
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
def admiralty(game: Game, seat: str) -> OwnNavy:
    team, settings = team_of(seat), game[CampaignSettings]
    planets = {str(planet): sieges.figures(settings, game[Card, planet].strengths) for planet in holdings(game, team)}
    building = yards.stocked(game, team) if step_of(game, NAME) == "build" else []
    return OwnNavy(planets, {str(yard.planet): tuple(yards.batches(game, yard)) for yard in building})


def _latest(game: Game) -> tuple[Siege, ...]:
    return game[Battles].sieges[-len(game[Front].planets) :]


def _on_correction(decision: Decision, taken: PlanetTaken) -> None:
    """Outside the battles, only a correction changes an owner. After them, every stranded ship goes home anyway."""
    step = step_of(decision.game, NAME)
    if step in ("sailed", *IN_BATTLE):
        return
    for team in teams(decision.game) if step == "sail" else ():
        if taken.planet in (ORDERS.given(decision.game, team) or {}).values():
            decision.emit(sieges.OrdersSpoiled(team, taken.planet))
    sieges.recall_stranded(decision)


def _on_merge(decision: Decision, merged: Merged) -> None:
    decision.emit(Reflagged(merged.team, merged.into))
    decision.emit(
        yards.YardsStocked(tuple(evolve(y, team=merged.successor(y.team)) for y in decision.game[yards.Yards].yards))
    )


def _cut_short(decision: Decision, _: bool) -> None:
    step = decision.game[CurrentStep].step
    if step == "build":
        yards.reinforce(decision, opened(decision, ORDERS))
    if step == "sailed":
        sieges.join_battle(decision)
    if step in ("build", "sail"):
        flow.finish(decision)
    else:
        sieges.settle(decision)
    decision.label = FLEETS_STOOD_DOWN()


class FleetCampaign(Stage):
    name = NAME
    needs_cards = marked("Planets build and fight by the numbers on their cards.")
    kind = "module"
    title = marked("Fleet campaign")
    blurb = marked("Shipyards build fleets that fly round the ring and fight for planets, in place of card invasions.")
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
        BY_HAND.adds(telling.paper_rules),
        CHAPTERS.adds(telling.chapter),
        react_to(PlanetTaken, _on_correction),
        react_to(Merged, _on_merge),
    )

    def claims(self, game: Game, turn: int) -> bool:
        return not turn

    def begin(self, decision: Decision) -> None:
        if decision.game[Turn].number:
            yards.stock_yards(decision)
            flow.go(decision, "build", decision.game[CampaignSettings].build_seconds)
        else:
            flow.go(decision, "rules")

    def advance(self, decision: Decision, step: str) -> None:
        settings = decision.game[CampaignSettings]
        match step:
            case "rules":
                flow.go(decision, "battles")
            case "battles":
                flow.go(decision, "yards", settings.build_seconds)
            case "yards":
                yards.found_yards(decision, opened(decision, ORDERS))
                flow.go(decision, "muster", settings.muster_seconds)
            case "muster":
                yards.muster(decision, opened(decision, ORDERS))
                sieges.recall_stranded(decision)
                flow.go(decision, "mustered")
            case "build":
                yards.reinforce(decision, opened(decision, ORDERS))
                flow.go(decision, "sail", settings.sail_seconds)
            case "sail":
                sieges.sail(decision, opened(decision, ORDERS))
            case "sailed":
                sieges.join_battle(decision)
            case "aim":
                sieges.fire(decision, opened(decision, ORDERS))
            case "fire" | "withdrawn":
                sieges.next_round(decision)
            case _:
                flow.finish(decision)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        yield from super().prompts(game, seat)
        if seat == OVERSEER and (step := step_of(game, NAME)) in ("build", "sail", "sailed", *IN_BATTLE):
            text = (
                tr("No ship moves this turn.")
                if step in ("build", "sail")
                else tr("The battles are settled as they stand.")
            )
            title, ask = tr("End this turn’s fighting early"), Confirm(tr("Stand the fleets down"))
            yield Prompt("fleet-campaign.cut-short", game[Turn].number, title, ask, _cut_short, text, "tools")

    def seconds_needed(self, game: Game, step: str) -> float:
        """It allows for two rounds of battle."""
        settings, answers = game[CampaignSettings], estimates.seconds_for(game, estimates.ANSWER)
        battle = 2 * (settings.aim_seconds + SECONDS_TO_WATCH) + answers
        sailing = settings.sail_seconds + SECONDS_TO_WATCH + battle
        left = {"": settings.build_seconds + answers + sailing, "build": sailing, "sail": battle, "sailed": battle}
        return left.get(step, battle / 2 if step in IN_BATTLE else 0)

    def holds_teams(self, game: Game) -> str:
        return "" if game[CurrentStep].step in ("build", "peace", "outcome") else super().holds_teams(game)

    def facts(self, game: Game) -> Mapping[str, object]:
        known, step = telling.fixed_facts(game[CampaignSettings]), game[CurrentStep].step
        if step == "sailed":
            known["attacked"] = listed(planet_name(game, planet) for planet in game[Front].planets)
        elif step in IN_BATTLE:
            melee = game[Melee]
            known["round"] = melee.round
            known["losses"] = toll(sum(ship.id in game[Front].sunk for ship in melee.ships))
            known["after_round"] = (
                tr("Show who won") if sieges.is_last_round(game) else tr("Begin round {round}", round=melee.round + 1)
            )
        elif step == "outcome":
            known["results"] = " ".join(sieges.told(game, siege) for siege in _latest(game))
        return known

    def play(self, prompt: Prompt, view: BotView, dice: Dice) -> Any:
        if not prompt.wanted:
            return None
        team = team_of(view.seat)
        if prompt.key == sieges.SAIL:
            assert isinstance(prompt.ask, Form)
            return bots.sail(prompt.ask, team, view(navy_view).ships, view(board_view).owners, dice)
        if prompt.key == sieges.AIM and (front := view(front_view)) and front.melee:
            return bots.aim(prompt.default, team, front.melee)
        return prompt.ask.sample(dice)
