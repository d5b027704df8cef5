"""The hunt's place on paper: in the story of the war, and in the sheet for carrying on without the laptop."""

from spacequest.engine import Game, counted
from spacequest.rules.telling.by_hand import PaperRules
from spacequest.rules.telling.debrief import Award, Chapter, Deed
from spacequest.stages.teams import all_teams, team_name
from spacequest.twists.salvage.galaxy import PIECES
from spacequest.twists.salvage.state import NAME, Donated, Explored, Hunt, Paid, Recruits, SalvageSettings
from spacequest.twists.salvage.views import badges

QUESTIONS = (
    "A lost flight counted as much as a won one. Did that change how it felt to lose?",
    "Your credits could help your own ship or your team. Which did you choose, and why?",
)


def add_chapter(game: Game) -> Chapter | None:
    recruits, progress = game[Recruits].recruits, game[Explored]
    if not recruits or game[Hunt].phase == "waiting":
        return None
    effort = f"{counted(len(recruits), 'pilot')} flew {counted(len(progress.counted), 'sector')}"
    deeds = [Deed(f"{effort} and found {len(progress.finds)} of the {len(PIECES)} pieces.")]
    deeds += [Deed(f"{who.name} brought back the {piece}.", who.team) for piece, who in progress.finds]
    wins = {}
    for team in all_teams(game):
        if pilots := badges(game, (team,)):
            wins[team] = sum(pilot.wins for pilot in pilots)
            lost, stickers = sum(pilot.ships_lost for pilot in pilots), game[Donated, team].stickers
            record = f"won {counted(wins[team], 'sector')}, lost {counted(lost, 'ship')}"
            deeds.append(
                Deed(
                    f"{team_name(game, team)} {record} and sent home {counted(stickers, 'sticker')}.",
                    team,
                    amount=wins[team],
                )
            )
    awards = tuple(
        Award(team, "Ace Pilots", f"Won {counted(won, 'sector')} in the hunt for the warp drive.", 65)
        for team, won in wins.items()
        if won and won == max(wins.values())
    )
    return Chapter("The hunt for the warp drive", tuple(deeds), QUESTIONS, awards)


def add_paper_rules(game: Game) -> PaperRules:
    settings = game[SalvageSettings]
    rules = (
        "Flying needs the laptop. Without it, skip or end the hunt, and keep the builders building.",
        f"Each piece found takes {settings.strength_a_piece} off the Station’s Strength, down to its lower bound.",
    )
    owed = {team: game[Donated, team].stickers - game[Paid, team].stickers for team in all_teams(game)}
    standing = (
        f"Found so far: {counted(len(game[Explored].finds), 'piece')}.",
        *(f"{team_name(game, team)} are owed {counted(count, 'sticker')}." for team, count in owed.items() if count),
    )
    facts: dict[str, object] = {"most_stickers": settings.most_stickers}
    return PaperRules(NAME, rules, facts=facts, standing=standing if game[Hunt].phase != "waiting" else ())
