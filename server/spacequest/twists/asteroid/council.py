"""Who is at the table, the votes and dice so far, and what the room sees of them."""

from collections import Counter
from math import ceil

from attrs import evolve, field, frozen

from spacequest.engine import (
    Event,
    Game,
    Phrase,
    RevealsChance,
    event,
    marked,
    public,
    tr,
)
from spacequest.engine.asks import Choice, Option
from spacequest.rules.secret_choice import Question, SecretChoice
from spacequest.rules.telling.by_hand import Ballot
from spacequest.stages.flow import CurrentStep, step_of
from spacequest.stages.teams import team_name, teams

NAME = "asteroid"
WHO_GOES = marked("Who should be thrown off?")
ROLLING = ("tie", "rolled")


@frozen
class AsteroidSettings:
    #: Stickers for each team that mines it.
    reward: int
    #: The share of the teams that may mine it, rounded up.
    share: float = field(metadata={"range": (0.1, 1)})
    talk_seconds: int
    vote_seconds: int


@frozen
class Vote:
    voter: str
    #: "" abstains.
    against: str


@frozen
class Roll:
    team: str
    face: int


@frozen
class Council:
    """What the room knows."""

    table: tuple[str, ...] = ()
    out: tuple[str, ...] = ()
    #: Every ballot's votes as revealed, the present one last.
    ballots: tuple[tuple[Vote, ...], ...] = ()
    #: This is the second ballot for the same place, so most votes is enough.
    runoff: bool = False
    #: The dice thrown for a tie, by the number of its ballot.
    rolls: dict[int, tuple[Roll, ...]] = field(factory=dict)


@frozen
class AsteroidView:
    table: tuple[str, ...]
    out: tuple[str, ...]
    places: int
    votes: tuple[Vote, ...]
    tied: tuple[str, ...] = ()
    rolls: tuple[Roll, ...] = ()
    reward: int | None = None


@event("asteroid.sighted")
class Sighted(Event):
    table: tuple[str, ...]

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Council], table=self.table, out=(), runoff=False))


@event("asteroid.ballot-opened")
class BallotOpened(Event):
    runoff: bool

    def apply(self, game: Game) -> Game:
        council = game[Council]
        return game.put(evolve(council, ballots=(*council.ballots, ()), runoff=self.runoff))


@event("asteroid.vote-shown")
class VoteShown(Event):
    vote: Vote

    def apply(self, game: Game) -> Game:
        *earlier, present = game[Council].ballots
        return game.put(evolve(game[Council], ballots=(*earlier, (*present, self.vote))))


@event("asteroid.rolled")
class Rolled(RevealsChance):
    roll: Roll

    def apply(self, game: Game) -> Game:
        council = game[Council]
        return game.put(evolve(council, rolls=council.rolls | {len(council.ballots): (*tie_rolls(game), self.roll)}))


@event("asteroid.thrown-off")
class ThrownOff(Event):
    team: str

    def apply(self, game: Game) -> Game:
        council = game[Council]
        table = tuple(team for team in council.table if team != self.team)
        return game.put(evolve(council, table=table, out=(*council.out, self.team), runoff=False))


def places(game: Game) -> int:
    # Rounded first, or 0.6 × 5 could come to a hair over 3.
    return max(1, ceil(round(game[AsteroidSettings].share * len(teams(game)), 6)))


def majority(game: Game) -> int:
    return len(game[Council].table) // 2 + 1


def votes_shown(game: Game) -> tuple[Vote, ...]:
    return game[Council].ballots[-1] if game[Council].ballots else ()


def most_voted(game: Game) -> tuple[tuple[str, ...], int]:
    tally = Counter(vote.against for vote in votes_shown(game))
    most = max(tally[team] for team in game[Council].table)
    return tuple(team for team in game[Council].table if tally[team] == most), most


def tie_rolls(game: Game) -> tuple[Roll, ...]:
    return game[Council].rolls.get(len(game[Council].ballots), ())


def lowest_rollers(rolls: tuple[Roll, ...]) -> tuple[str, ...]:
    return tuple(roll.team for roll in rolls if roll.face == min(other.face for other in rolls))


def roll_off(game: Game) -> tuple[tuple[str, ...], tuple[Roll, ...]]:
    """Who is rolling, and their dice so far. Teams that share the lowest roll go again."""
    tied, rolls = most_voted(game)[0], tie_rolls(game)
    while len(rolls) > len(tied) or (len(rolls) == len(tied) and game[CurrentStep].step == "tie"):
        tied, rolls = lowest_rollers(rolls[: len(tied)]), rolls[len(tied) :]
    return tied, rolls


def to_roll(game: Game) -> tuple[str, ...]:
    tied, rolls = roll_off(game)
    return tied[len(rolls) :]


def _who_goes(game: Game, team: str) -> Question[str] | None:
    table = game[Council].table
    if team not in table:
        return None
    rivals = tuple(
        Option(
            rival, team_name(game, rival), team=rival, confirm=tr("Vote against {team}", team=team_name(game, rival))
        )
        for rival in table
        if rival != team
    )
    return Question(tr(WHO_GOES), Choice(rivals), "", tr("Everyone will see your vote when it is turned over."))


VOTE = SecretChoice(
    "asteroid.vote",
    str,
    ("vote",),
    _who_goes,
    ballot=lambda game: Ballot(tr(WHO_GOES), picks_team=True, copies=2 * (len(teams(game)) - places(game))),
    label=Phrase("asteroid.voted", "{team} voted"),
    saved_as=("asteroid.voted", "against"),
)


@public("asteroid")
def asteroid_view(game: Game) -> AsteroidView | None:
    step, council = step_of(game, NAME), game[Council]
    if not step:
        return None
    return AsteroidView(
        council.table,
        council.out,
        places(game),
        () if step in ("sighted", "envoys") else votes_shown(game),
        *(roll_off(game) if step in ROLLING else ((), ())),
        game[AsteroidSettings].reward if step == "reward" else None,
    )
