"""Surprises in words: what is at stake, how to play each from paper, and their chapter of the story."""

from collections import Counter
from collections.abc import Iterator

from attrs import evolve

from spacequest.engine import Game, counted, listed
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.telling.by_hand import Ballot, PaperRules
from spacequest.rules.telling.debrief import Award, Chapter, Deed
from spacequest.settings import Rules, Scenario
from spacequest.stages.flow import RunningOrder, step_of
from spacequest.stages.teams import team_name
from spacequest.twists.surprises.on_the_spot import written
from spacequest.twists.surprises.questions import PLACES, ranked
from spacequest.twists.surprises.results import lot_of, target_range
from spacequest.twists.surprises.settings import NAME, Auction, Challenge, Pot, Prize, Surprise, Vote
from spacequest.twists.surprises.state import Bonuses, Picks, Played, Result, Share, Waiting, playing

#: By kind, the step at which the teams act. Each kind is introduced at a step of its own name.
ACTING = {"challenge": "contest", "vote": "voting", "auction": "bidding", "pot": "giving"}

BY_HAND = {
    "prize": "Pick the teams for a prize yourself.",
    "challenge": "Time a challenge, then judge it. Level teams share the better place: first, first, third.",
    "vote": "Read out only the totals of a vote. Everything that ties for the most votes wins in full.",
    "auction": "Only the highest bid is paid. Of equal bids, the team with fewer planets wins; if still level, roll. "
    "A bonus is added to every strength in the winner’s next invasion, attacking or defending.",
    "pot": "Gifts to a pot never come back. Read out only their total, and then the target.",
}
CANNOT_PAY = "A team that cannot pay gives what it can. Every planet keeps one sticker."
#: With more, the story's words are too small to read from the back of the room.
CARDS_A_PAGE = 3


def _change(stickers: int) -> str:
    return f"{'gains' if stickers > 0 else 'loses'} {counted(abs(stickers), 'sticker')}"


def stakes(surprise: Surprise) -> str:
    """For the room, so never a pot's target."""
    match surprise:
        case Prize(stickers=stickers):
            return f"Each team that is picked {_change(stickers)}."
        case Challenge(first=first, second=second, third=third):
            paid = (f"{pay} for {place}" for place, pay in zip(PLACES, (first, second, third), strict=False) if pay)
            return f"Stickers: {listed(paid)}." if first or second or third else "It is all for the glory."
        case Vote(stickers=0):
            return "The most votes wins."
        case Vote(options=options, stickers=stickers):
            who = "Each team that votes for the winner" if options else "The team with the most votes"
            return f"{who} {_change(stickers)}."
        case Auction():
            return f"For sale: {listed(lot_of(surprise))}."
        case Pot(stickers=stickers, penalty=penalty):
            return f"Reach it, and every team gains {stickers}. Fall short, and every team pays {penalty}."


def _ballot(game: Game, surprise: Surprise) -> Ballot | None:
    match surprise:
        case Vote(options=options):
            return Ballot(f"{surprise.title}: tick one", options, picks_team=not options)
        case Auction() | Pot():
            verb = "bid" if isinstance(surprise, Auction) else "give"
            # The same blanks as the console asks for.
            blanks = ("How many",) if on_paper(game) else game[Rules].strengths
            return Ballot(f"{surprise.title}: the stickers we {verb}", blanks)
    return None


def _described(game: Game, surprise: Surprise) -> str:
    words = [f"{surprise.title} ({surprise.kind}).", surprise.line, stakes(surprise)]
    if isinstance(surprise, Prize):
        words.append(f"It is for: {listed(surprise.teams).replace('-', ' ')}." if surprise.teams else "")
    else:
        words.append(f"Allow {surprise.seconds} seconds.")
    if isinstance(surprise, Pot):
        drawn = "Before the gifts, write down a secret target from {} to {}.".format(*target_range(game))
        words.append(f"The secret target is {surprise.target}." if surprise.target else drawn)
    return " ".join(filter(None, words))


def _standing(game: Game) -> Iterator[str]:
    if step := step_of(game, NAME):
        yield f"{'Just played' if step == 'result' else 'Now playing'}: {_described(game, playing(game))}"
        if step != "result" and (picked := ranked(game[Picks].places)):
            yield f"Picked so far, in order: {listed(team_name(game, team) for team in picked)}."
    if waiting := game[Waiting].surprise:
        yield f"Waiting for a calm moment: {_described(game, waiting)}"
    for team, bonus in game[Bonuses].by_team.items():
        yield f"For {team_name(game, team)}, add {bonus} to every strength in their next invasion."


def paper_rules(game: Game) -> PaperRules:
    tables, turns = game[Scenario].own_twists, enumerate(game[RunningOrder].turns, 1)
    planned = {number: written(tables[turn.twist]) for number, turn in turns if turn.twist in tables}
    unplanned = (step_of(game, NAME) and playing(game), game[Waiting].surprise)
    surprises = [*planned.values(), *(one for one in unplanned if one and one not in planned.values())]
    kinds = {surprise.kind for surprise in surprises}
    rules = (
        *(f"Turn {number}: {_described(game, surprise)}" for number, surprise in planned.items()),
        *(rule for kind, rule in BY_HAND.items() if kind in kinds),
        *([CANNOT_PAY] if kinds else []),
    )
    unplayed = tuple(step for kind in BY_HAND if kind not in kinds for step in (kind, ACTING.get(kind, kind)))
    ballots = tuple(filter(None, (_ballot(game, surprise) for surprise in surprises)))
    return PaperRules(NAME, rules, ballots=ballots, standing=tuple(_standing(game)), unplayed=unplayed)


def _deed(surprise: Surprise, share: Share) -> str:
    match surprise:
        case Prize() if share.chosen:
            return f"{'gained' if share.stickers > 0 else 'lost'} {abs(share.stickers)}"
        case Challenge() if share.count:
            return f"came {PLACES[share.count - 1]}"
        case Vote() if share.count:
            return f"got {counted(share.count, 'vote')}"
        case Auction() if share.count:
            return f"bid {share.count}"
        case Pot():
            return f"gave {share.count}"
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
        if deed := _deed(surprise, share):
            yield Deed(f"{team_name(game, share.team)} {deed}.", share.team, heading=heading)


def chapters(game: Game, earlier: tuple[Chapter, ...], _: None) -> tuple[Chapter, ...]:
    played = game[Played].surprises
    cards, titles = [], Counter[str]()
    for surprise, result in played:
        # Deeds with one heading share a card, so the same surprise played again needs another.
        titles[surprise.title] += 1
        cards.append(tuple(_card(game, surprise, result, _numbered(surprise.title, titles[surprise.title]))))
    questions = [
        f"Nobody could see what you gave in “{surprise.title}”. Would you have given more if they could?"
        for surprise, _ in played
        if isinstance(surprise, Pot)
    ]
    awards = (
        *_award(game, Challenge, "The Champions", "Won more challenges than any other team."),
        *_award(game, Pot, "The Open Hands", "Gave the most to the pot, when nobody could see."),
    )
    pages = [
        Chapter(_numbered("Surprises", number), sum(cards[start : start + CARDS_A_PAGE], ()))
        for number, start in enumerate(range(0, len(cards), CARDS_A_PAGE), 1)
    ]
    return (
        *earlier,
        *(evolve(first, questions=tuple(questions[:1]), awards=awards) for first in pages[:1]),
        *pages[1:],
    )
