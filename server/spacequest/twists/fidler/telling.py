"""The finale in the story of the war, and on paper."""

from spacequest.engine import Game, counted, listed
from spacequest.rules.map.board import holdings, planet_name
from spacequest.rules.telling.by_hand import PaperRules
from spacequest.rules.telling.debrief import Award, Chapter, Deed
from spacequest.stages.teams import team_name
from spacequest.twists.fidler.pledges import NAME, Assault
from spacequest.twists.fidler.strength import FidlerSettings, needs_sizes, outlook_of, sizes


def chapter(game: Game) -> Chapter | None:
    assault = game[Assault]
    if assault.against is None:
        return None
    deeds, awards = [], []
    first = {pledge.team: pledge for pledge in assault.before_appeal}
    most = max(sum(pledge.strengths) for pledge in assault.pledges)
    for pledge in assault.pledges:
        held, sent = holdings(game, pledge.team), sum(pledge.strengths)
        name, best = planet_name(game, pledge.planet), max(sizes(game).get(pledge.team, (0,)))
        rank = "its best" if sent >= best else f"its best had {best}"
        how = "its only planet" if len(held) == 1 else rank if best else f"one of its {len(held)} planets"
        stickers = counted(sent, "sticker")
        if (before := first.get(pledge.team, pledge)).planet != pledge.planet:
            how += f"; before the appeal it sent {planet_name(game, before.planet)}, with {sum(before.strengths)}"
        deeds.append(Deed(f"{team_name(game, pledge.team)} pledged {name}: {stickers} ({how}).", pledge.team, sent))
        if len(held) == 1:
            awards.append(Award(pledge.team, "The Great Sacrifice", f"Gave up {name}, their only planet.", 100))
        elif sent == most:
            awards.append(Award(pledge.team, "Defenders of Earth", f"Pledged {stickers}. Nobody pledged more.", 80))
    short = sum(sum(pledge.strengths) for pledge in first.values())
    together = f"The first pledges made {short}, and fell short. After an appeal they" if first else "Together that"
    deeds.append(Deed(f"{together} made {assault.total}, against a Strength of {assault.against}."))
    if assault.total > assault.against:
        question = f"You won by {assault.total - assault.against}. Who paid for that, and who took the prize?"
    else:
        question = f"You needed {assault.against + 1 - assault.total} more. What stopped you from sending it?"
    questions = (question, "After a whole game as rivals, what made you trust another team’s promise, or doubt it?")
    return Chapter("What each team pledged", tuple(deeds), questions, tuple(awards))


def paper_rules(game: Game) -> PaperRules:
    settings, outlook = game[FidlerSettings], outlook_of(game)
    strength = (
        f"The Station’s secret Strength is {settings.fixed_strength}."
        if settings.fixed_strength is not None
        else "Before the pledges, fix the Station’s secret Strength. Add up every team’s weakest planet (W) and every "
        f"team’s best (B). It is {settings.usual_strength}, but keep it between three tenths and six tenths of the way "
        "from W to B, rounded down, and below B."
    )
    rules = (
        strength,
        "Each team pledges one planet in secret; silence sends its weakest. Show them one at a time, adding up the "
        "stickers. The Station falls only to a total greater than its Strength.",
        "A pledged planet does not score. Equal scores go to the larger pledge, then to more planets.",
    )
    standing = [f"Strength {outlook.strength}{'' if outlook.fixed else ' as the cards stand'}."]
    if needs_sizes(game) and not sizes(game):
        standing = []
    for when, pledges in (("Before the appeal", game[Assault].before_appeal), ("Shown", game[Assault].pledges)):
        sent = (f"{team_name(game, p.team)} sent {planet_name(game, p.planet)} ({sum(p.strengths)})" for p in pledges)
        standing += [f"{when}: {listed(sent)}."] if pledges else []
    kit = ("A small prize for every team that does not win the big one",)
    return PaperRules(NAME, rules, kit, standing=tuple(standing))
