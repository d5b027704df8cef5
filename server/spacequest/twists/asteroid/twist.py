"""The asteroid's steps, from the sighting to the reward."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import evolve

from spacequest.engine import (
    Decision,
    Game,
    Phrase,
    Prompt,
    Upgrade,
    listed,
    marked,
    tr,
)
from spacequest.engine.events import SavedEvent
from spacequest.engine.seats import OVERSEER, TEAM
from spacequest.rules.cards.purse import grant
from spacequest.rules.invasions.duel import TUMBLE, real_die
from spacequest.rules.telling.by_hand import BY_HAND
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.rules.telling.news import announce
from spacequest.stages import estimates, flow
from spacequest.stages.flow import DRUM_ROLL, CurrentStep, Twist, step_of
from spacequest.stages.teams import team_name, teams
from spacequest.twists.asteroid.council import (
    NAME,
    ROLLING,
    VOTE,
    AsteroidSettings,
    BallotOpened,
    Council,
    Roll,
    Rolled,
    Sighted,
    ThrownOff,
    Vote,
    VoteShown,
    asteroid_view,
    lowest_rollers,
    majority,
    most_voted,
    places,
    roll_off,
    to_roll,
    votes_shown,
)
from spacequest.twists.asteroid.telling import chapter, paper_rules, rolls_told

#: Every other team that is thrown off is expected to take a second ballot.
BALLOTS_A_PLACE = 1.5
#: Seconds that the room has to take in one vote, before the next turns over.
ON_A_VOTE = 2.5
ROLLED = Phrase("asteroid.rolled", "{teams} rolled for the tie")
ROLLED_FACE = Phrase("asteroid.rolled-face", "{team} rolled {face} for the tie")
MINED_STICKERS_EACH = Phrase(
    "asteroid.mined-stickers-each", "{teams} mined {count} sticker each.", "{teams} mined {count} stickers each."
)
THROWN_OFF_ASTEROID = Phrase("asteroid.thrown-off-asteroid", "{team} were thrown off the asteroid.")
VOTE_SHOWN = Phrase("asteroid.vote-shown", "The vote of {team} was shown")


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
    council, shown = decision.game[Council], len(votes_shown(decision.game))
    if shown < len(council.table):
        voter = council.table[shown]
        vote = Vote(voter, VOTE.reveal(decision, voter)[voter])
        decision.emit(VoteShown(vote))
        flow.go(decision, "reveal" if vote.against else "abstain", ON_A_VOTE)
        decision.label = VOTE_SHOWN(team=team_name(decision.game, voter))
        return
    leaders, most = most_voted(decision.game)
    if most >= majority(decision.game) or (council.runoff and len(leaders) == 1):
        _throw_off(decision, leaders[0])
    else:
        flow.go(decision, "tie" if council.runoff else "no-majority")


def _roll(decision: Decision, *faces: int) -> None:
    """For the next tied teams, in order."""
    rolling = to_roll(decision.game)
    for team, face in zip(rolling, faces, strict=False):
        decision.emit(Rolled(Roll(team, face)))
    flow.go(decision, "tie" if len(faces) < len(rolling) else "rolled")
    names = tuple(team_name(decision.game, team) for team in rolling)
    decision.label = ROLLED_FACE(team=names[0], face=faces[0]) if len(faces) == 1 else ROLLED(teams=names)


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
    attachments = (CHAPTERS.adds(chapter), BY_HAND.adds(paper_rules))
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
                _roll(decision, *(decision.dice.roll() for _ in to_roll(decision.game)))
            case "rolled" if len(lowest := lowest_rollers(roll_off(decision.game)[1])) == 1:
                _throw_off(decision, lowest[0])
            case "rolled":
                flow.go(decision, "tie")
            case _:
                super().advance(decision, step)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        yield from super().prompts(game, seat)
        if seat == OVERSEER and step_of(game, NAME) == "tie":
            title = tr("What did {team} roll?", team=team_name(game, to_roll(game)[0]))
            yield evolve(real_die(game, "asteroid.face", _roll), title=title)

    def seconds_needed(self, game: Game, step: str) -> float:
        settings = game[AsteroidSettings]
        ballot = settings.talk_seconds + settings.vote_seconds + estimates.seconds_for(game, estimates.ANSWER)
        return 3 * estimates.STEP + BALLOTS_A_PLACE * (len(teams(game)) - places(game)) * ballot

    def facts(self, game: Game) -> Mapping[str, object]:
        council, votes, step = game[Council], votes_shown(game), game[CurrentStep].step
        known: dict[str, object] = {
            "places": places(game),
            "majority": tr("Most", meaning="the most votes") if council.runoff else majority(game),
            "votes_needed": tr("Most votes put a team out.")
            if council.runoff
            else tr("{count} vote puts a team out.", "{count} votes put a team out.", count=majority(game)),
            "table": listed(team_name(game, team) for team in council.table),
            "reveal_next": tr("Turn over the next vote") if len(votes) < len(council.table) else tr("Count the votes"),
        }
        if step in ("reveal", "abstain"):
            known["voter"] = team_name(game, votes[-1].voter)
            known["against"] = votes[-1].against and team_name(game, votes[-1].against)
        elif step in ROLLING:
            tied, rolls = roll_off(game)
            known |= {"tied": listed(team_name(game, team) for team in tied), "rolls": rolls_told(game, rolls)}
        elif step == "out":
            known["out"] = team_name(game, council.out[-1])
        elif step == "reward":
            known["reward"] = game[AsteroidSettings].reward
        return known
