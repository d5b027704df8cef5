"""The module itself. It runs all game, and takes the stage only when a treaty is broken."""

from collections.abc import Iterator, Mapping
from typing import Any

from spacequest.engine import BotView, Decision, Dice, Game, Prompt, marked, react_to, tr
from spacequest.engine.seats import COORDINATOR, OVERSEER, TEAM, team_of
from spacequest.hall.fairness import WORRIES
from spacequest.rules.attendance import Rested
from spacequest.rules.handbook import TOPICS
from spacequest.rules.invasions import fights
from spacequest.rules.invasions.orders import ATTACK_WARNINGS
from spacequest.rules.map.board import PlanetTaken
from spacequest.rules.telling.by_hand import BY_HAND
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.settings import Scenario
from spacequest.stages import flow
from spacequest.stages.flow import Stage
from spacequest.stages.teams import team_name
from spacequest.twists.deals import bots, offers, telling, treaties, views
from spacequest.twists.deals.terms import NAME, DealsSettings, are_open

#: Seconds for which the projector shows the treaty whole.
UNBROKEN = 2


def _tells_of_a_secret(game: Game) -> bool:
    betrayal = views.betrayal.build(game)
    return bool(betrayal and betrayal.secret)


class Deals(Stage):
    name = NAME
    kind = "module"
    title = marked("Deals and treaties")
    blurb = marked("Teams trade stickers and planets, and make treaties that they may break.")
    settings = DealsSettings
    steps = ("broken",)
    placeholders = ("traitor", "victim", "target", "treaty")
    suspense = {"broken": UNBROKEN}
    staff = (OVERSEER, COORDINATOR)
    serves = (TEAM, OVERSEER)
    sections = (views.diplomacy, views.betrayal, views.deal_book)
    conditions = {"deals-allowed": lambda game: NAME in game[Scenario].modules, "secret-treaty": _tells_of_a_secret}
    fixed_conditions = ("deals-allowed",)
    attachments = (
        ATTACK_WARNINGS.by(treaties.warnings),
        fights.BEFORE_THE_FIGHT.by(treaties.stop_for_betrayal),
        react_to(Rested, offers.close_impossible),
        react_to(PlanetTaken, offers.close_on_conquest),
        WORRIES.by(telling.worries),
        TOPICS.by(telling.topics),
        BY_HAND.adds(telling.paper_rules),
        CHAPTERS.by(telling.chapter),
    )

    def begin(self, decision: Decision) -> None:
        treaties.betray(decision)
        flow.go(decision, "broken")

    def advance(self, decision: Decision, step: str) -> None:
        fights.resume(decision)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        if not are_open(game):
            return
        if team := team_of(seat):
            yield from offers.team_prompts(game, team)
        else:
            yield from offers.staff_prompts(game)

    def facts(self, game: Game) -> Mapping[str, object]:
        duel = fights.fight(game)
        traitor, victim = duel.attacker.team, duel.defender.team
        return {
            "traitor": team_name(game, traitor),
            "victim": team_name(game, victim),
            "target": duel.defender.name,
            "treaty": tr("secret treaty") if _tells_of_a_secret(game) else tr("treaty"),
        }

    def play(self, prompt: Prompt, view: BotView, dice: Dice) -> Any:
        return bots.play(prompt, view, dice)

    def advise(self, prompt: Prompt, answer: Any, view: BotView, dice: Dice) -> Any:
        return bots.advise(prompt, answer, dice)
