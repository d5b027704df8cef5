"""The finale: each team pledges a planet to a super card that must beat the Station's secret Strength."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal

from attrs import evolve, frozen

from spacequest.engine.act import Act
from spacequest.engine.asks import Choice, Confirm, Number, Option
from spacequest.engine.dice import Dice
from spacequest.engine.events import Event, event
from spacequest.engine.game import Game
from spacequest.engine.parts import Hook, part
from spacequest.engine.prompts import Prompt
from spacequest.engine.seats import OVERSEER, TEAM, team_of
from spacequest.engine.sections import Sight, public
from spacequest.rules import flow
from spacequest.rules.board import holdings, planet_name, team_name, teams
from spacequest.rules.by_hand import BY_HAND, Ballot, Method
from spacequest.rules.cards import Card
from spacequest.rules.debrief import CHAPTERS, Award, Chapter, Deed
from spacequest.rules.fairness import OUTLOOK
from spacequest.rules.flow import Begun, Floor, Twist, step_of
from spacequest.rules.news import announce
from spacequest.rules.purse import place_everything
from spacequest.rules.scenario import Strengths
from spacequest.rules.scoring import SCORE_LINES, TIE_BREAK, ScoreLine
from spacequest.rules.station import shut_station
from spacequest.rules.words import counted

NAME = "fidler"
PLEDGE = "fidler.pledge"
PLEDGING = ("pledge", "appeal")
HIGHEST_STRENGTH = 9999


@frozen
class FidlerSettings:
    #: The Strength, unless that would leave the room no real choice.
    usual_strength: int
    after_shortfall: Literal["defeat", "appeal"]
    pledge_seconds: int
    fixed_strength: int | None = None


@frozen
class Pledge:
    team: str
    planet: int
    strengths: Strengths


@frozen
class SecretPledge:
    """Keyed by team."""

    planet: int | None = None


@frozen
class Fortress:
    strength: int | None = None


@frozen
class Assault:
    #: Those revealed, in order.
    pledges: tuple[Pledge, ...] = ()
    #: The pledges that fell short, once there is an appeal.
    before_appeal: tuple[Pledge, ...] = ()
    #: The Station's Strength, once the room has seen it.
    against: int | None = None

    @property
    def total(self) -> int:
        return sum(sum(pledge.strengths) for pledge in self.pledges)


@frozen
class FidlerView:
    pledges: tuple[Pledge, ...]
    total: int
    appealed: bool = False
    strength: int | None = None


@frozen
class Outlook:
    """How the finale stands: the sums of each team's weakest and best planets, and the Strength."""

    weakest: int
    best: int
    strength: int
    fixed: bool


#: How much a module takes off the Strength. It never goes below the formula's lower bound.
WEAKENING: Hook[int, None] = Hook()


@event("fidler.strength-set")
class StrengthSet(Event):
    strength: int

    def apply(self, game: Game) -> Game:
        return game.put(Fortress(self.strength))


@event("fidler.pledged")
class Pledged(Event):
    team: str
    planet: int

    def apply(self, game: Game) -> Game:
        return game.put(SecretPledge(self.planet), self.team)


@event("fidler.pledge-shown")
class PledgeShown(Event):
    pledge: Pledge

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Assault], pledges=(*game[Assault].pledges, self.pledge)))

    def reveals(self, team: str) -> bool:
        return team == self.pledge.team


@event("fidler.appealed")
class Appealed(Event):
    def apply(self, game: Game) -> Game:
        for team in teams(game):
            game = game.put(SecretPledge(), team)
        return game.put(Assault(before_appeal=game[Assault].pledges))


@event("fidler.struck")
class Struck(Event):
    #: None when the room learns only that it fell short.
    against: int | None

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Assault], against=self.against))

    def reveals(self, team: str) -> bool:
        return True


def lowest_strength(weakest: int, best: int) -> int:
    return min(best - 1, weakest + 3 * (best - weakest) // 10)


def fair_strength(weakest: int, best: int, usual: int) -> int:
    return min(best - 1, max(lowest_strength(weakest, best), min(usual, weakest + 6 * (best - weakest) // 10)))


def outlook_of(game: Game) -> Outlook:
    totals = [[game[Card, planet].total for planet in holdings(game, team)] for team in teams(game)]
    weakest, best = sum(map(min, totals)), sum(map(max, totals))
    settings, strength = game[FidlerSettings], game[Fortress].strength
    if strength is not None:
        return Outlook(weakest, best, strength, fixed=True)
    full = settings.fixed_strength
    if full is None:
        full = fair_strength(weakest, best, settings.usual_strength)
    floor = min(full, lowest_strength(weakest, best))
    return Outlook(weakest, best, max(floor, full - WEAKENING(game, 0, None)), fixed=False)


def _outlook_lines(game: Game, lines: tuple[str, ...], _: None) -> tuple[str, ...]:
    outlook = outlook_of(game)
    return (
        *lines,
        f"The teams’ weakest planets add up to {outlook.weakest}, and their best to {outlook.best}.",
        f"The Station’s Strength {'is' if outlook.fixed else 'would be'} {outlook.strength}.",
    )


@public("fidler")
def fidler_view(game: Game) -> FidlerView | None:
    if NAME not in game[Begun].stages:
        return None
    assault = game[Assault]
    return FidlerView(assault.pledges, assault.total, bool(assault.before_appeal), assault.against)


def _sendable(game: Game, team: str) -> list[int]:
    """Weakest first, which is what silence sends. In an appeal: the first pledge, then anything stronger."""
    planets = sorted(holdings(game, team), key=lambda planet: game[Card, planet].total)
    first = next((p.planet for p in game[Assault].before_appeal if p.team == team and p.planet in planets), None)
    if first is None:
        return planets
    return [first, *(planet for planet in planets if game[Card, planet].total > game[Card, first].total)]


def _open_pledges(act: Act) -> None:
    place_everything(act)
    act.emit(StrengthSet(outlook_of(act.game).strength))
    flow.go(act, "pledge", act.game[FidlerSettings].pledge_seconds)


def _pledge(act: Act, planet: str) -> None:
    team = team_of(act.seat)
    act.emit(Pledged(team, int(planet)))
    act.label = f"{team_name(act.game, team)} made its pledge"


def _reveal_or_strike(act: Act) -> None:
    game = act.game
    assault = game[Assault]
    if len(assault.pledges) < len(teams(game)):
        team = teams(game)[len(assault.pledges)]
        sendable, chosen = _sendable(game, team), game[SecretPledge, team].planet
        planet = chosen if chosen is not None and chosen in sendable else sendable[0]
        act.emit(PledgeShown(Pledge(team, planet, game[Card, planet].strengths)))
        flow.go(act, "reveal")
        act.label = f"{team_name(game, team)}’s pledge was shown"
    elif assault.total > outlook_of(game).strength:
        _end(act, "victory", "The Station has fallen. Earth is saved.")
    elif assault.before_appeal:
        _defeat(act)
    else:
        act.emit(Struck(None))
        flow.go(act, "shortfall")


def _end(act: Act, step: str, news: str) -> None:
    act.emit(Struck(outlook_of(act.game).strength))
    flow.go(act, step)
    announce(act, news)


def _defeat(act: Act, _: object = None) -> None:
    _end(act, "defeat", "The Station stands. Earth is lost.")


def _appeal(act: Act, _: object = None) -> None:
    act.emit(Appealed())
    flow.go(act, "appeal", act.game[FidlerSettings].pledge_seconds)
    act.label = "An appeal was granted"


def _set_strength(act: Act, strength: int) -> None:
    act.emit(StrengthSet(strength))
    act.label = "A secret number was changed"


def _pledge_of(game: Game, team: str) -> Pledge | None:
    return next((pledge for pledge in game[Assault].pledges if pledge.team == team), None)


def _sacrifice(game: Game, _: int, team: str) -> int:
    pledge = _pledge_of(game, team)
    return game[Card, pledge.planet].total if pledge and pledge.planet in holdings(game, team) else 0


def _score_lines(game: Game, lines: tuple[ScoreLine, ...], team: str) -> tuple[ScoreLine, ...]:
    pledge = _pledge_of(game, team)
    return (
        (*lines, ScoreLine(f"Pledged {planet_name(game, pledge.planet)}", -_sacrifice(game, 0, team)))
        if pledge
        else lines
    )


def _chapter(game: Game, chapters: tuple[Chapter, ...], _: None) -> tuple[Chapter, ...]:
    assault = game[Assault]
    if assault.against is None:
        return chapters
    deeds, awards = [], []
    most = max(sum(pledge.strengths) for pledge in assault.pledges)
    for pledge in assault.pledges:
        held, sent = holdings(game, pledge.team), sum(pledge.strengths)
        name, best = planet_name(game, pledge.planet), max(game[Card, planet].total for planet in held)
        how = "its only planet" if len(held) == 1 else "its best" if sent >= best else f"its best had {best}"
        deeds.append(
            Deed(
                f"{team_name(game, pledge.team)} pledged {name}: {counted(sent, 'sticker')} ({how}).", pledge.team, sent
            )
        )
        if len(held) == 1:
            awards.append(Award(pledge.team, "The Great Sacrifice", f"Gave up {name}, their only planet.", 100))
        elif sent == most:
            awards.append(Award(pledge.team, "Defenders of Earth", f"Made the biggest pledge: {sent} stickers.", 80))
    deeds.append(Deed(f"Together that made {assault.total}, against a Strength of {assault.against}."))
    if assault.total > assault.against:
        question = f"You won by {assault.total - assault.against}. Who paid for that, and who took the prize?"
    else:
        question = f"You needed {assault.against + 1 - assault.total} more. What stopped you from sending it?"
    questions = (question, "After fighting all evening, what made you trust another team’s promise, or doubt it?")
    return (*chapters, Chapter("What each team pledged", tuple(deeds), questions, tuple(awards)))


def _method(game: Game, methods: tuple[Method, ...], _: None) -> tuple[Method, ...]:
    settings, outlook = game[FidlerSettings], outlook_of(game)
    strength = (
        f"The Station’s secret Strength is {settings.fixed_strength}."
        if settings.fixed_strength is not None
        else "Before the pledges, fix the Station’s secret Strength. Add up every team’s weakest planet (W) and every "
        f"team’s best (B). It is {settings.usual_strength}, but keep it between three tenths and six tenths of the way "
        "from W to B, rounded down, and below B."
    )
    rules = (
        strength,
        "Each team pledges one planet in secret; silence sends its weakest. Show them one at a time, adding up the "
        "stickers. The Station falls only to a total greater than its Strength.",
        "A pledged planet does not score. Equal scores go to the larger pledge, then to more planets.",
    )
    standing = [f"Strength {outlook.strength}{'' if outlook.fixed else ' as the cards stand'}."]
    standing += [
        f"{team_name(game, team)} has pledged {planet_name(game, planet)}."
        for team in teams(game)
        if (planet := game[SecretPledge, team].planet) is not None
    ]
    kit = ("A small prize for every team that does not win the big one",)
    ballot = Ballot("Which planet will you send?", ("Planet", "Stickers on it"), copies=2)
    return (*methods, Method(NAME, rules, kit, (ballot,), standing=tuple(standing)))


@part
class Fidler(Twist):
    name = NAME
    title = "Fidler takes over"
    blurb = "The finale: every team gives up one planet to stop the Station, or nobody wins."
    order = 80
    is_finale = True
    settings = FidlerSettings
    steps = ("wreck", "betrayal", "fortress", "plea", "pledge", "reveal", "shortfall", "appeal", "victory", "defeat")
    placeholders = ("pledger", "planet", "pledge", "total", "strength", "reveal_next", "after_shortfall")
    serves = (TEAM, OVERSEER)
    sections = (fidler_view,)
    attachments = (
        SCORE_LINES.by(_score_lines),
        OUTLOOK.by(_outlook_lines),
        TIE_BREAK.by(_sacrifice),
        CHAPTERS.by(_chapter),
        BY_HAND.by(_method),
    )

    def advance(self, act: Act, step: str) -> None:
        match step:
            case "betrayal":
                shut_station(act)
                flow.go(act, "fortress")
            case "plea":
                _open_pledges(act)
            case "pledge" | "appeal" | "reveal":
                _reveal_or_strike(act)
            case "shortfall":
                (_defeat if act.game[FidlerSettings].after_shortfall == "defeat" else _appeal)(act)
            case "victory" | "defeat":
                flow.end_war(act, "saved" if step == "victory" else "lost")
            case _:
                super().advance(act, step)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        step, team = step_of(game, NAME), team_of(seat)
        if team:
            if step in PLEDGING:
                yield self._pledge_prompt(game, team)
            return
        if step == "shortfall":
            other, then = (
                ("Grant one appeal", _appeal)
                if game[FidlerSettings].after_shortfall == "defeat"
                else ("Play the defeat", _defeat)
            )
            yield Prompt("fidler.instead", 0, other, Confirm(other), then, place="cue")
        if step and game[Assault].against is None:
            number = Number(0, HIGHEST_STRENGTH)
            text = "The pledges must add up to more than this."
            yield Prompt("fidler.strength", 0, "Set the Station’s Strength", number, _set_strength, text, place="tools")

    def _pledge_prompt(self, game: Game, team: str) -> Prompt:
        options = {
            planet: Option(
                str(planet),
                planet_name(game, planet),
                counted(game[Card, planet].total, "sticker"),
                planet=planet,
                amount=game[Card, planet].total,
                confirm=f"Send {planet_name(game, planet)}",
            )
            for planet in _sendable(game, team)
        }
        chosen = next((option for planet, option in options.items() if planet == game[SecretPledge, team].planet), None)
        return Prompt(
            PLEDGE,
            game[Floor].count,
            "Which planet will you send?",
            Choice(tuple(options.values())),
            _pledge,
            "Its stickers fight the Station, and will not count in your score.",
            wanted=not chosen,
            given=chosen.confirm if chosen else "",
            chosen=chosen.id if chosen else "",
        )

    def waiting(self, game: Game) -> tuple[str, ...]:
        pledging = teams(game) if game[Floor].step in PLEDGING else ()
        return tuple(team for team in pledging if game[SecretPledge, team].planet is None)

    def facts(self, game: Game) -> Mapping[str, object]:
        assault = game[Assault]
        known: dict[str, object] = {
            "total": assault.total,
            "strength": "" if assault.against is None else assault.against,
            "reveal_next": "Show the next pledge" if len(assault.pledges) < len(teams(game)) else "Strike the Station",
            "after_shortfall": "Play the defeat"
            if game[FidlerSettings].after_shortfall == "defeat"
            else "Grant one appeal",
        }
        if assault.pledges:
            last = assault.pledges[-1]
            known |= {
                "pledger": team_name(game, last.team),
                "planet": planet_name(game, last.planet),
                "pledge": sum(last.strengths),
            }
        return known

    def play(self, prompt: Prompt, sight: Sight, dice: Dice) -> Any:
        if not prompt.wanted:
            return None
        assert isinstance(prompt.ask, Choice)
        return prompt.ask.options[-1].id if dice.chance(0.35) else prompt.ask.sample(dice)
