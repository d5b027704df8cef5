"""The player takes the overseer's place: one tap moves the game to the next step that concerns them."""

from spacequest.engine import Decision, Game, react_to
from spacequest.rules.invasions import stage as invasions
from spacequest.rules.invasions.fights import fight
from spacequest.rules.invasions.orders import ORDERS, OrderOfPlay
from spacequest.rules.scoring import Scores
from spacequest.rules.secret_choice import Answered
from spacequest.stages.flow import BELL, SCORING, CurrentStep, Turn, stage_named
from spacequest.twists.goals import settings as goals
from spacequest.twists.goals.solo_campaign.campaigns import player
from spacequest.twists.goals.solo_campaign.career import Career, campaign, claimable, judge, progress
from spacequest.twists.goals.solo_campaign.rivals import rivals_move
from spacequest.twists.goals.worlds import KEEPING


def _concerns_player(game: Game) -> bool:
    current, team = game[CurrentStep], player(game)
    match current.stage, current.step:
        case invasions.NAME, "pass":
            return False
        case invasions.NAME, "called" | "other":
            return game[OrderOfPlay].team == team
        case invasions.NAME, "choose":
            return fight(game).chooser.team == team
        case invasions.NAME, step if step != "plan":
            return team in (fight(game).attacker.team, fight(game).defender.team)
        case goals.NAME, step:
            return step == "choose" or (step in ("rules", "dealt") and not progress(game).games)
        case stage, _ if stage == BELL:
            return game[Turn].number > 0
        case stage, _ if stage == SCORING:
            return not game[Career].verdict
    return True


def _advance(decision: Decision) -> None:
    current = decision.game[CurrentStep]
    stage_named(current.stage).advance(decision, current.step)


def run_on(decision: Decision) -> None:
    playing, label = campaign(decision.game), decision.label
    assert playing
    while not decision.game[Scores].finished:
        rivals_move(decision, playing)
        if (
            decision.game[CurrentStep].stage == SCORING
            and not decision.game[Career].verdict
            and len(met := claimable(decision.game)) < 2
        ):
            judge(decision, next(iter(met), None))
        if _concerns_player(decision.game):
            break
        _advance(decision)
    decision.label = label or decision.label


def step_on(decision: Decision, _: object) -> None:
    _advance(decision)
    run_on(decision)


def _on_order(decision: Decision, drafted: Answered) -> None:
    if drafted.team == player(decision.game) and decision.game[CurrentStep].step == "plan":
        step_on(decision, drafted)


#: With nobody else to wait for, an order or a home world is final at once.
ATTACHMENTS = (react_to(ORDERS.event, _on_order), react_to(KEEPING.event, step_on))
