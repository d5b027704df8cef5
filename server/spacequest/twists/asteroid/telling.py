"""The asteroid in the story of the war, and on paper."""

from collections import Counter

from spacequest.engine import (
    Game,
    listed,
    tr,
)
from spacequest.rules.telling.by_hand import PaperRules
from spacequest.rules.telling.debrief import Award, Chapter, Deed
from spacequest.stages.flow import step_of
from spacequest.stages.teams import team_name
from spacequest.twists.asteroid.council import (
    NAME,
    ROLLING,
    AsteroidSettings,
    Council,
    Roll,
    Vote,
    places,
    tie_rolls,
    votes_shown,
)


def rolls_told(game: Game, rolls: tuple[Roll, ...]) -> str:
    return listed(tr("{team} rolled {face}", team=team_name(game, roll.team), face=roll.face) for roll in rolls)


def _cast(game: Game, vote: Vote) -> str:
    if not vote.against:
        return tr("{team} did not vote.", team=team_name(game, vote.voter))
    return tr("{team} voted against {rival}.", team=team_name(game, vote.voter), rival=team_name(game, vote.against))


def chapter(game: Game) -> Chapter | None:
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


def paper_rules(game: Game) -> PaperRules:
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
        standing += [tr("Turned over: {vote}", vote=_cast(game, vote)) for vote in votes_shown(game)]
    if step in ROLLING and tie_rolls(game):
        standing.append(tr("For the tie, {rolls}.", rolls=rolls_told(game, tie_rolls(game))))
    kit = (tr("A table, with a chair for each team’s envoy"),)
    return PaperRules(NAME, rules, kit, facts={"places": miners}, standing=tuple(standing))
