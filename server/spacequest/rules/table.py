"""The seats at every game, and the map and cards as they see them."""

from collections.abc import Iterator

from attrs import frozen

from spacequest.engine import Game, Part, derived, private, public, tr
from spacequest.engine.seats import COORDINATOR, MAP, OVERSEER, STATION, TEAM, Seat, team_of, team_seat
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.cards.planets import Card, locked_planets, wealth
from spacequest.rules.cards.purse import Purse
from spacequest.rules.map.board import Atlas, Board, holdings
from spacequest.settings import Character, Emblem, Look, Rules, Scenario, Strengths
from spacequest.stages.teams import Attendance, Teams, empires, team_name


@frozen
class TeamInfo:
    id: str
    name: str
    colour: str
    emblem: Emblem
    leader: str
    resting: bool = False
    #: The team that it has merged into.
    joined: str = ""


@frozen
class PlanetInfo:
    name: str
    home: str
    port: bool


@frozen
class Costume:
    look: Look
    skin: str
    photo: str


@frozen
class Staging:
    hero: Costume
    keeper: Costume
    backdrop: str
    centrepiece: str


@frozen
class Setting:
    money: str
    strengths: tuple[str, ...]
    teams: tuple[TeamInfo, ...]
    planets: tuple[PlanetInfo, ...]
    solo: bool
    #: The cards are on paper.
    paper: bool
    title: str


@frozen
class BoardView:
    owners: tuple[str, ...]
    accelerator: bool


@frozen
class HeldCard:
    planet: int
    strengths: Strengths
    #: Where it stands, in a few words.
    position: str
    locked: bool = False


@frozen
class Hand:
    cards: tuple[HeldCard, ...]
    total: int
    unplaced: int


@frozen
class Fortune:
    team: str
    planets: int
    total: int
    unplaced: int


@public("setting")
def setting(game: Game) -> Setting:
    atlas, scenario, here = game[Atlas], game[Scenario], game[Attendance]
    return Setting(
        scenario.names["money"],
        game[Rules].strengths,
        tuple(
            TeamInfo(t.id, t.name, t.colour, t.emblem, t.leader, t.id in here.resting, here.merged.get(t.id, ""))
            for t in game[Teams].by_id.values()
        ),
        tuple(PlanetInfo(name, atlas.homes[planet], planet in atlas.ports) for planet, name in enumerate(atlas.names)),
        bool(scenario.solo),
        on_paper(game),
        scenario.scenery.title,
    )


def _costume(who: Character, as_he: Look, as_she: Look) -> Costume:
    return Costume(
        who.look or (as_he if who.pronoun == "he" else as_she if who.pronoun == "she" else "curly"), who.skin, who.photo
    )


@public("staging")
def staging(game: Game) -> Staging:
    cast, scenery = game[Scenario].cast, game[Scenario].scenery
    hero, keeper = _costume(cast.hero, "spiky", "long-hair"), _costume(cast.keeper, "bearded", "bun")
    return Staging(hero, keeper, scenery.backdrop, scenery.centrepiece)


@public("board")
def board_view(game: Game) -> BoardView:
    return BoardView(game[Board].owners, game[Board].accelerator)


@derived
def _position(game: Game, planet: int) -> str:
    atlas, board = game[Atlas], game[Board]
    if planet in atlas.ports and board.accelerator:
        return tr("Accelerator port")
    rivals = dict.fromkeys(board.owners[other] for other in atlas.beside(planet))
    rivals.pop(board.owners[planet], None)
    names = [team_name(game, team) for team in rivals]
    return (
        tr("Borders {teams}", meaning="this planet is next to theirs", teams=names) if names else tr("Behind the lines")
    )


@private("hand", TEAM)
def hand(game: Game, seat: str) -> Hand:
    if on_paper(game):
        return Hand((), 0, 0)
    team = team_of(seat)
    locked = locked_planets(game, team)
    cards = tuple(
        HeldCard(planet, game[Card, planet].strengths, _position(game, planet), planet in locked)
        for planet in holdings(game, team)
    )
    return Hand(cards, wealth(game, team), game[Purse, team].total)


@private("every_card", OVERSEER)
def every_card(game: Game, seat: str) -> tuple[Strengths, ...] | None:
    if on_paper(game):
        return None
    return tuple(game[Card, planet].strengths for planet in range(len(game[Atlas].names)))


@derived
def _fortune(game: Game, team: str) -> Fortune:
    return Fortune(team, len(holdings(game, team)), wealth(game, team), game[Purse, team].total)


@private("fortunes", OVERSEER)
def fortunes(game: Game, seat: str) -> tuple[Fortune, ...] | None:
    return None if on_paper(game) else tuple(_fortune(game, team) for team in empires(game))


class Table(Part):
    name = "table"
    conditions = {"ports-open": lambda game: game[Board].accelerator}
    sections = (setting, staging, board_view, hand, every_card, fortunes)

    def seats(self, game: Game) -> Iterator[Seat]:
        yield Seat(OVERSEER, tr("Overseer"), "overseer")
        yield Seat(COORDINATOR, tr("Map coordinator"), "coordinator")
        yield Seat(STATION, tr("Station"), "station")
        yield Seat(MAP, tr("Projected map"), "map")
        for team in empires(game):
            absorbed = tuple(team_seat(gone) for gone, into in game[Attendance].merged.items() if into == team)
            yield Seat(team_seat(team), team_name(game, team), "team", team, absorbed=absorbed)
