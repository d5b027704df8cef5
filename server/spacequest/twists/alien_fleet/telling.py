"""The alien fleet in the story of the war, and on paper."""

from spacequest.engine import Game, tr
from spacequest.engine.asks import count_of
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.telling.by_hand import PaperRules
from spacequest.rules.telling.debrief import Award, Chapter, Deed
from spacequest.settings import Rules, Strengths
from spacequest.stages.flow import step_of
from spacequest.stages.teams import all_teams, team_name
from spacequest.twists.alien_fleet.threat import FLIGHT_TURNS, GIFT, NAME, AlienSettings, Threat


def _gave(team: str, count: int) -> str:
    if not count:
        return tr("{team} gave nothing.", team=team)
    return tr("{team} gave {count} sticker.", "{team} gave {count} stickers.", team=team, count=count)


def chapter(game: Game) -> Chapter | None:
    threat = game[Threat]
    if threat.force is None:
        return None
    given = {team: count_of(GIFT.given(game, team) or ()) for team in GIFT.revealed(game) or all_teams(game)}
    deeds = [
        Deed(_gave(team_name(game, team), count), team, count)
        for team, count in sorted(given.items(), key=lambda gift: -gift[1])
    ]
    total = sum(threat.force)
    if on_paper(game):
        together = tr(
            "Together the teams gave {count} sticker. Only they know who gave what.",
            "Together the teams gave {count} stickers. Only they know who gave what.",
            count=total,
        )
        deeds = [Deed(together)]
    questions = [tr("Nobody could see your choice. Would it have been different if everyone had been watching?")]
    if threat.duel:
        ours, theirs = ("/".join(map(str, side.strengths)) for side in (threat.duel.attacker, threat.duel.defender))
        truth = tr(
            "The truth: the fight was rigged. The aliens’ card ({theirs}) was written to beat yours ({ours}).",
            theirs=theirs,
            ours=ours,
        )
        deeds.append(Deed(truth))
        questions.append(
            tr(
                "You gave {count} sticker to a fight you could not win. Was it wasted?",
                "You gave {count} stickers to a fight you could not win. Was it wasted?",
                count=total,
            )
            if total
            else tr("Nobody gave a single sticker. Who did you think would pay?")
        )
    most = max(given.values())
    reason = tr(
        "Gave {count} sticker when nobody was watching.", "Gave {count} stickers when nobody was watching.", count=most
    )
    awards = tuple(
        Award(team, tr("The Open Hand"), reason, 70) for team, count in given.items() if most and count == most
    )
    return Chapter(tr("What each team gave"), tuple(deeds), tuple(questions), awards)


def _card(game: Game, card: Strengths) -> str:
    rows = zip(game[Rules].strengths, card, strict=True)
    return ", ".join(tr("{name} {number}", name=name, number=value) for name, value in rows)


def paper_rules(game: Game) -> PaperRules:
    settings, threat = game[AlienSettings], game[Threat]
    rules = (
        tr(
            "Each team gives stickers in secret, or none. They keep their strength on one counter-force card. "
            "Tell the room only the total."
        ),
        tr(
            "Before the battle, write the aliens’ card: each strength is the counter-force’s plus {least} to {most}. "
            "The counter-force attacks it like any invasion, and so must lose. "
            "Read out only the aliens’ strength that fights.",
            least=settings.least_edge,
            most=settings.most_edge,
        ),
        tr("From then on the Station is shut and there are no ports: cross the accelerator off the map."),
    )
    standing: tuple[str, ...] = ()
    if step_of(game, NAME) == "give" and not on_paper(game):
        standing = (tr("Any gifts listed here are already off the cards."),)
    elif threat.force and threat.phase != "wrecked":
        turn = threat.sighted_on + FLIGHT_TURNS
        ours = _card(game, threat.force)
        standing = (tr("The counter-force has {strengths}. The battle is on turn {turn}.", strengths=ours, turn=turn),)
        if threat.duel:
            standing += (tr("The aliens have {strengths}.", strengths=_card(game, threat.duel.defender.strengths)),)
    kit = (tr("Two blank cards, for the counter-force and the aliens"),)
    return PaperRules(NAME, rules, kit, standing=standing)
