"""Each team's pledge: chosen in secret, shown to the room, and taken off its score."""

from attrs import evolve, frozen

from spacequest.engine.act import Act
from spacequest.engine.asks import Choice, Option
from spacequest.engine.events import Event, event
from spacequest.engine.game import Game
from spacequest.engine.prompts import Prompt
from spacequest.engine.seats import team_of
from spacequest.engine.sections import public
from spacequest.rules.board import holdings, planet_name, team_name, teams
from spacequest.rules.cards import Card
from spacequest.rules.flow import Begun, Floor
from spacequest.rules.scenario import Strengths
from spacequest.rules.scoring import ScoreLine
from spacequest.rules.words import counted

NAME = "fidler"
PLEDGE = "fidler.pledge"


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


@public("fidler")
def fidler_view(game: Game) -> FidlerView | None:
    if NAME not in game[Begun].stages:
        return None
    assault = game[Assault]
    return FidlerView(assault.pledges, assault.total, bool(assault.before_appeal), assault.against)


def sendable(game: Game, team: str) -> list[int]:
    """Weakest first, which is what silence sends. In an appeal: the first pledge, then anything stronger."""
    planets = sorted(holdings(game, team), key=lambda planet: game[Card, planet].total)
    first = next((p.planet for p in game[Assault].before_appeal if p.team == team and p.planet in planets), None)
    if first is None:
        return planets
    return [first, *(planet for planet in planets if game[Card, planet].total > game[Card, first].total)]


def _pledge(act: Act, planet: str) -> None:
    team = team_of(act.seat)
    act.emit(Pledged(team, int(planet)))
    act.label = f"{team_name(act.game, team)} made its pledge"


def pledge_prompt(game: Game, team: str) -> Prompt:
    options = {
        planet: Option(
            str(planet),
            planet_name(game, planet),
            counted(game[Card, planet].total, "sticker"),
            planet=planet,
            amount=game[Card, planet].total,
            confirm=f"Send {planet_name(game, planet)}",
        )
        for planet in sendable(game, team)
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


def _pledge_of(game: Game, team: str) -> Pledge | None:
    return next((pledge for pledge in game[Assault].pledges if pledge.team == team), None)


def sacrifice(game: Game, _: int, team: str) -> int:
    pledge = _pledge_of(game, team)
    return game[Card, pledge.planet].total if pledge and pledge.planet in holdings(game, team) else 0


def score_lines(game: Game, lines: tuple[ScoreLine, ...], team: str) -> tuple[ScoreLine, ...]:
    pledge = _pledge_of(game, team)
    return (
        (*lines, ScoreLine(f"Pledged {planet_name(game, pledge.planet)}", -sacrifice(game, 0, team)))
        if pledge
        else lines
    )
