"""The asteroid: teams vote each other off it, and those left share its stickers."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import ceil

from attrs import evolve, frozen

from spacequest.engine.act import Act
from spacequest.engine.asks import Choice, Option
from spacequest.engine.events import Event, event
from spacequest.engine.game import Game
from spacequest.engine.parts import part
from spacequest.engine.prompts import Prompt
from spacequest.engine.seats import TEAM, team_of
from spacequest.engine.sections import public
from spacequest.rules import flow
from spacequest.rules.board import team_name, teams
from spacequest.rules.by_hand import BY_HAND, Ballot, Method
from spacequest.rules.debrief import CHAPTERS, Award, Chapter, Deed
from spacequest.rules.flow import DRUM_ROLL, Floor, Twist, step_of
from spacequest.rules.news import announce
from spacequest.rules.purse import grant
from spacequest.rules.words import counted, listed

NAME = "asteroid"


@frozen
class AsteroidSettings:
    reward: int
    #: The share of the teams that may mine it, rounded up.
    share: float
    talk_seconds: int
    vote_seconds: int


@frozen
class Vote:
    voter: str
    #: "" abstains.
    against: str


@frozen
class Council:
    """What the room knows."""

    table: tuple[str, ...] = ()
    out: tuple[str, ...] = ()
    #: Every ballot's votes as revealed, the present one last.
    ballots: tuple[tuple[Vote, ...], ...] = ()
    #: This is the second ballot for the same place, so most votes is enough.
    runoff: bool = False


@frozen
class SecretVote:
    """Keyed by team."""

    against: str = ""


@frozen
class AsteroidView:
    table: tuple[str, ...]
    out: tuple[str, ...]
    places: int
    votes: tuple[Vote, ...]
    tied: tuple[str, ...] = ()
    reward: int | None = None


@event("asteroid.sighted")
class Sighted(Event):
    table: tuple[str, ...]

    def apply(self, game: Game) -> Game:
        return game.put(Council(self.table, ballots=game[Council].ballots))


@event("asteroid.ballot-opened")
class BallotOpened(Event):
    runoff: bool

    def apply(self, game: Game) -> Game:
        council = game[Council]
        for team in council.table:
            game = game.put(SecretVote(), team)
        return game.put(evolve(council, ballots=(*council.ballots, ()), runoff=self.runoff))


@event("asteroid.voted")
class Voted(Event):
    vote: Vote

    def apply(self, game: Game) -> Game:
        return game.put(SecretVote(self.vote.against), self.vote.voter)


@event("asteroid.vote-shown")
class VoteShown(Event):
    vote: Vote

    def apply(self, game: Game) -> Game:
        *earlier, present = game[Council].ballots
        return game.put(evolve(game[Council], ballots=(*earlier, (*present, self.vote))))

    def reveals(self, team: str) -> bool:
        return team == self.vote.voter


@event("asteroid.thrown-off")
class ThrownOff(Event):
    team: str

    def apply(self, game: Game) -> Game:
        council = game[Council]
        table = tuple(team for team in council.table if team != self.team)
        return game.put(evolve(council, table=table, out=(*council.out, self.team), runoff=False))

    def reveals(self, team: str) -> bool:
        return not team


def places(game: Game) -> int:
    # Rounded first, or 0.6 × 5 could come to a hair over 3.
    return max(1, ceil(round(game[AsteroidSettings].share * len(teams(game)), 6)))


def _majority(game: Game) -> int:
    return len(game[Council].table) // 2 + 1


def _votes(game: Game) -> tuple[Vote, ...]:
    return game[Council].ballots[-1] if game[Council].ballots else ()


def _most_voted(game: Game) -> tuple[tuple[str, ...], int]:
    tally = Counter(vote.against for vote in _votes(game))
    most = max(tally[team] for team in game[Council].table)
    return tuple(team for team in game[Council].table if tally[team] == most), most


@public("asteroid")
def asteroid_view(game: Game) -> AsteroidView | None:
    step, council = step_of(game, NAME), game[Council]
    if not step:
        return None
    return AsteroidView(
        council.table,
        council.out,
        places(game),
        () if step in ("sighted", "envoys") else _votes(game),
        _most_voted(game)[0] if step == "tie" else (),
        game[AsteroidSettings].reward if step == "reward" else None,
    )


def _talk_or_reward(act: Act, runoff: bool = False) -> None:
    game = act.game
    settings, table = game[AsteroidSettings], game[Council].table
    if len(table) > places(game):
        act.emit(BallotOpened(runoff))
        flow.go(act, "talk", settings.talk_seconds)
        return
    for team in table:
        grant(act, team, settings.reward, NAME)
    flow.go(act, "reward")
    announce(
        act, f"{listed(team_name(game, team) for team in table)} mined {counted(settings.reward, 'sticker')} each."
    )


def _throw_off(act: Act, team: str) -> None:
    act.emit(ThrownOff(team))
    flow.go(act, "out")
    announce(act, f"{team_name(act.game, team)} was thrown off the asteroid.")


def _reveal_or_count(act: Act) -> None:
    council, shown = act.game[Council], len(_votes(act.game))
    if shown < len(council.table):
        voter = council.table[shown]
        vote = Vote(voter, act.game[SecretVote, voter].against)
        act.emit(VoteShown(vote))
        flow.go(act, "reveal" if vote.against else "abstain")
        act.label = f"{team_name(act.game, voter)}’s vote was shown"
        return
    leaders, most = _most_voted(act.game)
    if most >= _majority(act.game) or (council.runoff and len(leaders) == 1):
        _throw_off(act, leaders[0])
    else:
        flow.go(act, "tie" if council.runoff else "no-majority")


def _vote(act: Act, against: str) -> None:
    team = team_of(act.seat)
    act.emit(Voted(Vote(team, against)))
    act.label = f"{team_name(act.game, team)} voted"


def _chapter(game: Game, chapters: tuple[Chapter, ...], _: None) -> tuple[Chapter, ...]:
    council = game[Council]
    votes = [vote for ballot in council.ballots for vote in ballot if vote.against]
    if not council.out:
        return chapters
    deeds = [
        Deed(
            f"{team_name(game, vote.voter)} "
            + (f"voted against {team_name(game, vote.against)}." if vote.against else "did not vote."),
            vote.voter,
            against=vote.against,
            heading=f"Ballot {number}",
        )
        for number, ballot in enumerate(council.ballots, 1)
        for vote in ballot
    ]
    deeds.append(Deed(f"Thrown off: {listed(team_name(game, team) for team in council.out)}."))
    against = Counter(vote.against for vote in votes)
    awards = [
        Award(team, "The Diplomats", "Not one vote was cast against them at the asteroid.", 60)
        for team in council.table
        if not against[team]
    ]
    awards += [
        Award(team, "The Survivors", f"Faced {counted(against[team], 'vote')} and still mined the asteroid.", 40)
        for team in council.table
        if against[team]
    ]
    first_out = team_name(game, council.out[0])
    questions = (
        f"{first_out} was the first team thrown off. How did that feel, and did it change whom you attacked later?",
        "Did anyone promise one vote and cast another? What did it win them, and what did it cost?",
    )
    return (*chapters, Chapter("Who voted for whom", tuple(deeds), questions, tuple(awards)))


def _method(game: Game, methods: tuple[Method, ...], _: None) -> tuple[Method, ...]:
    miners, reward = places(game), game[AsteroidSettings].reward
    rules = (
        "Envoys vote in secret against another team at the table. Read the votes out one by one, with who cast each.",
        "More than half of the teams at the table must vote against a team to throw it off.",
        "With no majority, talk and vote once more: most votes goes out, and a tie is rolled for.",
        f"Go on until {miners} teams are left, then give each {counted(reward, 'sticker')}.",
    )
    ballot = Ballot("Who should be thrown off?", picks_team=True, copies=2 * (len(teams(game)) - miners))
    table = listed(team_name(game, team) for team in game[Council].table)
    standing = (f"At the table: {table}.",) if step_of(game, NAME) else ()
    kit = ("A table, with a chair for each team’s envoy",)
    return (*methods, Method(NAME, rules, kit, (ballot,), {"places": miners}, standing))


@part
class Asteroid(Twist):
    name = NAME
    title = "The asteroid"
    blurb = "Teams vote each other off a rich asteroid. The ones left share it."
    order = 60
    settings = AsteroidSettings
    steps = ("sighted", "envoys", "talk", "vote", "reveal", "abstain", "no-majority", "tie", "out", "reward")
    placeholders = ("places", "majority", "table", "voter", "against", "tied", "out", "reward", "reveal_next")
    suspense = dict.fromkeys(("reveal", "abstain"), DRUM_ROLL)
    serves = (TEAM,)
    sections = (asteroid_view,)
    attachments = (CHAPTERS.by(_chapter), BY_HAND.by(_method))

    def begin(self, act: Act) -> None:
        act.emit(Sighted(teams(act.game)))
        flow.go(act, "sighted")

    def advance(self, act: Act, step: str) -> None:
        match step:
            case "envoys" | "out" | "no-majority":
                _talk_or_reward(act, runoff=step == "no-majority")
            case "talk":
                flow.go(act, "vote", act.game[AsteroidSettings].vote_seconds)
            case "vote" | "reveal" | "abstain":
                _reveal_or_count(act)
            case "tie":
                _throw_off(act, act.dice.pick(_most_voted(act.game)[0]))
            case _:
                super().advance(act, step)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        team = team_of(seat)
        if step_of(game, NAME) != "vote" or team not in game[Council].table:
            return
        rivals = tuple(
            Option(rival, team_name(game, rival), team=rival, confirm=f"Vote against {team_name(game, rival)}")
            for rival in game[Council].table
            if rival != team
        )
        against = game[SecretVote, team].against
        yield Prompt(
            "asteroid.vote",
            game[Floor].count,
            "Who should be thrown off?",
            Choice(rivals),
            _vote,
            "Everyone will see your vote when it is turned over.",
            wanted=not against,
            given=f"Vote against {team_name(game, against)}" if against else "",
            chosen=against,
        )

    def waiting(self, game: Game) -> tuple[str, ...]:
        voting = game[Council].table if game[Floor].step == "vote" else ()
        return tuple(team for team in voting if not game[SecretVote, team].against)

    def facts(self, game: Game) -> Mapping[str, object]:
        council, votes, step = game[Council], _votes(game), game[Floor].step
        known: dict[str, object] = {
            "places": places(game),
            "majority": "Most" if council.runoff else _majority(game),
            "table": listed(team_name(game, team) for team in council.table),
            "reveal_next": "Turn over the next vote" if len(votes) < len(council.table) else "Count the votes",
        }
        if step in ("reveal", "abstain"):
            known["voter"] = team_name(game, votes[-1].voter)
            known["against"] = votes[-1].against and team_name(game, votes[-1].against)
        elif step == "tie":
            known["tied"] = listed(team_name(game, team) for team in _most_voted(game)[0])
        elif step == "out":
            known["out"] = team_name(game, council.out[-1])
        elif step == "reward":
            known["reward"] = game[AsteroidSettings].reward
        return known
