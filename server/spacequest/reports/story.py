"""The story of the war, as the data that clients/shared/story draws."""

from collections.abc import Iterable

from attrs import evolve, frozen

from spacequest.engine import tr
from spacequest.engine.entries import Entry
from spacequest.engine.parts import ActiveParts
from spacequest.engine.seats import MAP
from spacequest.reports.chronicle import Chronicle, Moment, ScoresAt, chronicle
from spacequest.reports.honours import core_chapter, one_each
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.scoring import Scores, Standing, standings
from spacequest.rules.table import Setting, setting
from spacequest.rules.telling.debrief import CHAPTERS, Award, Chapter
from spacequest.settings import Scenario
from spacequest.stages.flow import War, ending
from spacequest.stages.teams import empires


@frozen
class WarStory:
    title: str
    ending: str
    setting: Setting
    moments: tuple[Moment, ...]
    reckonings: tuple[ScoresAt, ...]
    #: First place first.
    standings: tuple[Standing, ...]
    chapters: tuple[Chapter, ...]
    awards: tuple[Award, ...]
    questions: tuple[str, ...]


def _added_chapters(war: Chronicle) -> tuple[Chapter, ...]:
    """The hook's parts, asked in the order that the room met them."""
    met = sorted(war.game[ActiveParts].parts, key=lambda member: war.stages.get(member.name, -1))
    chapters: tuple[Chapter, ...] = ()
    for add in (function for member in met for hook, function in member.attachments if hook is CHAPTERS):
        chapters = add(war.game, chapters, None)
    return chapters


def tell(entries: Iterable[Entry]) -> WarStory:
    """`entries` are those in force. The game need not be finished."""
    war = chronicle(entries)
    return story_of(war, core_chapter(war))


def story_of(war: Chronicle, core: Chapter) -> WarStory:
    game = war.game
    seen = setting.of(game, MAP)
    added = _added_chapters(war)
    awards = one_each(award for chapter in (core, *added) for award in chapter.awards if award.team in empires(game))
    return WarStory(
        game[Scenario].title,
        ending(game, outcome) if (outcome := game[War].outcome) else tr("The war is not over yet."),
        evolve(seen, teams=tuple(evolve(team, resting=False) for team in seen.teams)),
        tuple(war.moments),
        tuple(war.reckonings),
        (game[Scores].standings or (() if on_paper(game) else standings(game)))[::-1],
        tuple(evolve(chapter, questions=(), awards=()) for chapter in (core, *added) if chapter.deeds),
        tuple(awards[team] for team in empires(game) if team in awards),
        tuple(question for chapter in (*added, core) for question in chapter.questions),
    )
