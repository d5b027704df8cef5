"""The rush in the story of the war."""

from spacequest.engine import Game, counted
from spacequest.rules.telling.debrief import Award, Chapter, Deed
from spacequest.stages.teams import team_name
from spacequest.twists.crystal_rush.rush import CrystalHaul, Hauls


def _deed(game: Game, haul: CrystalHaul) -> Deed:
    blast = f" The blast caught {counted(haul.caught, 'ship')} and took {haul.lost}." if haul.caught else ""
    return Deed(
        f"{team_name(game, haul.team)} dug until tick {haul.dug_until} and saved {counted(haul.saved, 'crystal')}."
        f"{blast} {haul.band}: {counted(haul.stickers, 'sticker')}.",
        haul.team,
        haul.saved,
    )


def chapter(game: Game) -> Chapter | None:
    hauls = game[Hauls].hauls
    if not hauls:
        return None
    best, burnt = max(hauls, key=lambda haul: haul.saved - haul.cost), max(hauls, key=lambda haul: haul.lost)
    awards = [Award(best.team, "Nerves of Steel", f"Got away with {counted(best.saved, 'crystal')}.", 65)]
    questions = ["Who decided when your ships would launch? Did the loudest voice win, or the most careful?"]
    if burnt.lost:
        reason = f"Lost {counted(burnt.lost, 'crystal')} to the blast by daring to stay."
        awards.append(Award(burnt.team, "Just One More Tick", reason, 55))
        questions.append(f"{team_name(game, burnt.team)} stayed too long. What made it so hard to leave?")
    deeds = tuple(_deed(game, haul) for haul in reversed(hauls))
    return Chapter("The Crystal Rush", deeds, tuple(questions), tuple(awards))
