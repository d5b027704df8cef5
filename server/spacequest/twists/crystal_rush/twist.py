"""The twist: its steps, its words and its bots."""

from collections.abc import Iterator, Mapping
from typing import Any

from spacequest.engine import BotView, Decision, Dice, Game, Prompt, listed, marked, tr
from spacequest.engine.seats import OVERSEER, TEAM, team_of
from spacequest.rules.handbook import TOPICS
from spacequest.rules.telling.by_hand import BY_HAND
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.stages import flow
from spacequest.stages.cues import waiting
from spacequest.stages.flow import DRUM_ROLL, CurrentStep, Twist, step_of
from spacequest.stages.teams import team_name, teams
from spacequest.twists.crystal_rush import controls, paper, rush
from spacequest.twists.crystal_rush.core import Pool
from spacequest.twists.crystal_rush.debrief import chapter
from spacequest.twists.crystal_rush.rush import TICKING, Hauls, Rush
from spacequest.twists.crystal_rush.settings import NAME, RushSettings
from spacequest.twists.crystal_rush.views import bridge, core_reading, rush_view

#: Seconds that the planet takes to burst.
BLAST = 2.6


def _bolts(view: BotView, dice: Dice) -> bool:
    """Whether a bot's nerve goes, which is likelier the less time it thinks there is to spare."""
    shown, own = view(rush_view), view(bridge)
    if not shown or not own:
        return False
    gauge = shown.gauge
    spare_ticks = ((gauge.least + gauge.most) / 2 - own.guess) / gauge.per_tick - shown.ticks_to_safety
    return not own.next_lift or dice.chance(0.62 - 0.4 * spare_ticks)


class CrystalRush(Twist):
    name = NAME
    title = marked("Crystal Rush")
    blurb = marked("Every team mines a planet that is about to explode. Who dares to stay longest?")
    settings = RushSettings
    steps = ("discovered", "rules", "convoys", "ready", *TICKING, "caught", "escaped", "recalled", "result")
    self_advancing = TICKING
    placeholders = (
        *("budget", "limit", "flight", "top_pay", "helped", "tick", "pool", "blast", "caught"),
        *("miner", "saved", "cost", "band", "pay", "reveal_next"),
    )
    suspense = dict.fromkeys(("caught", "escaped"), BLAST) | {"result": DRUM_ROLL}
    serves = (TEAM, OVERSEER)
    choices = (controls.CONVOYS,)
    sections = (rush_view, bridge, core_reading)
    attachments = (TOPICS.by(paper.topic), BY_HAND.adds(paper.paper_rules), CHAPTERS.adds(chapter))

    def begin(self, decision: Decision) -> None:
        rush.discover(decision)
        flow.go(decision, "discovered")

    def advance(self, decision: Decision, step: str) -> None:
        settings = decision.game[RushSettings]
        if step == "discovered":
            flow.go(decision, "rules")
        elif step == "rules":
            flow.go(decision, "convoys", settings.choose_seconds)
        elif step == "convoys":
            rush.set_out(decision, controls.CONVOYS.reveal(decision))
            flow.go(decision, "ready")
        elif step == "ready":
            flow.go(decision, "digging", settings.tick_seconds)
        elif step in TICKING:
            rush.tick(decision)
        elif len(decision.game[Rush].paid) < len(teams(decision.game)):
            rush.weigh_next(decision)
        else:
            flow.finish(decision)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        step = step_of(game, NAME)
        if step and seat == OVERSEER:
            yield from controls.overseer_prompts(game, step)
        elif step == "convoys":
            yield from super().prompts(game, seat)
            yield controls.own_design(game, team_of(seat))
        elif step in TICKING:
            yield from controls.launch_prompts(game, team_of(seat))

    def waiting(self, game: Game) -> tuple[str, ...]:
        if game[CurrentStep].step in TICKING:
            return tuple(team for team in teams(game) if controls.is_undecided(game, team))
        return super().waiting(game)

    def facts(self, game: Game) -> Mapping[str, object]:
        state = game[Rush]
        helped = listed(team_name(game, team) for team in state.helped)
        known = paper.fixed_facts(game) | {
            "helped": helped and tr("One more small freighter, free, goes to {teams}.", teams=helped),
            "tick": state.tick,
            "pool": sum(game[Pool].totals),
            "blast": state.blast,
            "caught": listed(team_name(game, team) for team in teams(game) if rush.caught(game, team)),
            "reveal_next": tr("Weigh the next haul") if len(state.paid) < len(teams(game)) else tr("Back to the war"),
        }
        if state.paid:
            haul = game[Hauls].hauls[-1]
            known |= {"miner": team_name(game, haul.team), "saved": haul.saved, "cost": haul.cost, "band": haul.band}
            known["pay"] = tr("{count} sticker", "{count} stickers", count=haul.stickers)
        return known

    def play(self, prompt: Prompt, view: BotView, dice: Dice) -> Any:
        if prompt.key == controls.LAUNCH_ALL:
            # It decides once a tick: if it does not bolt, it goes on to say that it stays.
            return True if team_of(view.seat) in view(waiting) and _bolts(view, dice) else None
        return super().play(prompt, view, dice)
