"""The fight for the wreck as a twist: its steps, prompts, words and bots."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import frozen

from spacequest.engine import BotView, Decision, Dice, Game, Phrase, Prompt, listed, marked, public, tr
from spacequest.engine.asks import Choice, Confirm, Form
from spacequest.engine.seats import OVERSEER, TEAM, team_of
from spacequest.rules.handbook import TOPICS
from spacequest.rules.telling.by_hand import BY_HAND
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.stages import estimates, flow
from spacequest.stages.flow import CurrentStep, Turn, Twist, step_of
from spacequest.stages.teams import team_name
from spacequest.twists.fleets.battle import telling, wreck
from spacequest.twists.fleets.battle.wreck import NAME, Spoils, Wreck, WreckSettings, ZoneResult
from spacequest.twists.fleets.melee import SALVO, Melee, MeleeView, melee_view, toll
from spacequest.twists.fleets.orders import fleet_orders, opened, without_count
from spacequest.twists.fleets.ships import ShipDesign

QUESTIONS = {
    "fleets": wreck.fleet_question,
    "deploy": wreck.move_question,
    "aim": wreck.aim_question,
    "move": wreck.move_question,
}
ORDERS = fleet_orders(NAME, QUESTIONS, telling.slip)
COUNTING = ("won", "split", "empty")
UNDEPLOYED = ("sighted", "rules", "fleets", "deploy")

WAS_CUT_SHORT = Phrase("fleet-battle.was-cut-short", "The fleet battle was cut short")


@frozen
class WreckView:
    zones: tuple[str, ...]
    designs: dict[str, ShipDesign]
    #: The kinds of ship in each fleet on offer, by its option's id.
    fleets: tuple[tuple[str, ...], ...]
    melee: MeleeView
    counted: tuple[ZoneResult, ...]
    spoils: tuple[Spoils, ...]


@public("fleet_battle")
def wreck_view(game: Game) -> WreckView | None:
    if not (step := step_of(game, NAME)):
        return None
    settings, state = game[WreckSettings], game[Wreck]
    fleets = tuple(wreck.fleet_choices(game)) if step == "fleets" else ()
    melee = melee_view(game, settings.rounds)
    return WreckView(settings.zones, settings.ships, fleets, melee, state.zones, state.spoils)


def _cut_short(decision: Decision, _: bool) -> None:
    if decision.game[CurrentStep].step in UNDEPLOYED:
        flow.finish(decision)
    else:
        wreck.end_fighting(decision)
    decision.label = WAS_CUT_SHORT()


def _bot_moves(form: Form, view: BotView, dice: Dice) -> dict[str, str]:
    """Make for the zone where the strongest rival is weakest, give or take a guess."""
    shown, team = view(wreck_view), team_of(view.seat)
    assert shown

    def danger(zone: int) -> int:
        there = [ship for ship in shown.melee.ships if ship.place == zone and ship.team != team]
        return max((sum(s.hull for s in there if s.team == ship.team) for ship in there), default=0) + dice.roll(4)

    goals = sorted(range(len(shown.zones)), key=danger)
    answers = {}
    for field in form.fields:
        assert isinstance(field.ask, Choice)
        goal = goals[0] if dice.chance(0.8) else dice.pick(goals)
        answers[field.name] = str(min((abs(int(o.id) - goal), o.id) for o in field.ask.options)[1])
    return answers


class FleetBattle(Twist):
    name = NAME
    title = marked("Fleet battle")
    blurb = marked("Teams buy starships and fight three rounds over a drifting wreck. No planet is at risk.")
    settings = WreckSettings
    steps = ("sighted", "rules", "fleets", "deploy", "aim", "fire", "quiet", "move", *COUNTING, "spoils")
    placeholders = (
        *("points", "rounds", "zone_reward", "kill_reward", "most_kills"),
        *("round", "losses", "after_round", "zone", "winners", "pay", "count_next"),
    )
    suspense = {"fire": SALVO}
    serves = (TEAM, OVERSEER)
    choices = (ORDERS,)
    upgrades = (without_count(ORDERS),)
    sections = (wreck_view,)
    attachments = (TOPICS.by(telling.topic), BY_HAND.adds(telling.paper_rules), CHAPTERS.adds(telling.chapter))

    def begin(self, decision: Decision) -> None:
        decision.emit(wreck.Sighted())
        flow.go(decision, "sighted")

    def advance(self, decision: Decision, step: str) -> None:
        match step:
            case "rules":
                flow.go(decision, "fleets", decision.game[WreckSettings].choose_seconds)
            case "fleets":
                wreck.muster(decision, opened(decision, ORDERS))
            case "deploy" | "move":
                wreck.move(decision, opened(decision, ORDERS))
            case "aim":
                wreck.fire(decision, opened(decision, ORDERS))
            case "fire" | "quiet":
                wreck.next_round(decision)
            case "won" | "split" | "empty":
                wreck.count_next(decision)
            case _:
                super().advance(decision, step)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        yield from super().prompts(game, seat)
        if seat == OVERSEER and (step := step_of(game, NAME)) not in ("", *COUNTING, "spoils"):
            text = tr("Nobody is paid.") if step in UNDEPLOYED else tr("The zones are counted as they stand.")
            title, ask = tr("End the fleet battle early"), Confirm(tr("End it now"))
            yield Prompt("fleet-battle.cut-short", game[Turn].number, title, ask, _cut_short, text, "tools")

    def seconds_needed(self, game: Game, step: str) -> float:
        settings = game[WreckSettings]
        each_round = 2 * (settings.order_seconds + estimates.STEP) + estimates.seconds_for(game, estimates.ANSWER)
        return settings.choose_seconds + settings.rounds * each_round

    def facts(self, game: Game) -> Mapping[str, object]:
        settings, melee, zones = game[WreckSettings], game[Melee], game[Wreck].zones
        known = telling.fixed_facts(settings) | {
            "round": melee.round,
            "losses": toll(len(melee.ships) - len(melee.afloat)),
            "after_round": tr("Count the first zone")
            if wreck.is_last_round(game)
            else tr("Begin round {round}", round=melee.round + 1),
            "count_next": tr("Count the next zone")
            if len(zones) < len(settings.zones)
            else tr("Share out the stickers"),
        }
        if zones:
            known["zone"] = settings.zones[len(zones) - 1]
            known["winners"] = listed(team_name(game, team) for team in zones[-1].winners)
            known["pay"] = tr("{count} sticker", "{count} stickers", count=zones[-1].each)
        return known

    def play(self, prompt: Prompt, view: BotView, dice: Dice) -> Any:
        if prompt.wanted and prompt.key == wreck.MOVE:
            assert isinstance(prompt.ask, Form)
            return _bot_moves(prompt.ask, view, dice)
        if prompt.wanted and prompt.key == wreck.AIM and dice.chance(0.8):
            return prompt.default
        return super().play(prompt, view, dice)
