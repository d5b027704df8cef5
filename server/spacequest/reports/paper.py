"""The printed sheets. Only those whose names begin with "secret" may spoil anything."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import ceil

from attrs import frozen

from spacequest.engine import Game, marked, tr
from spacequest.engine.seats import OVERSEER, Seat
from spacequest.files import PAGES
from spacequest.hall.jobs import JOBS, Job, jobs
from spacequest.hall.sittings import by_planets
from spacequest.reports import script, wall_map
from spacequest.reports.pages import render, source_hash
from spacequest.reports.situation import situation
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.cards.planets import Card
from spacequest.rules.cards.purse import Purse
from spacequest.rules.map.board import Atlas, Board, holdings
from spacequest.rules.scoring import standings
from spacequest.rules.setup import DealingSheet
from spacequest.settings import Scenario
from spacequest.stages.cues import line
from spacequest.stages.flow import CurrentStep, RunningOrder, Turn
from spacequest.stages.teams import Teams, empires


@frozen
class Sheet:
    #: Of its template and its file.
    name: str
    title: str
    purpose: str
    #: Only a running game has it.
    live: bool = False
    #: Only a game on paper cards has it.
    paper: bool = False

    @property
    def secret(self) -> bool:
        return self.name.startswith("secret")

    def info(self, print_only: bool = False) -> "SheetInfo":
        return SheetInfo(self.name, tr(self.title), tr(self.purpose), self.secret, print_only)


@frozen
class SheetInfo:
    name: str
    title: str
    purpose: str
    secret: bool
    #: It names children, so the console offers no file that Erase could not reach.
    print_only: bool = False


SHEETS = {
    sheet.name: sheet
    for sheet in (
        Sheet(
            "secret-state", marked("Where the game stands"), marked("Enough to carry on without the laptop."), live=True
        ),
        Sheet("secret-script", marked("The overseer’s script"), marked("The running order, the props and every line.")),
        Sheet(
            "secret-ballots",
            marked("Secret ballots"),
            marked("Slips for later in the story. Keep them hidden until then."),
        ),
        Sheet(
            "secret-dealing",
            marked("Dealing sheet"),
            marked("The stickers to put on each card beforehand."),
            paper=True,
        ),
        Sheet(
            "seat-cards",
            marked("Seat cards"),
            marked("A code to scan for each team, the Station and the map."),
            live=True,
        ),
        Sheet(
            "standings",
            marked("Who holds the galaxy"),
            marked("A poster of the planets held, for between sittings."),
            live=True,
        ),
        Sheet("planet-cards", marked("Planet cards"), marked("A page for each team, with room for real stickers.")),
        Sheet("map", marked("The map"), marked("For the wall. Pin a flag on each planet that falls.")),
        Sheet("leaders-manual", marked("Leaders’ manual"), marked("The rules on one page. Print one for each team.")),
        Sheet("ballots", marked("Order slips"), marked("For a team with no tablet to give its orders in secret.")),
        Sheet("rota", marked("Rota of jobs"), marked("A page for each team: a job for every child, in every turn.")),
        Sheet("price-list", marked("Price list"), marked("For the Station’s table.")),
        Sheet("kit-list", marked("Kit list"), marked("What to collect before the evening.")),
    )
}


def sheets_for(game: Game) -> dict[str, Sheet]:
    return {name: sheet for name, sheet in SHEETS.items() if on_paper(game) or not sheet.paper}


@frozen
class SeatCard:
    seat: Seat
    link: str
    qr_size: int
    qr_path: str


@cache
def _stylesheet() -> str:
    own = files(__package__) / "templates" / "paper.css"
    return (PAGES / "fonts.css").read_text("utf-8") + own.read_text("utf-8")


def policy() -> str:
    """Allows the one stylesheet and its fonts, and no script."""
    return f"default-src 'none'; style-src {source_hash(_stylesheet())}; font-src data:; img-src data:"


def _rota(game: Game, crew: Sequence[str] | None) -> list[tuple[Job, ...]]:
    """Once round the crew, so that it does not tell how many turns there are. Without names, children get numbers."""
    crew = crew or [
        tr("No. {number}", number=n + 1) for n in range(ceil(game[Scenario].hall.children / len(empires(game))))
    ]
    return [jobs(crew, turn + 1) for turn in range(len(crew))]


def print_sheet(
    sheet: Sheet,
    game: Game,
    now: int = 0,
    seat_cards: tuple[SeatCard, ...] = (),
    rehearsal: bool = False,
    crews: Mapping[str, Sequence[str]] | None = None,
    **more: object,
) -> bytes:
    scenario, atlas, sections = game[Scenario], game[Atlas], script.sections(game)
    modules = (name for name in scenario.modules if sections[name].part.on_show(game))
    values: dict[str, object] = {
        "rules": scenario.rules,
        "market": scenario.station,
        "game": scenario.scenery.title,
        "money": scenario.names["money"],
        "atlas": atlas,
        "team_by_id": game[Teams].by_id,
        "teams": [game[Teams].by_id[team] for team in empires(game)],
        "jobs": {tr(title): tr(does) for title, does in JOBS.items()},
        "crews": crews or {},
        "rotas": {team: _rota(game, (crews or {}).get(team)) for team in empires(game)},
        "board": game[Board],
        "by_planets": by_planets(game),
        "cards": [game[Card, planet] for planet in range(len(atlas.names))],
        "paper": on_paper(game),
        "holdings": {team: holdings(game, team) for team in game[Teams].by_id},
        "unplaced": {team: game[Purse, team].total for team in game[Teams].by_id},
        "spots": wall_map.spots(atlas),
        "radii": (wall_map.RING, wall_map.ACCELERATOR),
        "keeper": scenario.keeper,
        "seat_cards": seat_cards,
        "rehearsal": rehearsal,
        "announced": [sections[name] for name in dict.fromkeys((scenario.rules.combat, *modules)) if name in sections],
    }
    # A public sheet is not given the plot, so it cannot print it.
    if sheet.secret:
        values |= {
            "scenario": scenario,
            "dealt": game[DealingSheet].cards,
            "sections": sections,
            "order": script.running_order(game),
            "plan": game[RunningOrder].turns,
            "turn": game[Turn].number,
            "stage": game[CurrentStep].stage,
            "line": line.of(game, OVERSEER),
            "situation": list(situation(game, now)),
            "standings": {standing.team: standing for standing in standings(game)},
        }
    return render(f"{sheet.name}.html", sheet=sheet, style=_stylesheet(), policy=policy(), **values, **more).encode()
