"""The finale in the story of the war, and on paper."""

from spacequest.engine import Game, marked, tr
from spacequest.rules.map.board import holdings, planet_name
from spacequest.rules.telling.by_hand import PaperRules
from spacequest.rules.telling.debrief import Award, Chapter, Deed
from spacequest.stages.teams import team_name
from spacequest.twists.fidler.pledges import NAME, Assault, Pledge
from spacequest.twists.fidler.strength import FidlerSettings, needs_sizes, outlook_of, sizes


def _deed(game: Game, pledge: Pledge, before: Pledge) -> Deed:
    held, sent = len(holdings(game, pledge.team)), sum(pledge.strengths)
    best = max(sizes(game).get(pledge.team, (0,)))
    team, planet = team_name(game, pledge.team), planet_name(game, pledge.planet)
    lines = [
        tr(
            "{team} pledged {planet}: {count} sticker.",
            "{team} pledged {planet}: {count} stickers.",
            team=team,
            planet=planet,
            count=sent,
        )
    ]
    if held == 1:
        lines.append(tr("It was their only planet."))
    elif not best:
        lines.append(tr("They had {count} planet.", "They had {count} planets.", count=held))
    else:
        lines.append(tr("It was their best.") if sent >= best else tr("Their best had {stickers}.", stickers=best))
    if before.planet != pledge.planet:
        planet, stickers = planet_name(game, before.planet), sum(before.strengths)
        lines.append(tr("Before the appeal they sent {planet}, with {stickers}.", planet=planet, stickers=stickers))
    return Deed(" ".join(lines), pledge.team, sent)


def chapter(game: Game) -> Chapter | None:
    assault = game[Assault]
    if assault.against is None:
        return None
    deeds, awards = [], []
    first = {pledge.team: pledge for pledge in assault.before_appeal}
    most = max(sum(pledge.strengths) for pledge in assault.pledges)
    for pledge in assault.pledges:
        deeds.append(_deed(game, pledge, first.get(pledge.team, pledge)))
        if len(holdings(game, pledge.team)) == 1:
            reason = tr("Gave up {planet}, their only planet.", planet=planet_name(game, pledge.planet))
            awards.append(Award(pledge.team, tr("The Great Sacrifice"), reason, 100))
        elif sum(pledge.strengths) == most:
            reason = tr(
                "Pledged {count} sticker. Nobody pledged more.",
                "Pledged {count} stickers. Nobody pledged more.",
                count=most,
            )
            awards.append(Award(pledge.team, tr("The Great-Hearted"), reason, 80))
    together = (
        marked(
            "The first pledges made {short}, and fell short. "
            "After an appeal they made {total}, against a Strength of {strength}."
        )
        if first
        else marked("Together that made {total}, against a Strength of {strength}.")
    )
    short, margin = sum(sum(pledge.strengths) for pledge in first.values()), assault.total - assault.against
    deeds.append(Deed(tr(together, short=short, total=assault.total, strength=assault.against)))
    if margin > 0:
        question = tr("You won by {margin}. Who paid for that, and who took the prize?", margin=margin)
    else:
        question = tr("You needed {stickers} more. What stopped you from sending it?", stickers=1 - margin)
    questions = (question, tr("After a whole game as rivals, what made you trust another team’s promise, or doubt it?"))
    return Chapter(tr("What each team pledged"), tuple(deeds), questions, tuple(awards))


def _sent(game: Game, pledge: Pledge) -> str:
    team, planet = team_name(game, pledge.team), planet_name(game, pledge.planet)
    return tr("{team} sent {planet} ({stickers})", team=team, planet=planet, stickers=sum(pledge.strengths))


def paper_rules(game: Game) -> PaperRules:
    settings, outlook = game[FidlerSettings], outlook_of(game)
    strength = (
        tr("The Station’s secret Strength is {strength}.", strength=settings.fixed_strength)
        if settings.fixed_strength is not None
        else tr(
            "Before the pledges, fix the Station’s secret Strength. Add up every team’s weakest planet (W) and every "
            "team’s best (B). It is {usual}, but keep it between three tenths and six tenths of the way "
            "from W to B, rounded down, and below B.",
            usual=settings.usual_strength,
        )
    )
    rules = (
        strength,
        tr(
            "Each team pledges one planet in secret; silence sends its weakest. Show them one at a time, adding up the "
            "stickers. The Station falls only to a total greater than its Strength."
        ),
        tr("A pledged planet does not score. Equal scores go to the larger pledge, then to more planets."),
    )
    as_now = marked("Strength {strength}.") if outlook.fixed else marked("Strength {strength} as the cards stand.")
    standing = [tr(as_now, strength=outlook.strength)]
    if needs_sizes(game) and not sizes(game):
        standing = []
    for line, pledges in (
        (marked("Before the appeal: {pledges}."), game[Assault].before_appeal),
        (marked("Shown: {pledges}."), game[Assault].pledges),
    ):
        standing += [tr(line, pledges=[_sent(game, pledge) for pledge in pledges])] if pledges else []
    kit = (tr("A small prize for every team that does not win the big one"),)
    return PaperRules(NAME, rules, kit, standing=tuple(standing))
