"""Each team's pledge: chosen in secret, shown to the room, and taken off its score."""

from attrs import evolve, frozen

from spacequest.engine import Event, Game, Phrase, RevealsAll, event, marked, public, tr
from spacequest.engine.asks import Choice, Option
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.cards.planets import Card
from spacequest.rules.map.board import holdings, planet_name
from spacequest.rules.scoring import ScoreLine
from spacequest.rules.secret_choice import Question, SecretChoice
from spacequest.rules.telling.by_hand import Ballot
from spacequest.settings import Strengths
from spacequest.stages.flow import Begun
from spacequest.stages.teams import teams
from spacequest.twists.fidler.strength import FidlerSettings

NAME = "fidler"
PLEDGE = "fidler.pledge"
WHICH_PLANET = marked("Which planet will you send?")

PLEDGED = Phrase("fidler.pledged-planet", "Pledged {planet}")
GAVE_EVERYTHING = Phrase("fidler.gave-everything", "Gave everything: {planet}, their only planet")
SAT_OUT = Phrase("fidler.sat-out", "Sat out the finale, so gave up {planet}")


@frozen
class Pledge:
    team: str
    planet: int
    #: From a paper card, only its total.
    strengths: Strengths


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
    escapes: bool = False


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
        return game.put(Assault(before_appeal=game[Assault].pledges))


@event("fidler.struck")
class Struck(RevealsAll):
    #: None when the room learns only that it fell short.
    against: int | None

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Assault], against=self.against))


@public("fidler")
def fidler_view(game: Game) -> FidlerView | None:
    if NAME not in game[Begun].stages:
        return None
    assault, escapes = game[Assault], game[FidlerSettings].escapes
    return FidlerView(assault.pledges, assault.total, bool(assault.before_appeal), assault.against, escapes)


def _which_planet(game: Game, team: str) -> Question[int] | None:
    """Weakest first, which is what silence sends. In an appeal: the first pledge, then anything stronger."""
    if on_paper(game):
        # The pledge is the card itself, handed in face down.
        return None
    totals = {planet: game[Card, planet].total for planet in holdings(game, team)}
    planets, text = (
        sorted(totals, key=totals.__getitem__),
        tr("Its stickers fight the Station, and will not count in your score."),
    )
    before = next((pledge for pledge in game[Assault].before_appeal if pledge.team == team), None)
    sent = before.planet if before else None
    if before:
        text = tr(
            "Last time you sent {planet}, with {count} sticker.",
            "Last time you sent {planet}, with {count} stickers.",
            planet=planet_name(game, before.planet),
            count=sum(before.strengths),
        )
        if before.planet in totals:
            planets = [before.planet, *(planet for planet in planets if totals[planet] > totals[before.planet])]
    options = tuple(
        Option(
            str(planet),
            planet_name(game, planet),
            tr("Sent last time") if planet == sent else tr("{count} sticker", "{count} stickers", count=totals[planet]),
            planet=planet,
            amount=totals[planet],
            confirm=tr("Send {planet}", planet=planet_name(game, planet)),
        )
        for planet in planets
    )
    given = PLEDGES.given(game, team)
    spoiled = (
        ""
        if given is None or given in planets
        else tr("You can no longer send {planet}. Choose again.", planet=planet_name(game, given))
    )
    # Every planet, in the map's order: which are on offer, and in what order, would tell staff how strong each is.
    slip = Choice(tuple(Option(str(planet), planet_name(game, planet), planet=planet) for planet in sorted(totals)))
    return Question(tr(WHICH_PLANET), Choice(options), planets[0], text, keep=int, spoiled=spoiled, slip=slip)


PLEDGES: SecretChoice[int] = SecretChoice(
    PLEDGE,
    int,
    ("pledge", "appeal"),
    _which_planet,
    ballot=lambda game: (
        None if on_paper(game) else Ballot(tr(WHICH_PLANET), (tr("Planet"), tr("Stickers on it")), copies=2)
    ),
    label=Phrase("fidler.pledged", "{team} made their pledge"),
    saved_as=("fidler.pledged", "planet"),
)


def _pledge_of(game: Game, team: str) -> Pledge | None:
    return next((pledge for pledge in game[Assault].pledges if pledge.team == team), None)


def pledged_planet(game: Game, gone: tuple[int, ...], team: str) -> tuple[int, ...]:
    pledge = _pledge_of(game, team)
    return (*gone, pledge.planet) if pledge else gone


def sacrifice(game: Game, _: int, team: str) -> int:
    pledge = _pledge_of(game, team)
    if not pledge or pledge.planet not in holdings(game, team):
        return 0
    return sum(game[Card, pledge.planet].strengths or pledge.strengths)


def sat_out(game: Game, _: bool, team: str) -> bool:
    """Such a team gives up its weakest planet, or the way to win would be to miss the finale."""
    return bool(game[Assault].pledges) and team not in teams(game)


def score_lines(game: Game, lines: tuple[ScoreLine, ...], team: str) -> tuple[ScoreLine, ...]:
    pledge = _pledge_of(game, team)
    if on_paper(game):
        # The final count leaves out the cards that were given up.
        return lines
    if sat_out(game, False, team):
        weakest = min(holdings(game, team), key=lambda planet: game[Card, planet].total)
        return (*lines, ScoreLine(SAT_OUT(planet=planet_name(game, weakest)), -game[Card, weakest].total))
    if not pledge:
        return lines
    everything = holdings(game, team) == (pledge.planet,)
    words = (GAVE_EVERYTHING if everything else PLEDGED)(planet=planet_name(game, pledge.planet))
    return (*lines, ScoreLine(words, -sacrifice(game, 0, team), honoured=everything))
