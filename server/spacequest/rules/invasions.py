"""The stage that plays a turn's invasions: teams plan, then are called one at a time. 0 seconds is no limit."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import frozen

from spacequest.engine.act import Act
from spacequest.engine.asks import Choice, Confirm
from spacequest.engine.dice import Dice
from spacequest.engine.events import SavedEvent, Upgrade
from spacequest.engine.game import Game
from spacequest.engine.parts import after, part
from spacequest.engine.prompts import Prompt
from spacequest.engine.seats import COORDINATOR, OVERSEER, TEAM, team_of
from spacequest.engine.sections import Sight, public
from spacequest.rules import fights, flow
from spacequest.rules.board import team_name, teams
from spacequest.rules.duel import CLASH, DUEL_PLACEHOLDERS, TUMBLE, Duel, duel_facts, real_die, strength_choice
from spacequest.rules.flow import Floor, Holder, Stage, Turn, step_of
from spacequest.rules.news import News, announce
from spacequest.rules.orders import (
    ORDERS,
    OTHER_ORDERS,
    PEACE,
    Called,
    CarriedOut,
    Round,
    Status,
    open_round,
    options,
)
from spacequest.rules.scenario import Rules
from spacequest.rules.secret_choice import Answered
from spacequest.rules.table import hand

NAME = "invasions"
ORDER = ORDERS.key
PICK = "invasions.pick"
#: From calling a team to the end of the cheering.
SECONDS_A_FIGHT = 40
FIGHTING = ("attack", "choose")
FOUGHT = ("captured", "held", "lost")


@frozen
class Place:
    team: str
    status: Status


@public("order_of_play")
def order_of_play(game: Game) -> tuple[Place, ...] | None:
    if game[Holder].stage != NAME:
        return None
    playing = game[Round]

    def status(team: str) -> Status:
        if team in playing.uncalled:
            # Ready even if a fight has since spoiled the order: saying so would give the order away.
            return "ready" if ORDERS.given(game, team) else "planning"
        return "called" if team == playing.team else "done"

    return tuple(Place(team, status(team)) for team in playing.order)


@public("fight")
def fight_view(game: Game) -> Duel | None:
    return fights.as_it_stands(game) if step_of(game, NAME) in FIGHTING + FOUGHT else None


def _carry_out(act: Act, team: str, order: str) -> None:
    option = options(act.game, team)[order]
    act.emit(CarriedOut(team, order))
    if order == PEACE:
        flow.go(act, "pass")
        act.label = f"{team_name(act.game, team)} stayed at peace"
    elif other := next((o for o in OTHER_ORDERS(act.game, (), team) if o.option.id == order), None):
        announce(act, other.carry_out(act, team))
        flow.go(act, "other")
    else:
        assert option.origin is not None and option.planet is not None
        fights.attack(act, option.origin, option.planet)


def _call_next(act: Act) -> None:
    uncalled = act.game[Round].uncalled
    if not uncalled:
        flow.finish(act)
        act.label = "The invasions ended"
        return
    team = uncalled[0]
    order = ORDERS.standing(act.game, team)
    act.emit(Called(team))
    if order or len(options(act.game, team)) == 1:
        _carry_out(act, team, order.option if order else PEACE)
    else:
        flow.go(act, "called", act.game[Rules].order_seconds or None)
        act.label = f"{team_name(act.game, team)} was called"


def _carry_out_if_called(act: Act, ordered: Answered) -> None:
    if ordered.team == act.game[Round].team:
        _carry_out(act, ordered.team, ORDERS.answer(act.game, ordered.team).option)


def _upgrade_order(old: dict[str, Any]) -> list[SavedEvent]:
    return [(ORDERS.event.tag, {"team": old["team"], "order": {"option": old["option"]}})]


def _pass_for_the_rest(act: Act, _: bool) -> None:
    for team in act.game[Round].uncalled:
        act.emit(CarriedOut(team, PEACE))
    flow.finish(act)
    act.label = "The remaining teams passed"


def _throw(game: Game) -> str:
    return f"turn {game[Turn].number}, invasion by {game[Round].team}"


def _pick_prompt(game: Game, seat: str) -> Prompt:
    duel, floor = fights.fight(game), game[Floor]
    ours = bool(team_of(seat))
    return Prompt(
        PICK,
        floor.count,
        "Pick the strength to fight with" if ours else f"What does {team_name(game, duel.chooser.team)} pick?",
        strength_choice(game, duel),
        lambda act, strength: fights.resolve(act, int(strength)),
        place="main" if ours else "cue",
        wanted=ours,
        deadline=floor.ends_at,
        default=str(duel.best_pick),
        fixable="pick",
    )


@part
class Invasions(Stage):
    name = NAME
    title = "Invasions"
    blurb = "Teams plan in secret, then attack one at a time."
    order = 20
    steps = ("plan", "called", "pass", "other", *FIGHTING, *FOUGHT)
    placeholders = ("attacker", "defender", "chooser", "call_next", "deed", *DUEL_PLACEHOLDERS)
    staff = (OVERSEER, COORDINATOR)
    suspense = dict.fromkeys(FOUGHT, CLASH) | {"choose": TUMBLE}
    serves = (TEAM, OVERSEER, COORDINATOR)
    choices = (ORDERS,)
    sections = (order_of_play, fight_view)
    attachments = (after(ORDERS.event, _carry_out_if_called),)
    upgrades = (Upgrade(1, ORDERS.event.tag, _upgrade_order),)

    def begin(self, act: Act) -> None:
        open_round(act)
        flow.go(act, "plan", act.game[Rules].planning_seconds or None)

    def advance(self, act: Act, step: str) -> None:
        match step:
            case "called":
                _carry_out(act, act.game[Round].team, PEACE)
            case "attack":
                fights.roll(act, act.dice.roll())
            case "choose":
                fights.resolve(act, fights.fight(act.game).best_pick)
            case _:
                _call_next(act)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        step = step_of(game, NAME)
        if not step:
            return
        team, playing = team_of(seat), game[Round]
        yield from super().prompts(game, seat)
        if step == "attack" and not team:
            yield real_die(game, "invasions.face", fights.roll)
        elif step == "attack" and team == playing.team and game[Rules].dice == "screen":
            yield Prompt(
                "invasions.roll",
                game[Floor].count,
                "Your fleet has arrived",
                Confirm("Roll the die"),
                lambda act, _: fights.roll(act, act.dice.roll()),
                throw=_throw(game),
            )
        elif step == "choose" and team in ("", fights.fight(game).chooser.team):
            yield _pick_prompt(game, seat)
        if seat == OVERSEER and playing.uncalled and step not in FIGHTING:
            yield Prompt(
                "invasions.pass-rest",
                game[Turn].number,
                "End the invasions early",
                Confirm("Pass for the rest"),
                _pass_for_the_rest,
                "Every team not yet called stays at peace this turn.",
                place="tools",
            )

    def waiting(self, game: Game) -> tuple[str, ...]:
        playing = game[Round]
        match game[Floor].step:
            case "plan":
                return super().waiting(game)
            case "called":
                return (playing.team,)
            case "choose":
                return (fights.fight(game).chooser.team,)
        return ()

    def facts(self, game: Game) -> Mapping[str, object]:
        playing, step = game[Round], game[Floor].step
        known: dict[str, object] = {
            "attacker": team_name(game, playing.team or playing.order[0]),
            "call_next": f"Call {team_name(game, playing.uncalled[0])}" if playing.uncalled else "End the invasions",
        }
        if step == "other":
            known["deed"] = game[News, ""].lines[0]
        elif step in FIGHTING + FOUGHT:
            duel = fights.fight(game)
            known |= duel_facts(game, duel)
            known |= {"defender": team_name(game, duel.defender.team), "chooser": team_name(game, duel.chooser.team)}
        return known

    def seconds_needed(self, game: Game, step: str) -> float:
        if not step:
            return game[Rules].planning_seconds + SECONDS_A_FIGHT * len(teams(game))
        return SECONDS_A_FIGHT * (len(game[Round].uncalled) + (step in ("called", *FIGHTING)))

    def throw(self, game: Game) -> str:
        return _throw(game) if game[Floor].step == "attack" else ""

    def play(self, prompt: Prompt, sight: Sight, dice: Dice) -> Any:
        if not prompt.wanted:
            return None
        if prompt.key == PICK:
            return prompt.default
        assert isinstance(prompt.ask, Choice)
        totals = {card.planet: sum(card.strengths) for card in sight(hand).cards}
        if dice.chance(0.15):
            return prompt.ask.sample(dice)
        return max(dice.shuffled(prompt.ask.options), key=lambda o: 0 if o.origin is None else totals[o.origin]).id
