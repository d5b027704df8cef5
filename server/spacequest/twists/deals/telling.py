"""Deals in the Rules tab, on paper, in the fairness panel and in the story of the war."""

from collections import Counter
from collections.abc import Iterator

from spacequest.engine import Game, counted
from spacequest.engine.seats import OVERSEER
from spacequest.rules.handbook import Topic
from spacequest.rules.map.board import holdings, planet_name
from spacequest.rules.telling.by_hand import PaperRules
from spacequest.rules.telling.debrief import Award, Chapter, Deed
from spacequest.stages.teams import all_teams, empires, team_name
from spacequest.twists.deals.sealing import Dealings, net_loss
from spacequest.twists.deals.terms import NAME, DealsSettings, has_treaties, told
from spacequest.twists.deals.treaties import Treaties, Treaty
from spacequest.twists.deals.views import deal_book

#: A chapter is one slide, so it has room for only this many deals and this many betrayals.
TOLD = 3


def _rules(game: Game) -> Iterator[str]:
    goods = "stickers, a planet or peace" if has_treaties(game) else "stickers or a planet"
    yield f"Agree face to face, then seal it on your tablet or with the overseer. Give {goods}, or ask for them."
    yield "Both sides change hands at once. Your last planet and each planet’s last sticker are safe."
    if has_treaties(game):
        shown = "is on the map, unless it is secret" if game[DealsSettings].secret_treaties else "is on the map"
        yield f"A treaty {shown}. You can still attack a partner, but the whole room will see you break it."


def topics(game: Game, earlier: tuple[Topic, ...], _: None) -> tuple[Topic, ...]:
    tries = counted(game[DealsSettings].offers_per_turn, "offer")
    limit = f"An offer lasts until the bell. After {tries} that a team has not taken, leave it alone until then."
    return (*earlier, Topic("Deals", "people", (*_rules(game), limit)))


def _treaty_in_words(game: Game, treaty: Treaty) -> str:
    one, other = (team_name(game, team) for team in treaty.teams)
    return f"{one} and {other} have a {'secret ' * treaty.secret}treaty until turn {treaty.until} ends."


def paper_rules(game: Game) -> PaperRules:
    rules = [
        "Hear a deal from both teams, then move both sides at once. A planet goes with its card: tell the room.",
        "No team gives its last planet or a planet’s last sticker, or deals while it is in a fight.",
        "Deals run from the first bell until the finale begins, and count towards no goal.",
    ]
    if has_treaties(game):
        rules += [
            "Write down each treaty and its last turn. Draw a public one on the map.",
            "If a team orders an attack on a partner, ask it quietly if it is sure. Then stop the room: treaty broken.",
        ]
    standing = tuple(_treaty_in_words(game, treaty) for treaty in deal_book.of(game, OVERSEER).treaties)
    return PaperRules(NAME, tuple(rules), standing=standing, for_leaders=tuple(_rules(game)))


def worries(game: Game, earlier: tuple[str, ...], team: str) -> tuple[str, ...]:
    loss = net_loss(game, team)
    if loss < game[DealsSettings].stripped_at:
        return earlier
    return (*earlier, f"May be being stripped: has given {counted(loss, 'sticker')} more than it got in deals")


def _betrayals(game: Game) -> list[tuple[str, str, int]]:
    """Who, whom and in which turn. One attack may break several treaties."""
    broken = (treaty for treaty in game[Treaties].signed if treaty.broken_by)
    return sorted({(t.broken_by, t.partner_of(t.broken_by), t.broken_in): 0 for t in broken}, key=lambda one: one[2])


def _treaties_of(game: Game, team: str) -> list[Treaty]:
    return [treaty for treaty in game[Treaties].signed if team in treaty.teams]


def _treaties(count: int) -> str:
    return f"{count} {'treaty' if count == 1 else 'treaties'}"


def _record(game: Game, team: str) -> Deed:
    deals, signed = len(game[Dealings, team].sealed), _treaties_of(game, team)
    broke = sum(treaty.broken_by == team for treaty in signed)
    faith = f", and broke {broke} of {_treaties(len(signed))}" if broke else ", and kept faith" if signed else ""
    return Deed(f"{team_name(game, team)} made {counted(deals, 'deal')}{faith}.", team, deals)


def _questions(game: Game) -> Iterator[str]:
    for team, victim, turn in _betrayals(game)[-1:]:
        traitor, betrayed = team_name(game, team), team_name(game, victim)
        yield f"{traitor} broke the treaty with {betrayed} in turn {turn}. Was it worth it? Who would trust them next?"
    for treaty in [treaty for treaty in game[Treaties].signed if not treaty.broken_by][-1:]:
        one, other = (team_name(game, team) for team in treaty.teams)
        yield f"{one} and {other} kept their {'secret ' * treaty.secret}treaty, though nothing made them. Why?"
    biggest = max(game[Dealings, ""].sealed, key=lambda done: abs(done.loss))
    if biggest.loss:
        yield f"{told(game, biggest.deal)} Was that fair? Who decides what fair is?"


def _awards(game: Game) -> Iterator[Award]:
    traitors = Counter(team for team, _, _ in _betrayals(game))
    deals = {team: len(game[Dealings, team].sealed) for team in empires(game)}
    for team, count in deals.items():
        if (signed := len(_treaties_of(game, team))) and not traitors[team]:
            yield Award(team, "The Word-Keepers", f"Signed {_treaties(signed)} and broke none.", 46 + min(signed, 9))
        if traitors[team]:
            yield Award(team, "The Foxes", "Shook hands, and then surprised everyone.", 37 + min(traitors[team], 9))
        if 0 < count == max(deals.values()):
            yield Award(team, "The Deal-Makers", f"Made {counted(count, 'deal')}. Nobody made more.", 47)
    # A team may hold only planets that it bought, and those earn no other award.
    for done in game[Dealings, ""].sealed:
        for _, term, taker in done.deal.sides:
            if term.kind == "planet" and term.number in holdings(game, taker):
                yield Award(taker, f"The Buyers of {planet_name(game, term.number)}", "Won it with no fight.", 1)


def chapter(game: Game, chapters: tuple[Chapter, ...], _: None) -> tuple[Chapter, ...]:
    sealed = game[Dealings, ""].sealed
    if not sealed:
        return chapters
    records = tuple(_record(game, team) for team in all_teams(game) if game[Dealings, team].sealed)
    hidden = [done for done in sealed if not done.deal.is_public][-TOLD:]
    moments = (
        *(Deed(f"Turn {d.turn}: {told(game, d.deal)}", d.deal.team, heading="Done in secret") for d in hidden),
        *(
            Deed(f"{team_name(game, team)} betrayed {team_name(game, victim)}.", team, None, victim, "Treaties broken")
            for team, victim, _ in _betrayals(game)[-2 * TOLD :]
        ),
    )
    return (
        *chapters,
        Chapter("Who kept faith", records, tuple(_questions(game)), tuple(_awards(game))),
        Chapter("Secrets and betrayals", moments),
    )
