"""The player takes the overseer's place: one tap moves the game to the next step that concerns them."""

from spacequest.engine.act import Act
from spacequest.engine.game import Game
from spacequest.engine.parts import after
from spacequest.rules import invasions
from spacequest.rules.fights import fight
from spacequest.rules.flow import BELL, SCORING, Floor, Turn, stage_named
from spacequest.rules.orders import ORDERS, Round
from spacequest.rules.scoring import Scores
from spacequest.rules.secret_choice import Answered
from spacequest.twists.goals import settings as goals
from spacequest.twists.goals.solo_campaign.campaigns import player
from spacequest.twists.goals.solo_campaign.career import Career, campaign, claimable, judge, progress
from spacequest.twists.goals.solo_campaign.rivals import rivals_move
from spacequest.twists.goals.worlds import KEEPING


def _concerns_player(game: Game) -> bool:
    floor, team = game[Floor], player(game)
    match floor.stage, floor.step:
        case invasions.NAME, "pass":
            return False
        case invasions.NAME, "called" | "other":
            return game[Round].team == team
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


def _advance(act: Act) -> None:
    floor = act.game[Floor]
    stage_named(floor.stage).advance(act, floor.step)


def run_on(act: Act) -> None:
    playing, label = campaign(act.game), act.label
    assert playing
    while not act.game[Scores].finished:
        rivals_move(act, playing)
        if act.game[Floor].stage == SCORING and not act.game[Career].verdict and len(met := claimable(act.game)) < 2:
            judge(act, next(iter(met), None))
        if _concerns_player(act.game):
            break
        _advance(act)
    act.label = label or act.label


def step_on(act: Act, _: object) -> None:
    _advance(act)
    run_on(act)


def _on_order(act: Act, drafted: Answered) -> None:
    if drafted.team == player(act.game) and act.game[Floor].step == "plan":
        step_on(act, drafted)


#: With nobody else to wait for, an order or a home world is final at once.
ATTACHMENTS = (after(ORDERS.event, _on_order), after(KEEPING.event, step_on))
