"""The hunt's place on paper: in the story of the war, and in the sheet for carrying on without the laptop."""

from spacequest.engine import Game, marked, tr
from spacequest.rules.telling.by_hand import PaperRules
from spacequest.rules.telling.debrief import Award, Chapter, Deed
from spacequest.stages.teams import all_teams, team_name
from spacequest.twists.salvage.galaxy import PIECES
from spacequest.twists.salvage.state import NAME, Donated, Explored, Hunt, Paid, Recruits, SalvageSettings
from spacequest.twists.salvage.views import badges

QUESTIONS = (
    marked("A lost flight counted as much as a won one. Did that change how it felt to lose?"),
    marked("Your credits could help your own ship or your team. Which did you choose, and why?"),
)


def add_chapter(game: Game) -> Chapter | None:
    recruits, progress = game[Recruits].recruits, game[Explored]
    if not recruits or game[Hunt].phase == "waiting":
        return None
    effort = tr(
        "{count} pilot flew {sectors|# sector|# sectors} and found {found} of the {all} pieces.",
        "{count} pilots flew {sectors|# sector|# sectors} and found {found} of the {all} pieces.",
        count=len(recruits),
        sectors=len(progress.counted),
        found=len(progress.finds),
        all=len(PIECES),
    )
    deeds = [Deed(effort)]
    deeds += [
        Deed(tr("{pilot} brought back the {piece}.", pilot=who.name, piece=tr(piece)), who.team)
        for piece, who in progress.finds
    ]
    wins = {}
    for team in all_teams(game):
        if pilots := badges(game, (team,)):
            wins[team] = sum(pilot.wins for pilot in pilots)
            lost, stickers = sum(pilot.ships_lost for pilot in pilots), game[Donated, team].stickers
            record = tr(
                "{team} won {won|# sector|# sectors}, lost {lost|# ship|# ships} "
                "and sent home {stickers|# sticker|# stickers}.",
                team=team_name(game, team),
                won=wins[team],
                lost=lost,
                stickers=stickers,
            )
            deeds.append(Deed(record, team, amount=wins[team]))
    awards = tuple(
        Award(team, tr("Ace Pilots"), tr("Won {won|# sector|# sectors} in the hunt for the warp drive.", won=won), 65)
        for team, won in wins.items()
        if won and won == max(wins.values())
    )
    return Chapter(tr("The hunt for the warp drive"), tuple(deeds), tuple(map(tr, QUESTIONS)), awards)


def add_paper_rules(game: Game) -> PaperRules:
    settings = game[SalvageSettings]
    rules = (
        tr("Flying needs the laptop. Without it, skip or end the hunt, and keep the builders building."),
        tr(
            "Each piece found takes {amount} off the Station’s Strength, down to its lower bound.",
            amount=settings.strength_a_piece,
        ),
    )
    owed = {team: game[Donated, team].stickers - game[Paid, team].stickers for team in all_teams(game)}
    standing = (
        tr("Found so far: {count} piece.", "Found so far: {count} pieces.", count=len(game[Explored].finds)),
        *(
            tr(
                "{team} are owed {count} sticker.",
                "{team} are owed {count} stickers.",
                team=team_name(game, team),
                count=count,
            )
            for team, count in owed.items()
            if count
        ),
    )
    facts: dict[str, object] = {"most_stickers": settings.most_stickers}
    return PaperRules(NAME, rules, facts=facts, standing=standing if game[Hunt].phase != "waiting" else ())
