"""Deals in the Rules tab, on paper, in the fairness panel and in the story of the war."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from spacequest.engine import Game, tr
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
    agree = tr("Agree face to face, then seal it on your tablet or with the overseer.")
    if has_treaties(game):
        yield " ".join((agree, tr("Give stickers, a planet or peace, or ask for them.")))
    else:
        yield " ".join((agree, tr("Give stickers or a planet, or ask for them.")))
    yield tr("Both sides change hands at once. Your last planet and each planet’s last sticker are safe.")
    if has_treaties(game):
        secrets = game[DealsSettings].secret_treaties
        shown = tr("A treaty is on the map, unless it is secret.") if secrets else tr("A treaty is on the map.")
        yield " ".join((shown, tr("You can still attack a partner, but the whole room will see you break it.")))


def topics(game: Game, earlier: tuple[Topic, ...], _: None) -> tuple[Topic, ...]:
    limit = tr(
        "An offer lasts until the bell. After {count} offer that a team has not taken, leave it alone until then.",
        "An offer lasts until the bell. After {count} offers that a team has not taken, leave it alone until then.",
        count=game[DealsSettings].offers_per_turn,
    )
    return (*earlier, Topic(tr("Deals"), "people", (*_rules(game), limit)))


def _names(game: Game, team: str, other: str) -> dict[str, Any]:
    return {"team": team_name(game, team), "other": team_name(game, other)}


def _treaty_in_words(game: Game, treaty: Treaty) -> str:
    names = _names(game, *treaty.teams)
    if treaty.secret:
        return tr("{team} and {other} have a secret treaty until turn {turn} ends.", turn=treaty.until, **names)
    return tr("{team} and {other} have a treaty until turn {turn} ends.", turn=treaty.until, **names)


def paper_rules(game: Game) -> PaperRules:
    rules = [
        tr("Hear a deal from both teams, then move both sides at once. A planet goes with its card: tell the room."),
        tr("No team gives its last planet or a planet’s last sticker, or deals while it is in a fight."),
        tr("Deals run from the first bell until the finale begins, and count towards no goal."),
    ]
    if has_treaties(game):
        rules += [
            tr("Write down each treaty and its last turn. Draw a public one on the map."),
            tr(
                "If a team orders an attack on a partner, ask it quietly if it is sure. "
                "Then stop the room: treaty broken."
            ),
        ]
    standing = tuple(_treaty_in_words(game, treaty) for treaty in deal_book.of(game, OVERSEER).treaties)
    return PaperRules(NAME, tuple(rules), standing=standing, for_leaders=tuple(_rules(game)))


def worries(game: Game, earlier: tuple[str, ...], team: str) -> tuple[str, ...]:
    loss = net_loss(game, team)
    if loss < game[DealsSettings].stripped_at:
        return earlier
    worry = tr("May be being stripped: has given {loss|# sticker|# stickers} more than it got in deals", loss=loss)
    return (*earlier, worry)


def _betrayals(game: Game) -> list[tuple[str, str, int]]:
    """Who, whom and in which turn. One attack may break several treaties."""
    broken = (treaty for treaty in game[Treaties].signed if treaty.broken_by)
    return sorted({(t.broken_by, t.partner_of(t.broken_by), t.broken_in): 0 for t in broken}, key=lambda one: one[2])


def _treaties_of(game: Game, team: str) -> list[Treaty]:
    return [treaty for treaty in game[Treaties].signed if team in treaty.teams]


def _record(game: Game, team: str) -> Deed:
    deals, signed = len(game[Dealings, team].sealed), _treaties_of(game, team)
    broke = sum(treaty.broken_by == team for treaty in signed)
    facts: dict[str, Any] = {"team": team_name(game, team), "deals": deals, "broke": broke, "signed": len(signed)}
    if broke:
        words = tr("{team} made {deals|# deal|# deals}, and broke {broke} of {signed|# treaty|# treaties}.", **facts)
    elif signed:
        words = tr("{team} made {deals|# deal|# deals}, and kept faith.", **facts)
    else:
        words = tr("{team} made {deals|# deal|# deals}.", **facts)
    return Deed(words, team, deals)


def _questions(game: Game) -> Iterator[str]:
    for team, victim, turn in _betrayals(game)[-1:]:
        yield tr(
            "{team} broke the treaty with {other} in turn {turn}. Was it worth it? Who would trust them next?",
            turn=turn,
            **_names(game, team, victim),
        )
    for treaty in [treaty for treaty in game[Treaties].signed if not treaty.broken_by][-1:]:
        names = _names(game, *treaty.teams)
        if treaty.secret:
            yield tr("{team} and {other} kept their secret treaty, though nothing made them. Why?", **names)
        else:
            yield tr("{team} and {other} kept their treaty, though nothing made them. Why?", **names)
    biggest = max(game[Dealings, ""].sealed, key=lambda done: abs(done.loss))
    if biggest.loss:
        yield " ".join((told(game, biggest.deal), tr("Was that fair? Who decides what fair is?")))


def _awards(game: Game) -> Iterator[Award]:
    traitors = Counter(team for team, _, _ in _betrayals(game))
    deals = {team: len(game[Dealings, team].sealed) for team in empires(game)}
    for team, count in deals.items():
        if (signed := len(_treaties_of(game, team))) and not traitors[team]:
            why = tr("Signed {count} treaty and broke none.", "Signed {count} treaties and broke none.", count=signed)
            yield Award(team, tr("The Word-Keepers"), why, 46 + min(signed, 9))
        if traitors[team]:
            yield Award(
                team, tr("The Foxes"), tr("Shook hands, and then surprised everyone."), 37 + min(traitors[team], 9)
            )
        if 0 < count == max(deals.values()):
            why = tr("Made {count} deal. Nobody made more.", "Made {count} deals. Nobody made more.", count=count)
            yield Award(team, tr("The Deal-Makers"), why, 47)
    # A team may hold only planets that it bought, and those earn no other award.
    for done in game[Dealings, ""].sealed:
        for _, term, taker in done.deal.sides:
            if term.kind == "planet" and term.number in holdings(game, taker):
                title = tr("The Buyers of {planet}", planet=planet_name(game, term.number))
                yield Award(taker, title, tr("Won it with no fight."), 1)


def chapter(game: Game, chapters: tuple[Chapter, ...], _: None) -> tuple[Chapter, ...]:
    sealed = game[Dealings, ""].sealed
    if not sealed:
        return chapters
    records = tuple(_record(game, team) for team in all_teams(game) if game[Dealings, team].sealed)
    hidden = [done for done in sealed if not done.deal.is_public][-TOLD:]
    moments = (
        *(
            Deed(
                tr("Turn {turn}: {what}", turn=d.turn, what=told(game, d.deal)),
                d.deal.team,
                heading=tr("Done in secret"),
            )
            for d in hidden
        ),
        *(
            Deed(
                tr("{team} betrayed {other}.", **_names(game, team, victim)), team, None, victim, tr("Treaties broken")
            )
            for team, victim, _ in _betrayals(game)[-2 * TOLD :]
        ),
    )
    return (
        *chapters,
        Chapter(tr("Who kept faith"), records, tuple(_questions(game)), tuple(_awards(game))),
        Chapter(tr("Secrets and betrayals"), moments),
    )
