"""The final scores, revealed from last to first."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from attrs import evolve, field, frozen

from spacequest.engine import (
    Decision,
    Event,
    Game,
    Hook,
    Phrase,
    RevealsAll,
    event,
    listed,
    marked,
    public,
    tr,
)
from spacequest.engine.events import INCIDENTAL
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.cards.planets import Card, wealth
from spacequest.rules.cards.readings import Figure, Numbers, Reading, likely_total
from spacequest.rules.map.board import GIVEN_UP, holdings
from spacequest.stages import flow
from spacequest.stages.flow import DRUM_ROLL, SCORING, Outcome, Stage, War
from spacequest.stages.teams import empires, team_name

STICKERS_HELD = Phrase("scoring.stickers-held", "Stickers on {count} planet", "Stickers on {count} planets")
PLACE_SHOWN = Phrase("scoring.place-shown", "Place {place} was announced")


@frozen
class ScoreLine:
    label: str = field(metadata=INCIDENTAL)
    amount: int
    #: A loss to be proud of, which the scoreboard makes much of.
    honoured: bool = field(default=False, metadata=INCIDENTAL)


@frozen
class Standing:
    team: str
    #: 1 is the winner. Teams that nothing separates share a place.
    place: int
    score: int
    lines: tuple[ScoreLine, ...]
    #: Why it is ahead of the next team with the same score.
    tie_break: str = field(default="", metadata=INCIDENTAL)


class Rank(NamedTuple):
    score: int
    tie_break: int
    planets: int


#: The arithmetic of a team's score.
SCORE_LINES: Hook[tuple[ScoreLine, ...], str] = Hook()
#: Settles equal scores, before the number of planets does. Higher wins.
TIE_BREAK: Hook[int, str] = Hook()
#: How a tie that `TIE_BREAK` settled is explained, with the two teams' figures as `ours` and `theirs`.
TIE_REASON: Hook[Phrase, None] = Hook()
#: Whether a team's weakest planet is left out of its score. On screen cards, its own `SCORE_LINES` take it off.
LOSES_WEAKEST: Hook[bool, str] = Hook()

BY_TIE_BREAK = Phrase("scoring.by-tie-break", "Wins the tie, {ours} to {theirs}")
BY_PLANETS = Phrase("scoring.by-planets", "Wins the tie: more planets on the map, {ours} to {theirs}")


@frozen
class Scores:
    #: Last place first.
    standings: tuple[Standing, ...] = ()
    shown: int = 0
    finished: bool = False


@frozen
class ResultView:
    outcome: Outcome
    #: Those revealed so far, last place first.
    standings: tuple[Standing, ...]
    finished: bool


@frozen
class Tally:
    """The final count of paper cards: by team, the stickers on the planets that it has kept."""

    stickers: dict[str, int] = field(factory=dict)


@event("scoring.tallied")
class Tallied(Event):
    stickers: dict[str, int]

    def apply(self, game: Game) -> Game:
        return game.put(Tally(self.stickers))


@event("scoring.counted")
class Counted(Event):
    standings: tuple[Standing, ...]

    def apply(self, game: Game) -> Game:
        return game.put(Scores(self.standings))


@event("scoring.shown")
class Shown(RevealsAll):
    count: int

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Scores], shown=self.count))


@event("game.finished")
class Finished(Event):
    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Scores], finished=True))


def _counted_planets(game: Game, team: str) -> tuple[int, ...]:
    gone = GIVEN_UP(game, (), team)
    return tuple(planet for planet in holdings(game, team) if planet not in gone)


def _cards_to_count(game: Game, team: str) -> int:
    return len(_counted_planets(game, team)) - LOSES_WEAKEST(game, False, team)


def score_lines(game: Game, team: str) -> tuple[ScoreLine, ...]:
    if on_paper(game):
        held = ScoreLine(STICKERS_HELD(count=_cards_to_count(game, team)), game[Tally].stickers.get(team, 0))
    else:
        held = ScoreLine(STICKERS_HELD(count=len(holdings(game, team))), wealth(game, team))
    return SCORE_LINES(game, (held,), team)


def _tie_break(game: Game, ours: Rank, ranks: Iterable[Rank]) -> str:
    theirs = max((rank for rank in ranks if rank.score == ours.score and rank < ours), default=None)
    if not theirs:
        return ""
    if ours.tie_break > theirs.tie_break:
        return TIE_REASON(game, BY_TIE_BREAK, None)(ours=ours.tie_break, theirs=theirs.tie_break)
    return BY_PLANETS(ours=ours.planets, theirs=theirs.planets)


def standings(game: Game) -> tuple[Standing, ...]:
    """As the game stands, last place first. On paper cards no sticker is known until the final count."""
    lines = {team: score_lines(game, team) for team in empires(game)}
    rank = {
        team: Rank(sum(line.amount for line in lines[team]), TIE_BREAK(game, 0, team), len(holdings(game, team)))
        for team in lines
    }
    return tuple(
        Standing(
            team,
            1 + sum(other > rank[team] for other in rank.values()),
            rank[team].score,
            lines[team],
            _tie_break(game, rank[team], rank.values()),
        )
        for team in sorted(lines, key=rank.__getitem__)
    )


@public("result")
def result_view(game: Game) -> ResultView | None:
    outcome, scores = game[War].outcome, game[Scores]
    return ResultView(outcome, scores.standings[: scores.shown], scores.finished) if outcome else None


def _to_count(game: Game) -> tuple[Figure, ...]:
    def figure(team: str) -> Figure:
        cards = _cards_to_count(game, team)
        name = team_name(game, team)
        if LOSES_WEAKEST(game, False, team):
            title = tr(
                "{team}: {count} card, leaving out the weakest",
                "{team}: {count} cards, leaving out the weakest",
                team=name,
                count=cards,
            )
        else:
            title = tr("{team}: {count} card", "{team}: {count} cards", team=name, count=cards)
        return Figure(title, likely_total(game, cards))

    return tuple(map(figure, empires(game)))


def _on_kept_cards(game: Game) -> Numbers:
    def kept(team: str) -> int:
        totals = sorted((game[Card, planet].total for planet in _counted_planets(game, team)), reverse=True)
        return sum(totals[: _cards_to_count(game, team)])

    return tuple(map(kept, empires(game)))


def _count(decision: Decision, stickers: Numbers) -> None:
    if on_paper(decision.game):
        decision.emit(Tallied(dict(zip(empires(decision.game), stickers, strict=True))))
    decision.emit(Counted(standings(decision.game)))
    flow.go(decision, "count")


FINAL_COUNT = Reading(
    SCORING, "tally", marked("How many stickers has each team left?"), _to_count, _count, _on_kept_cards
)


def _ordinal(place: int) -> str:
    return (
        tr("first", meaning="In … place"),
        tr("second", meaning="In … place"),
        tr("third", meaning="In … place"),
        tr("fourth", meaning="In … place"),
        tr("fifth", meaning="In … place"),
        tr("sixth", meaning="In … place"),
        tr("seventh", meaning="In … place"),
        tr("eighth", meaning="In … place"),
    )[place - 1]


class Scoring(Stage):
    name = SCORING
    steps = ("tally", "count", "place", "winner", "no-winner")
    placeholders = ("teams", "place", "score")
    suspense = dict.fromkeys(("place", "winner", "no-winner"), DRUM_ROLL)
    sections = (result_view,)
    attachments = (FINAL_COUNT.due,)

    def begin(self, decision: Decision) -> None:
        FINAL_COUNT.take(decision)

    def advance(self, decision: Decision, step: str) -> None:
        scores = decision.game[Scores]
        if scores.finished:
            return
        place = scores.standings[scores.shown].place
        decision.emit(Shown(sum(standing.place >= place for standing in scores.standings)))
        decision.label = PLACE_SHOWN(place=place)
        if place > 1:
            flow.go(decision, "place")
        else:
            flow.go(decision, "no-winner" if decision.game[War].outcome == "lost" else "winner")
            decision.emit(Finished())

    def facts(self, game: Game) -> Mapping[str, object]:
        scores = game[Scores]
        if not scores.shown:
            return {}
        latest = scores.standings[scores.shown - 1]
        sharing = (team_name(game, standing.team) for standing in scores.standings if standing.place == latest.place)
        return {"teams": listed(sharing), "place": _ordinal(latest.place), "score": latest.score}
