"""The rush in the story of the war."""

from spacequest.engine import Game, tr
from spacequest.rules.telling.debrief import Award, Chapter, Deed
from spacequest.stages.teams import team_name
from spacequest.twists.crystal_rush.rush import CrystalHaul, Hauls


def _deed(game: Game, haul: CrystalHaul) -> Deed:
    dug = tr(
        "{team} dug until tick {tick} and saved {count} crystal.",
        "{team} dug until tick {tick} and saved {count} crystals.",
        team=team_name(game, haul.team),
        tick=haul.dug_until,
        count=haul.saved,
    )
    blast = tr(
        "The blast caught {count} ship and took {lost|# crystal|# crystals}.",
        "The blast caught {count} ships and took {lost|# crystal|# crystals}.",
        count=haul.caught,
        lost=haul.lost,
    )
    pay = tr("{result}: {count} sticker.", "{result}: {count} stickers.", result=haul.band, count=haul.stickers)
    return Deed(" ".join((dug, blast, pay) if haul.caught else (dug, pay)), haul.team, haul.saved)


def chapter(game: Game) -> Chapter | None:
    hauls = game[Hauls].hauls
    if not hauls:
        return None
    best, burnt = max(hauls, key=lambda haul: haul.saved - haul.cost), max(hauls, key=lambda haul: haul.lost)
    reason = tr("Got away with {count} crystal.", "Got away with {count} crystals.", count=best.saved)
    awards = [Award(best.team, tr("Nerves of Steel"), reason, 65)]
    questions = [tr("Who decided when your ships would launch? Did the loudest voice win, or the most careful?")]
    if burnt.lost:
        reason = tr(
            "Lost {count} crystal to the blast by daring to stay.",
            "Lost {count} crystals to the blast by daring to stay.",
            count=burnt.lost,
        )
        awards.append(Award(burnt.team, tr("Just One More Tick"), reason, 55))
        questions.append(tr("{team} stayed too long. What made it so hard to leave?", team=team_name(game, burnt.team)))
    deeds = tuple(_deed(game, haul) for haul in reversed(hauls))
    return Chapter(tr("The Crystal Rush"), deeds, tuple(questions), tuple(awards))
