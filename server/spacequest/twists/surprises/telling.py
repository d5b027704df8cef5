"""Surprises in words: what is at stake, how to play each from paper, and their chapter of the story."""

from collections import Counter
from collections.abc import Iterator

from attrs import evolve

from spacequest.engine import Game, marked, tr
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.telling.by_hand import Ballot, PaperRules
from spacequest.rules.telling.debrief import Award, Chapter, Deed
from spacequest.settings import Rules, Scenario
from spacequest.stages.flow import RunningOrder, step_of
from spacequest.stages.teams import all_teams, team_name
from spacequest.twists.surprises.on_the_spot import kind_titles, written
from spacequest.twists.surprises.questions import ordinal, ranked
from spacequest.twists.surprises.results import lot_of, target_range
from spacequest.twists.surprises.settings import (
    ALL,
    FEWEST_PLANETS,
    MOST_PLANETS,
    NAME,
    Auction,
    Challenge,
    Pot,
    Prize,
    Surprise,
    Vote,
)
from spacequest.twists.surprises.state import Bonuses, Picks, Played, Result, Share, Waiting, playing

#: By kind, the step at which the teams act. Each kind is introduced at a step of its own name.
ACTING = {"challenge": "contest", "vote": "voting", "auction": "bidding", "pot": "giving"}

BY_HAND = {
    "prize": marked("Pick the teams for a prize yourself."),
    "challenge": marked("Time a challenge, then judge it. Level teams share the better place: first, first, third."),
    "vote": marked("Read out only the totals of a vote. Everything that ties for the most votes wins in full."),
    "auction": marked(
        "Only the highest bid is paid. Of equal bids, the team with fewer planets wins; if still level, roll. "
        "A bonus is added to every strength in the winner’s next invasion, attacking or defending."
    ),
    "pot": marked("Gifts to a pot never come back. Read out only their total, and then the target."),
}
CANNOT_PAY = marked("A team that cannot pay gives what it can. Every planet keeps one sticker.")
#: With more, the story's words are too small to read from the back of the room.
CARDS_A_PAGE = 3


def stakes(surprise: Surprise) -> str:
    """For the room, so never a pot's target."""
    match surprise:
        case Prize(stickers=gain) if gain > 0:
            return tr("Each team that is picked gains {gain|# sticker|# stickers}.", gain=gain)
        case Prize(stickers=gain):
            return tr("Each team that is picked loses {loss|# sticker|# stickers}.", loss=-gain)
        case Challenge(first=first, second=second, third=third):
            pays = enumerate((first, second, third), 1)
            paid = [tr("{stickers} for {place}", stickers=pay, place=ordinal(place)) for place, pay in pays if pay]
            return tr("Stickers: {prizes}.", prizes=paid) if paid else tr("It is all for the glory.")
        case Vote(stickers=0):
            return tr("The most votes wins.")
        case Vote(options=(), stickers=gain) if gain > 0:
            return tr("The team with the most votes gains {gain|# sticker|# stickers}.", gain=gain)
        case Vote(options=(), stickers=gain):
            return tr("The team with the most votes loses {loss|# sticker|# stickers}.", loss=-gain)
        case Vote(stickers=gain) if gain > 0:
            return tr("Each team that votes for the winner gains {gain|# sticker|# stickers}.", gain=gain)
        case Vote(stickers=gain):
            return tr("Each team that votes for the winner loses {loss|# sticker|# stickers}.", loss=-gain)
        case Auction():
            return tr("For sale: {lot}.", lot=lot_of(surprise))
        case Pot(stickers=gain, penalty=loss):
            return tr(
                "Reach it, and every team gains {gain}. Fall short, and every team pays {loss}.", gain=gain, loss=loss
            )


def _ballot(game: Game, surprise: Surprise) -> Ballot | None:
    # The same blanks as the console asks for.
    blanks = (tr("How many"),) if on_paper(game) else game[Rules].strengths
    match surprise:
        case Vote(options=options):
            return Ballot(tr("{title}: tick one", title=surprise.title), options, picks_team=not options)
        case Auction():
            return Ballot(tr("{title}: the stickers we bid", title=surprise.title), blanks)
        case Pot():
            return Ballot(tr("{title}: the stickers we give", title=surprise.title), blanks)
    return None


def _meant_for(game: Game, prize: Prize) -> str:
    names = {team: team_name(game, team) for team in all_teams(game)} | {
        ALL: tr("every team"),
        MOST_PLANETS: tr("the team with the most planets"),
        FEWEST_PLANETS: tr("the team with the fewest planets"),
    }
    named = [names[team] for team in prize.teams if team in names]
    return tr("It is for: {teams}.", teams=named) if named else ""


def _described(game: Game, surprise: Surprise) -> str:
    words = [f"{surprise.title} ({kind_titles()[surprise.kind]}).", surprise.line, stakes(surprise)]
    if isinstance(surprise, Prize):
        words.append(_meant_for(game, surprise))
    else:
        words.append(tr("Allow {count} second.", "Allow {count} seconds.", count=surprise.seconds))
    if isinstance(surprise, Pot):
        least, most = target_range(game)
        drawn = tr("Before the gifts, write down a secret target from {least} to {most}.", least=least, most=most)
        words.append(tr("The secret target is {target}.", target=surprise.target) if surprise.target else drawn)
    return " ".join(filter(None, words))


def _standing(game: Game) -> Iterator[str]:
    if (step := step_of(game, NAME)) == "result":
        yield tr("Just played: {surprise}", surprise=_described(game, playing(game)))
    elif step:
        yield tr("Now playing: {surprise}", surprise=_described(game, playing(game)))
        if picked := ranked(game[Picks].places):
            yield tr("Picked so far, in order: {teams}.", teams=[team_name(game, team) for team in picked])
    if waiting := game[Waiting].surprise:
        yield tr("Waiting for a calm moment: {surprise}", surprise=_described(game, waiting))
    for team, bonus in game[Bonuses].by_team.items():
        name = team_name(game, team)
        yield tr("For {team}, add {bonus} to every strength in their next invasion.", team=name, bonus=bonus)


def paper_rules(game: Game) -> PaperRules:
    tables, turns = game[Scenario].own_twists, enumerate(game[RunningOrder].turns, 1)
    planned = {number: written(tables[turn.twist]) for number, turn in turns if turn.twist in tables}
    unplanned = (step_of(game, NAME) and playing(game), game[Waiting].surprise)
    surprises = [*planned.values(), *(one for one in unplanned if one and one not in planned.values())]
    kinds = {surprise.kind for surprise in surprises}
    rules = (
        *(tr("Turn {turn}: {what}", turn=turn, what=_described(game, surprise)) for turn, surprise in planned.items()),
        *(tr(rule) for kind, rule in BY_HAND.items() if kind in kinds),
        *([tr(CANNOT_PAY)] if kinds else []),
    )
    unplayed = tuple(step for kind in BY_HAND if kind not in kinds for step in (kind, ACTING.get(kind, kind)))
    ballots = tuple(filter(None, (_ballot(game, surprise) for surprise in surprises)))
    return PaperRules(NAME, rules, ballots=ballots, standing=tuple(_standing(game)), unplayed=unplayed)


def _deed(surprise: Surprise, share: Share, team: str) -> str:
    match surprise:
        case Prize() if share.chosen and share.stickers > 0:
            return tr("{team} gained {stickers}.", team=team, stickers=share.stickers)
        case Prize() if share.chosen:
            return tr("{team} lost {stickers}.", team=team, stickers=-share.stickers)
        case Challenge() if share.count:
            return tr("{team} came {place}.", team=team, place=ordinal(share.count))
        case Vote() if share.count:
            return tr("{team} got {count} vote.", "{team} got {count} votes.", team=team, count=share.count)
        case Auction() if share.count:
            return tr("{team} bid {stickers}.", team=team, stickers=share.count)
        case Pot():
            return tr("{team} gave {stickers}.", team=team, stickers=share.count)
    return ""


def _award(game: Game, kind: type, title: str, reason: str) -> Iterator[Award]:
    """For the team that stands out alone in surprises of one kind."""
    totals: Counter[str] = Counter()
    for surprise, result in game[Played].surprises:
        for share in result.shares if isinstance(surprise, kind) else ():
            totals[share.team] += share.count if kind is Pot else share.chosen
    best = [team for team, total in totals.items() if total and total == max(totals.values())]
    if len(best) == 1:
        yield Award(best[0], title, reason, 45)


def _numbered(title: str, number: int) -> str:
    return title if number == 1 else f"{title} ({number})"


def _card(game: Game, surprise: Surprise, result: Result, heading: str) -> Iterator[Deed]:
    # Any other headline only names the teams, as the caption does.
    says_more = isinstance(surprise, Pot) or (isinstance(surprise, Vote) and surprise.options)
    yield Deed(f"{result.headline} {result.caption}" if says_more else result.caption, heading=heading)
    best_first = 1 if isinstance(surprise, Challenge) else -1
    for share in sorted(result.shares, key=lambda share: best_first * share.count):
        if deed := _deed(surprise, share, team_name(game, share.team)):
            yield Deed(deed, share.team, heading=heading)


def chapters(game: Game, earlier: tuple[Chapter, ...], _: None) -> tuple[Chapter, ...]:
    played = game[Played].surprises
    cards, titles = [], Counter[str]()
    for surprise, result in played:
        # Deeds with one heading share a card, so the same surprise played again needs another.
        titles[surprise.title] += 1
        cards.append(tuple(_card(game, surprise, result, _numbered(surprise.title, titles[surprise.title]))))
    questions = [
        tr(
            "Nobody could see what you gave in “{title}”. Would you have given more if they could?",
            title=surprise.title,
        )
        for surprise, _ in played
        if isinstance(surprise, Pot)
    ]
    awards = (
        *_award(game, Challenge, tr("The Champions"), tr("Won more challenges than any other team.")),
        *_award(game, Pot, tr("The Open Hands"), tr("Gave the most to the pot, when nobody could see.")),
    )
    pages = [
        Chapter(_numbered(tr("Surprises"), number), sum(cards[start : start + CARDS_A_PAGE], ()))
        for number, start in enumerate(range(0, len(cards), CARDS_A_PAGE), 1)
    ]
    return (
        *earlier,
        *(evolve(first, questions=tuple(questions[:1]), awards=awards) for first in pages[:1]),
        *pages[1:],
    )
