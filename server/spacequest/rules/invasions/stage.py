"""The stage that plays a turn's invasions: teams plan, then are called one at a time. 0 seconds is no limit."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import frozen

from spacequest.engine import BotView, Decision, Dice, Game, Phrase, Prompt, Upgrade, marked, public, react_to, tr
from spacequest.engine.asks import Choice, Confirm
from spacequest.engine.events import SavedEvent
from spacequest.engine.seats import COORDINATOR, OVERSEER, TEAM, team_of
from spacequest.rules.attendance import Merged, Rested
from spacequest.rules.invasions import fights
from spacequest.rules.invasions.duel import (
    CLASH,
    DUEL_PLACEHOLDERS,
    TUMBLE,
    Duel,
    duel_facts,
    real_die,
    strength_choice,
)
from spacequest.rules.invasions.orders import (
    ORDERS,
    OTHER_ORDERS,
    PEACE,
    Called,
    CarriedOut,
    OrderOfPlay,
    Status,
    follow_attendance,
    open_round,
    options,
)
from spacequest.rules.secret_choice import Answered
from spacequest.rules.table import hand
from spacequest.rules.telling.news import LastDeed, tell_deed
from spacequest.settings import Rules
from spacequest.stages import estimates, flow
from spacequest.stages.devices import has_device
from spacequest.stages.flow import CurrentStage, CurrentStep, Stage, Turn, step_of
from spacequest.stages.teams import team_name
from spacequest.stages.turns import Pause

NAME = fights.NAME
ORDER = ORDERS.key
PICK = "invasions.pick"
FIGHTING = ("attack", "choose", "read")
FOUGHT = ("captured", "held", "lost")

STAYED_PEACE = Phrase("invasions.stayed-peace", "{team} stayed at peace")
INVASIONS_ENDED = Phrase("invasions.invasions-ended", "The invasions ended")
CALLED = Phrase("invasions.called", "{team} were called")
REMAINING_TEAMS_PASSED = Phrase("invasions.remaining-teams-passed", "The remaining teams passed")


@frozen
class TeamStatus:
    team: str
    status: Status


@public("order_of_play")
def order_of_play(game: Game) -> tuple[TeamStatus, ...] | None:
    if game[CurrentStage].stage != NAME:
        return None
    playing = game[OrderOfPlay]

    def status(team: str) -> Status:
        if team in playing.uncalled:
            # Ready even if a fight has since spoiled the order: saying so would give the order away.
            return "ready" if ORDERS.given(game, team) else "planning"
        return "called" if team == playing.team else "done"

    return tuple(TeamStatus(team, status(team)) for team in playing.order)


@public("fight")
def fight_view(game: Game) -> Duel | None:
    return fights.as_it_stands(game) if step_of(game, NAME) in FIGHTING + FOUGHT else None


def _carry_out(decision: Decision, team: str, order: str) -> None:
    option = options(decision.game, team)[order]
    decision.emit(CarriedOut(team, order))
    if order == PEACE:
        flow.go(decision, "pass")
        decision.label = STAYED_PEACE(team=team_name(decision.game, team))
    elif other := next((o for o in OTHER_ORDERS(decision.game, (), team) if o.option.id == order), None):
        tell_deed(decision, other.carry_out(decision, team))
        flow.go(decision, "other")
    else:
        assert option.origin is not None and option.planet is not None
        fights.attack(decision, option.origin, option.planet)


def _call_next(decision: Decision) -> None:
    uncalled = decision.game[OrderOfPlay].uncalled
    if not uncalled:
        flow.finish(decision)
        decision.label = INVASIONS_ENDED()
        return
    team = uncalled[0]
    order = ORDERS.standing(decision.game, team)
    decision.emit(Called(team))
    if order or len(options(decision.game, team)) == 1:
        _carry_out(decision, team, order.option if order else PEACE)
    else:
        seconds = decision.game[Rules].order_seconds if has_device(decision.game, team) else 0
        flow.go(decision, "called", seconds or None)
        decision.label = CALLED(team=team_name(decision.game, team))


def _carry_out_if_called(decision: Decision, ordered: Answered) -> None:
    if ordered.team == decision.game[OrderOfPlay].team:
        _carry_out(decision, ordered.team, ORDERS.answer(decision.game, ordered.team).option)


def _upgrade_order(old: dict[str, Any]) -> list[SavedEvent]:
    return [(ORDERS.event.tag, {"team": old["team"], "order": {"option": old["option"]}})]


def _pass_for_the_rest(decision: Decision, _: bool) -> None:
    for team in decision.game[OrderOfPlay].uncalled:
        decision.emit(CarriedOut(team, PEACE))
    flow.finish(decision)
    decision.label = REMAINING_TEAMS_PASSED()


def _dice_key(game: Game) -> str:
    return f"turn {game[Turn].number}, invasion by {game[OrderOfPlay].team}"


def _pick_prompt(game: Game, seat: str) -> Prompt:
    duel, current = fights.fight(game), game[CurrentStep]
    ours, spoken = bool(team_of(seat)), not has_device(game, duel.chooser.team)
    return Prompt(
        PICK,
        current.count,
        tr("Pick the strength to fight with")
        if ours
        else tr("What does {team} pick?", team=team_name(game, duel.chooser.team)),
        strength_choice(game, duel),
        lambda decision, strength: fights.resolve(decision, int(strength)),
        place="main" if ours else "cue",
        wanted=ours,
        team=duel.chooser.team if spoken and not ours else "",
        deadline=None if spoken else current.ends_at,
        default=None if duel.on_paper else str(duel.best_pick),
        fixable="pick",
    )


class Invasions(Stage):
    name = NAME
    title = marked("Invasions")
    blurb = marked("Teams plan in secret, then attack one at a time.")
    steps = ("plan", "called", "pass", "other", *FIGHTING, *FOUGHT)
    placeholders = ("attacker", "defender", "chooser", "call_next", "deed", *DUEL_PLACEHOLDERS)
    conditions = {"pick-is-timed": lambda game: game[CurrentStep].ends_at is not None}
    staff = (OVERSEER, COORDINATOR)
    suspense = dict.fromkeys(FOUGHT, CLASH) | {"choose": TUMBLE, "read": TUMBLE}
    serves = (TEAM, OVERSEER, COORDINATOR)
    choices = (ORDERS,)
    sections = (order_of_play, fight_view)
    attachments = (
        react_to(ORDERS.event, _carry_out_if_called),
        fights.NUMBERS.due,
        react_to(Rested, follow_attendance),
        react_to(Merged, follow_attendance),
    )
    upgrades = (Upgrade(1, ORDERS.event.tag, _upgrade_order),)

    def begin(self, decision: Decision) -> None:
        open_round(decision)
        flow.go(decision, "plan", decision.game[Rules].planning_seconds or None)

    def advance(self, decision: Decision, step: str) -> None:
        match step:
            case "called":
                _carry_out(decision, decision.game[OrderOfPlay].team, PEACE)
            case "attack":
                fights.roll(decision, decision.dice.roll())
            case "choose":
                fights.resolve(decision, fights.fight(decision.game).best_pick)
            case _:
                _call_next(decision)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        step = step_of(game, NAME)
        if not step:
            return
        team, playing = team_of(seat), game[OrderOfPlay]
        yield from super().prompts(game, seat)
        if step == "attack" and not team:
            yield real_die(game, "invasions.face", fights.roll)
        elif step == "attack" and team == playing.team and game[Rules].dice == "screen":
            yield Prompt(
                "invasions.roll",
                game[CurrentStep].count,
                tr("Your fleet has arrived"),
                Confirm(tr("Roll the die")),
                lambda decision, _: fights.roll(decision, decision.dice.roll()),
                dice_key=_dice_key(game),
            )
        elif step == "choose" and team in ("", fights.fight(game).chooser.team):
            yield _pick_prompt(game, seat)
        if seat == OVERSEER and playing.uncalled and step not in FIGHTING:
            yield Prompt(
                "invasions.pass-rest",
                game[Turn].number,
                tr("End the invasions early"),
                Confirm(tr("Pass for the rest")),
                _pass_for_the_rest,
                tr("Every team not yet called stays at peace this turn."),
                place="tools",
            )

    def waiting(self, game: Game) -> tuple[str, ...]:
        playing = game[OrderOfPlay]
        match game[CurrentStep].step:
            case "plan":
                # The others say their targets when they are called.
                return tuple(team for team in super().waiting(game) if has_device(game, team))
            case "called":
                return (playing.team,)
            case "choose":
                return (fights.fight(game).chooser.team,)
        return ()

    def facts(self, game: Game) -> Mapping[str, object]:
        playing, step = game[OrderOfPlay], game[CurrentStep].step
        known: dict[str, object] = {
            "attacker": team_name(game, playing.team or playing.order[0]),
            "call_next": tr("Call {team}", team=team_name(game, playing.uncalled[0]))
            if playing.uncalled
            else tr("End the invasions"),
        }
        if step == "other":
            known["deed"] = game[LastDeed].line
        elif step in FIGHTING + FOUGHT:
            duel = fights.fight(game)
            known |= duel_facts(game, duel)
            known |= {"defender": team_name(game, duel.defender.team), "chooser": team_name(game, duel.chooser.team)}
        return known

    def seconds_needed(self, game: Game, step: str) -> float:
        if not step:
            return game[Rules].planning_seconds + estimates.seconds_for(game, estimates.FIGHT)
        playing = game[OrderOfPlay]
        return estimates.seconds_for(
            game, estimates.FIGHT, playing.order[playing.called - (step in ("called", *FIGHTING)) :]
        )

    def is_calm(self, game: Game, step: str) -> bool:
        return step in ("pass", *FOUGHT) or (step == "plan" and game[Pause].paused)

    def resume(self, decision: Decision, step: str, ends_at: int | None) -> None:
        if step not in ("pass", *FOUGHT) or decision.game[Pause].paused:
            super().resume(decision, step, ends_at)
        else:
            # The room has seen that fight end, and need not watch it again.
            _call_next(decision)

    def holds_teams(self, game: Game) -> str:
        if game[CurrentStep].step in ("called", *FIGHTING):
            return tr("{team} are having their go. Finish that first.", team=team_name(game, game[OrderOfPlay].team))
        return ""

    def goes_on(self, game: Game) -> bool:
        return not (game[CurrentStep].step == "choose" and fights.fight(game).on_paper)

    def dice_key(self, game: Game) -> str:
        return _dice_key(game) if game[CurrentStep].step == "attack" else ""

    def play(self, prompt: Prompt, view: BotView, dice: Dice) -> Any:
        if prompt.key == PICK and prompt.default is None:
            # On paper cards nobody else will pick for a team that has no device.
            return prompt.ask.sample(dice) if prompt.wanted or view.seat == OVERSEER else None
        if not prompt.wanted:
            return None
        if prompt.key == PICK:
            return prompt.default
        assert isinstance(prompt.ask, Choice)
        if dice.chance(0.15) or not (held := view(hand)).cards:
            return prompt.ask.sample(dice)
        totals = {card.planet: sum(card.strengths) for card in held.cards}
        return max(dice.shuffled(prompt.ask.options), key=lambda o: 0 if o.origin is None else totals[o.origin]).id
