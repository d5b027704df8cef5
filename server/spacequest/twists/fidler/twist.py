"""The finale's steps, from the wreck to the strike."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from spacequest.engine import BotView, Decision, Dice, Game, Phrase, Prompt, marked, tr
from spacequest.engine.asks import Choice, Confirm, Number
from spacequest.engine.prompts import Handler
from spacequest.engine.seats import OVERSEER, TEAM
from spacequest.hall.fairness import OUTLOOK
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.cards.planets import Card
from spacequest.rules.cards.purse import place_everything
from spacequest.rules.cards.readings import Figure, Numbers, Reading, likely_total
from spacequest.rules.map.board import GIVEN_UP, holdings, planet_name, planet_options
from spacequest.rules.scoring import LOSES_WEAKEST, SCORE_LINES, TIE_BREAK, TIE_REASON
from spacequest.rules.station.counter import shut_station
from spacequest.rules.telling.by_hand import BY_HAND
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.rules.telling.news import announce
from spacequest.stages import flow
from spacequest.stages.finale import tell_of_help
from spacequest.stages.flow import DRUM_ROLL, Twist, step_of
from spacequest.stages.teams import team_name, teams
from spacequest.twists.fidler.pledges import (
    NAME,
    PLEDGES,
    Appealed,
    Assault,
    Pledge,
    PledgeShown,
    Struck,
    fidler_view,
    pledged_planet,
    sacrifice,
    sat_out,
    score_lines,
)
from spacequest.twists.fidler.strength import (
    FidlerSettings,
    SizedUp,
    StrengthSet,
    as_sizes,
    needs_sizes,
    outlook_lines,
    outlook_of,
    sizes,
    sizes_to_read,
)
from spacequest.twists.fidler.telling import chapter, paper_rules

HIGHEST_STRENGTH = 9999
#: Seconds from the order to strike until its film is over.
STRIKE = 6.4
BY_PLEDGE = Phrase("fidler.by-pledge", "Wins the tie: pledged more, {ours} to {theirs}")
PLEDGE_SHOWN = Phrase("fidler.pledge-shown", "The pledge of {team} was shown")
APPEAL_GRANTED = Phrase("fidler.appeal-granted", "An appeal was granted")
SECRET_NUMBER_CHANGED = Phrase("fidler.secret-number-changed", "A secret number was changed")


def _open_pledges(decision: Decision, read: Numbers = ()) -> None:
    if read and on_paper(decision.game):
        decision.emit(SizedUp(as_sizes(decision.game, read)))
    decision.emit(StrengthSet(outlook_of(decision.game).strength))
    flow.go(decision, "pledge", decision.game[FidlerSettings].pledge_seconds)


SIZES = Reading(
    NAME,
    "sizes",
    marked("How many stickers are on each team’s weakest card, and on its best?"),
    sizes_to_read,
    _open_pledges,
    lambda game: tuple(size for pair in sizes(game).values() for size in pair),
)


def _next_pledger(game: Game) -> str:
    return teams(game)[len(game[Assault].pledges)]


def _pledge_to_read(game: Game) -> tuple[Figure, ...]:
    team = _next_pledger(game)
    planets = tuple(option for option in planet_options(game) if option.planet in holdings(game, team))
    which = Figure(tr("{team} send", meaning="above a choice of planets", team=team_name(game, team)), options=planets)
    return which, Figure(tr("Stickers on it"), likely_total(game), 1)


def _pledge_given(game: Game) -> Numbers:
    planet = PLEDGES.answer(game, _next_pledger(game))
    return planet, game[Card, planet].total


def _show_pledge(decision: Decision, read: Numbers) -> None:
    game, team, (planet, stickers) = decision.game, _next_pledger(decision.game), read
    if PLEDGES.question(game, team):
        PLEDGES.reveal(decision, team)
    decision.emit(PledgeShown(Pledge(team, planet, game[Card, planet].strengths or (stickers,))))
    flow.go(decision, "reveal")
    decision.label = PLEDGE_SHOWN(team=team_name(game, team))


NEXT_PLEDGE = Reading(NAME, "turn-over", marked("What is on the card?"), _pledge_to_read, _show_pledge, _pledge_given)


def _reveal_or_strike(decision: Decision) -> None:
    game = decision.game
    assault = game[Assault]
    if len(assault.pledges) < len(teams(game)):
        NEXT_PLEDGE.take(decision)
    elif assault.total > outlook_of(game).strength:
        _end(decision, "victory", flow.ending(game, "saved"))
    elif assault.before_appeal:
        _defeat(decision)
    else:
        decision.emit(Struck(None))
        flow.go(decision, "shortfall")


def _end(decision: Decision, step: str, news: str) -> None:
    decision.emit(Struck(outlook_of(decision.game).strength))
    flow.go(decision, step)
    announce(decision, news)


def _defeat(decision: Decision, _: object = None) -> None:
    _end(decision, "defeat", flow.ending(decision.game, "lost"))


def _appeal(decision: Decision, _: object = None) -> None:
    place_everything(decision)
    decision.emit(Appealed())
    flow.go(decision, "appeal", decision.game[FidlerSettings].pledge_seconds)
    decision.label = APPEAL_GRANTED()


class _WayOn(NamedTuple):
    label: str
    then: Handler


def _after_shortfall(game: Game) -> tuple[_WayOn, _WayOn]:
    """The one that the scenario offers first, and the other."""
    defeat, appeal = _WayOn(tr("Play the defeat"), _defeat), _WayOn(tr("Grant one appeal"), _appeal)
    return (defeat, appeal) if game[FidlerSettings].after_shortfall == "defeat" else (appeal, defeat)


def _set_strength(decision: Decision, strength: int) -> None:
    decision.emit(StrengthSet(strength))
    decision.label = SECRET_NUMBER_CHANGED()


class Fidler(Twist):
    name = NAME
    title = marked("The keeper takes over")
    blurb = marked("The finale: every team gives up one planet to stop the Station, or nobody wins.")
    is_finale = True
    step_after_help = "plea"
    settings = FidlerSettings
    steps = (
        *("wreck", "betrayal", "fortress", "plea", "sizes", "pledge"),
        *("turn-over", "reveal", "shortfall", "appeal", "victory", "defeat"),
    )
    placeholders = ("pledger", "planet", "pledge", "total", "strength", "reveal_next", "after_shortfall")
    suspense = {"reveal": DRUM_ROLL, "shortfall": STRIKE, "victory": STRIKE, "defeat": STRIKE}
    serves = (TEAM, OVERSEER)
    choices = (PLEDGES,)
    sections = (fidler_view,)
    attachments = (
        SIZES.due,
        NEXT_PLEDGE.due,
        SCORE_LINES.by(score_lines),
        LOSES_WEAKEST.by(sat_out),
        OUTLOOK.by(outlook_lines),
        TIE_BREAK.by(sacrifice),
        TIE_REASON.by(lambda *_: BY_PLEDGE),
        GIVEN_UP.by(pledged_planet),
        CHAPTERS.adds(chapter),
        BY_HAND.adds(paper_rules),
    )

    def advance(self, decision: Decision, step: str) -> None:
        match step:
            case "betrayal":
                shut_station(decision)
                flow.go(decision, "fortress")
            case "fortress":
                tell_of_help(decision)
            case "plea":
                place_everything(decision)
                (SIZES.take if needs_sizes(decision.game) else _open_pledges)(decision)
            case "pledge" | "appeal" | "reveal":
                _reveal_or_strike(decision)
            case "shortfall":
                _after_shortfall(decision.game)[0].then(decision, True)
            case "victory" | "defeat":
                flow.end_war(decision, "saved" if step == "victory" else "lost")
            case _:
                super().advance(decision, step)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        yield from super().prompts(game, seat)
        step = step_of(game, NAME) if seat == OVERSEER else ""
        if step == "shortfall":
            other = _after_shortfall(game)[1]
            yield Prompt("fidler.instead", 0, other.label, Confirm(other.label), other.then, place="cue")
        if step and game[Assault].against is None:
            number = Number(0, HIGHEST_STRENGTH)
            text = tr("The pledges must add up to more than this.")
            yield Prompt(
                "fidler.strength", 0, tr("Set the Station’s Strength"), number, _set_strength, text, place="tools"
            )

    def facts(self, game: Game) -> Mapping[str, object]:
        assault = game[Assault]
        known: dict[str, object] = {
            "total": assault.total,
            "strength": "" if assault.against is None else assault.against,
            "reveal_next": tr("Show the next pledge")
            if len(assault.pledges) < len(teams(game))
            else tr("Strike the Station"),
            "after_shortfall": _after_shortfall(game)[0].label,
        }
        if step_of(game, NAME) == NEXT_PLEDGE.step:
            known["pledger"] = team_name(game, _next_pledger(game))
        elif assault.pledges:
            last = assault.pledges[-1]
            known |= {
                "pledger": team_name(game, last.team),
                "planet": planet_name(game, last.planet),
                "pledge": sum(last.strengths),
            }
        return known

    def play(self, prompt: Prompt, view: BotView, dice: Dice) -> Any:
        if not prompt.wanted:
            return None
        assert isinstance(prompt.ask, Choice)
        return prompt.ask.options[-1].id if dice.chance(0.35) else prompt.ask.sample(dice)
