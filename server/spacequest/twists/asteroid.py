"""The asteroid: teams vote each other off it, and those left share its stickers."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import ceil
from typing import Any

from attrs import evolve, field, frozen

from spacequest.engine import (
    Decision,
    Event,
    Game,
    Phrase,
    Prompt,
    RevealsChance,
    Upgrade,
    event,
    listed,
    marked,
    public,
    tr,
)
from spacequest.engine.asks import Choice, Option
from spacequest.engine.events import SavedEvent
from spacequest.engine.seats import OVERSEER, TEAM
from spacequest.rules.cards.purse import grant
from spacequest.rules.invasions.duel import TUMBLE, real_die
from spacequest.rules.secret_choice import Question, SecretChoice
from spacequest.rules.telling.by_hand import BY_HAND, Ballot, PaperRules
from spacequest.rules.telling.debrief import CHAPTERS, Award, Chapter, Deed
from spacequest.rules.telling.news import announce
from spacequest.stages import estimates, flow
from spacequest.stages.flow import DRUM_ROLL, CurrentStep, Twist, step_of
from spacequest.stages.teams import team_name, teams

NAME = "asteroid"
WHO_GOES = marked("Who should be thrown off?")
#: Every other team that is thrown off is expected to take a second ballot.
BALLOTS_A_PLACE = 1.5
#: Seconds that the room has to take in one vote, before the next turns over.
ON_A_VOTE = 2.5
ROLLING = ("tie", "rolled")
ROLLED = Phrase("asteroid.rolled", "{teams} rolled for the tie")
ROLLED_FACE = Phrase("asteroid.rolled-face", "{team} rolled {face} for the tie")
MINED_STICKERS_EACH = Phrase(
    "asteroid.mined-stickers-each", "{teams} mined {count} sticker each.", "{teams} mined {count} stickers each."
)
THROWN_OFF_ASTEROID = Phrase("asteroid.thrown-off-asteroid", "{team} were thrown off the asteroid.")
VOTE_SHOWN = Phrase("asteroid.vote-shown", "The vote of {team} was shown")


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
        return game.put(evolve(council, rolls=council.rolls | {len(council.ballots): (*_rolls(game), self.roll)}))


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


def _majority(game: Game) -> int:
    return len(game[Council].table) // 2 + 1


def _votes(game: Game) -> tuple[Vote, ...]:
    return game[Council].ballots[-1] if game[Council].ballots else ()


def _most_voted(game: Game) -> tuple[tuple[str, ...], int]:
    tally = Counter(vote.against for vote in _votes(game))
    most = max(tally[team] for team in game[Council].table)
    return tuple(team for team in game[Council].table if tally[team] == most), most


def _rolls(game: Game) -> tuple[Roll, ...]:
    return game[Council].rolls.get(len(game[Council].ballots), ())


def _lowest(rolls: tuple[Roll, ...]) -> tuple[str, ...]:
    return tuple(roll.team for roll in rolls if roll.face == min(other.face for other in rolls))


def _roll_off(game: Game) -> tuple[tuple[str, ...], tuple[Roll, ...]]:
    """Who is rolling, and their dice so far. Teams that share the lowest roll go again."""
    tied, rolls = _most_voted(game)[0], _rolls(game)
    while len(rolls) > len(tied) or (len(rolls) == len(tied) and game[CurrentStep].step == "tie"):
        tied, rolls = _lowest(rolls[: len(tied)]), rolls[len(tied) :]
    return tied, rolls


def _to_roll(game: Game) -> tuple[str, ...]:
    tied, rolls = _roll_off(game)
    return tied[len(rolls) :]


def _told(game: Game, rolls: tuple[Roll, ...]) -> str:
    return listed(tr("{team} rolled {face}", team=team_name(game, roll.team), face=roll.face) for roll in rolls)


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
        () if step in ("sighted", "envoys") else _votes(game),
        *(_roll_off(game) if step in ROLLING else ((), ())),
        game[AsteroidSettings].reward if step == "reward" else None,
    )


def _talk_or_reward(decision: Decision, runoff: bool = False) -> None:
    game = decision.game
    settings, table = game[AsteroidSettings], game[Council].table
    if len(table) > places(game):
        decision.emit(BallotOpened(runoff))
        flow.go(decision, "talk", settings.talk_seconds)
        return
    for team in table:
        grant(decision, team, settings.reward, NAME)
    flow.go(decision, "reward")
    announce(decision, MINED_STICKERS_EACH(teams=tuple(team_name(game, team) for team in table), count=settings.reward))


def _throw_off(decision: Decision, team: str) -> None:
    decision.emit(ThrownOff(team))
    flow.go(decision, "out")
    announce(decision, THROWN_OFF_ASTEROID(team=team_name(decision.game, team)))


def _reveal_or_count(decision: Decision) -> None:
    council, shown = decision.game[Council], len(_votes(decision.game))
    if shown < len(council.table):
        voter = council.table[shown]
        vote = Vote(voter, VOTE.reveal(decision, voter)[voter])
        decision.emit(VoteShown(vote))
        flow.go(decision, "reveal" if vote.against else "abstain", ON_A_VOTE)
        decision.label = VOTE_SHOWN(team=team_name(decision.game, voter))
        return
    leaders, most = _most_voted(decision.game)
    if most >= _majority(decision.game) or (council.runoff and len(leaders) == 1):
        _throw_off(decision, leaders[0])
    else:
        flow.go(decision, "tie" if council.runoff else "no-majority")


def _roll(decision: Decision, *faces: int) -> None:
    """For the next tied teams, in order."""
    rolling = _to_roll(decision.game)
    for team, face in zip(rolling, faces, strict=False):
        decision.emit(Rolled(Roll(team, face)))
    flow.go(decision, "tie" if len(faces) < len(rolling) else "rolled")
    names = tuple(team_name(decision.game, team) for team in rolling)
    decision.label = ROLLED_FACE(team=names[0], face=faces[0]) if len(faces) == 1 else ROLLED(teams=names)


def _cast(game: Game, vote: Vote) -> str:
    if not vote.against:
        return tr("{team} did not vote.", team=team_name(game, vote.voter))
    return tr("{team} voted against {rival}.", team=team_name(game, vote.voter), rival=team_name(game, vote.against))


def _chapter(game: Game) -> Chapter | None:
    council = game[Council]
    votes = [vote for ballot in council.ballots for vote in ballot if vote.against]
    if not council.out:
        return None
    deeds = [
        Deed(
            _cast(game, vote),
            vote.voter,
            against=vote.against,
            heading=tr("Ballot {number}", meaning="a round of voting", number=number),
        )
        for number, ballot in enumerate(council.ballots, 1)
        for vote in ballot
    ]
    deeds += [
        Deed(
            tr("{team} rolled {face}.", team=team_name(game, roll.team), face=roll.face),
            roll.team,
            heading=tr("The tie in ballot {number}", number=number),
        )
        for number, rolls in council.rolls.items()
        for roll in rolls
    ]
    deeds.append(Deed(tr("Thrown off: {teams}.", teams=[team_name(game, team) for team in council.out])))
    against = Counter(vote.against for vote in votes)
    awards = [
        Award(team, tr("The Diplomats"), tr("Not one vote was cast against them at the asteroid."), 60)
        for team in council.table
        if not against[team]
    ]
    awards += [
        Award(
            team,
            tr("The Survivors"),
            tr(
                "Faced {count} vote and still mined the asteroid.",
                "Faced {count} votes and still mined the asteroid.",
                count=against[team],
            ),
            40,
        )
        for team in council.table
        if against[team]
    ]
    first_out = team_name(game, council.out[0])
    questions = (
        tr(
            "{team} were the first team thrown off. How did that feel, and did it change whom you trusted?",
            team=first_out,
        ),
        tr("Did anyone promise one vote and cast another? What did it win them, and what did it cost?"),
    )
    return Chapter(tr("Who voted for whom"), tuple(deeds), questions, tuple(awards))


def _paper_rules(game: Game) -> PaperRules:
    miners, reward = places(game), game[AsteroidSettings].reward
    rules = (
        tr(
            "Envoys vote in secret against another team at the table. "
            "Read the votes out one by one, with who cast each."
        ),
        tr("More than half of the teams at the table must vote against a team to throw it off."),
        tr("With no majority, talk and vote once more: most votes goes out."),
        tr(
            "If that is a tie, each tied team rolls a die, and the lowest goes out. "
            "Teams level on the lowest roll again."
        ),
        tr(
            "Go on until {places|# team is|# teams are} left, then give each {count} sticker.",
            "Go on until {places|# team is|# teams are} left, then give each {count} stickers.",
            places=miners,
            count=reward,
        ),
    )
    table = listed(team_name(game, team) for team in game[Council].table)
    step = step_of(game, NAME)
    standing = [tr("At the table: {teams}.", teams=table)] if step else []
    if step in ("reveal", "abstain", *ROLLING):
        standing += [tr("Turned over: {vote}", vote=_cast(game, vote)) for vote in _votes(game)]
    if step in ROLLING and _rolls(game):
        standing.append(tr("For the tie, {rolls}.", rolls=_told(game, _rolls(game))))
    kit = (tr("A table, with a chair for each team’s envoy"),)
    return PaperRules(NAME, rules, kit, facts={"places": miners}, standing=tuple(standing))


def _upgrade_vote(old: dict[str, Any]) -> list[SavedEvent]:
    return [("asteroid.voted", {"team": old["vote"]["voter"], "against": old["vote"]["against"]})]


class Asteroid(Twist):
    name = NAME
    title = marked("The asteroid")
    blurb = marked("Teams vote each other off a rich asteroid. The ones left share it.")
    settings = AsteroidSettings
    steps = ("sighted", "envoys", "talk", "vote", "reveal", "abstain", "no-majority", *ROLLING, "out", "reward")
    placeholders = (
        *("places", "majority", "votes_needed", "table", "voter", "against"),
        *("tied", "rolls", "out", "reward", "reveal_next"),
    )
    self_advancing = ("reveal", "abstain")
    suspense = dict.fromkeys(self_advancing, DRUM_ROLL) | {"rolled": TUMBLE}
    serves = (TEAM, OVERSEER)
    choices = (VOTE,)
    sections = (asteroid_view,)
    attachments = (CHAPTERS.adds(_chapter), BY_HAND.adds(_paper_rules))
    upgrades = (Upgrade(1, "asteroid.voted", _upgrade_vote),)

    def begin(self, decision: Decision) -> None:
        decision.emit(Sighted(teams(decision.game)))
        flow.go(decision, "sighted")

    def advance(self, decision: Decision, step: str) -> None:
        match step:
            case "envoys" | "out" | "no-majority":
                _talk_or_reward(decision, runoff=step == "no-majority")
            case "talk":
                flow.go(decision, "vote", decision.game[AsteroidSettings].vote_seconds)
            case "vote" | "reveal" | "abstain":
                _reveal_or_count(decision)
            case "tie":
                _roll(decision, *(decision.dice.roll() for _ in _to_roll(decision.game)))
            case "rolled" if len(lowest := _lowest(_roll_off(decision.game)[1])) == 1:
                _throw_off(decision, lowest[0])
            case "rolled":
                flow.go(decision, "tie")
            case _:
                super().advance(decision, step)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        yield from super().prompts(game, seat)
        if seat == OVERSEER and step_of(game, NAME) == "tie":
            title = tr("What did {team} roll?", team=team_name(game, _to_roll(game)[0]))
            yield evolve(real_die(game, "asteroid.face", _roll), title=title)

    def seconds_needed(self, game: Game, step: str) -> float:
        settings = game[AsteroidSettings]
        ballot = settings.talk_seconds + settings.vote_seconds + estimates.seconds_for(game, estimates.ANSWER)
        return 3 * estimates.STEP + BALLOTS_A_PLACE * (len(teams(game)) - places(game)) * ballot

    def facts(self, game: Game) -> Mapping[str, object]:
        council, votes, step = game[Council], _votes(game), game[CurrentStep].step
        known: dict[str, object] = {
            "places": places(game),
            "majority": tr("Most", meaning="the most votes") if council.runoff else _majority(game),
            "votes_needed": tr("Most votes put a team out.")
            if council.runoff
            else tr("{count} vote puts a team out.", "{count} votes put a team out.", count=_majority(game)),
            "table": listed(team_name(game, team) for team in council.table),
            "reveal_next": tr("Turn over the next vote") if len(votes) < len(council.table) else tr("Count the votes"),
        }
        if step in ("reveal", "abstain"):
            known["voter"] = team_name(game, votes[-1].voter)
            known["against"] = votes[-1].against and team_name(game, votes[-1].against)
        elif step in ROLLING:
            tied, rolls = _roll_off(game)
            known |= {"tied": listed(team_name(game, team) for team in tied), "rolls": _told(game, rolls)}
        elif step == "out":
            known["out"] = team_name(game, council.out[-1])
        elif step == "reward":
            known["reward"] = game[AsteroidSettings].reward
        return known
