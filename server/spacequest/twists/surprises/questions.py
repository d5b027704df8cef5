"""What a surprise asks: the teams' votes, bids and gifts, and the overseer's picks."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator

from spacequest.engine import Decision, Game, Phrase, Prompt, marked, tr
from spacequest.engine.asks import Cells, Choice, Number, Option, Verb, count_of
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.cards.planets import Added, charge
from spacequest.rules.map.board import holdings
from spacequest.rules.secret_choice import Question, SecretChoice, staking
from spacequest.stages.teams import team_name, team_options, teams
from spacequest.twists.surprises.settings import ALL, FEWEST_PLANETS, MOST_PLANETS, NAME, Prize, Vote
from spacequest.twists.surprises.state import Picked, Picks, Places, playing, tagged

PICK = "surprises.pick"
#: Options beside the teams. No team's id holds a space.
EVERYONE, LEVEL = "every team", "level with"
MOST_WRITTEN = 99

PICKS_CHANGED = Phrase("surprises.picks-changed", "The teams were picked for {title}")


def _vote(game: Game, team: str) -> Question[str] | None:
    vote = playing(game)
    if not isinstance(vote, Vote):
        return None
    # An option goes by its number, because typed words can be erased.
    own = tuple(Option(str(number), option) for number, option in enumerate(vote.options))
    options = own or tuple(option for option in team_options(game) if option.id != team)
    return Question(tr("Cast your vote"), Choice(options), "", tr("The room sees only the totals."))


VOTE = SecretChoice(
    "surprises.vote", str, ("voting",), _vote, ballot=lambda game: None, saved_as=("vote.cast", "choice")
)


class Stake:
    """A bid or a gift. It leaves the cards at once; on paper cards it is a number, and is taken afterwards."""

    def __init__(
        self, key: str, step: str, tag: str, verb: Verb, title: str, text: str, reads: Callable[[int], str]
    ) -> None:
        def from_cards(game: Game, team: str) -> Question[Cells] | None:
            if on_paper(game):
                return None
            ask = staking(game, team, verb, self.staked.given(game, team))
            return Question(tr(title), ask, (), tr(text), lambda stickers: reads(count_of(stickers)))

        def as_a_number(game: Game, team: str) -> Question[int] | None:
            words = " ".join((tr("How many stickers? Name only what you can peel off."), tr(text)))
            return Question(tr(title), Number(0, MOST_WRITTEN), 0, words, reads, key=key) if on_paper(game) else None

        self.staked: SecretChoice[Cells] = SecretChoice(
            key, Cells, (step,), from_cards, lambda game: None, saved_as=(f"{tag}.staked", "stickers")
        )
        self.written = SecretChoice(
            f"{key}-written", int, (step,), as_a_number, lambda game: None, saved_as=(f"{tag}.written", "count")
        )

    def reveal(self, decision: Decision) -> Counter[str]:
        if on_paper(decision.game):
            return Counter(self.written.reveal(decision))
        return Counter({team: count_of(stickers) for team, stickers in self.staked.reveal(decision).items()})

    def keep(self, decision: Decision, payers: Collection[str]) -> None:
        """These teams pay what they revealed, and the others have it back."""
        for team, count in self.written.revealed(decision.game).items():
            if team in payers:
                charge(decision, team, count, NAME, quietly=True)
        for team, stickers in self.staked.revealed(decision.game).items():
            if stickers and team not in payers:
                decision.emit(Added(team, stickers, NAME))


BID = Stake(
    "surprises.bid",
    "bidding",
    "auction",
    "bid",
    marked("Make your bid"),
    marked("Only the highest bid is paid."),
    lambda count: tr("Your bid: {count} sticker", "Your bid: {count} stickers", count=count),
)
GIFT = Stake(
    "surprises.gift",
    "giving",
    "pot",
    "give",
    marked("Make your gift"),
    marked("What goes in the pot never comes back."),
    lambda count: tr("Your gift: {count} sticker", "Your gift: {count} stickers", count=count),
)


def named_by(game: Game, prize: Prize) -> tuple[str, ...]:
    planets = {team: len(holdings(game, team)) for team in teams(game)}

    def is_named(team: str) -> bool:
        ends = {MOST_PLANETS: max(planets.values()), FEWEST_PLANETS: min(planets.values())}
        return any(name in (team, ALL) or ends.get(name) == planets[team] for name in prize.teams)

    return tuple(filter(is_named, planets))


def ordinal(place: int) -> str:
    return (
        tr("1st", meaning="a place in a contest"),
        tr("2nd", meaning="a place in a contest"),
        tr("3rd", meaning="a place in a contest"),
        tr("4th", meaning="a place in a contest"),
        tr("5th", meaning="a place in a contest"),
        tr("6th", meaning="a place in a contest"),
        tr("7th", meaning="a place in a contest"),
        tr("8th", meaning="a place in a contest"),
    )[place - 1]


def ranked(places: Places) -> dict[str, int]:
    """Level teams share the better place, and use up those after it: first, first, third."""
    return {team: sum(map(len, places[:at])) + 1 for at, level in enumerate(places) for team in level}


def _pick(decision: Decision, option: str) -> None:
    surprise, places = playing(decision.game), decision.game[Picks].places
    if option == EVERYONE:
        places = (teams(decision.game),)
    elif option == LEVEL:
        places = (*places[:-2], places[-2] + places[-1])
    elif option in ranked(places):
        places = tuple(filter(None, (tuple(team for team in level if team != option) for level in places)))
    else:
        places = (*places, (option,))
    decision.emit(tagged(Picked, surprise)(places))
    decision.label = PICKS_CHANGED(title=surprise.title)


def _pick_options(game: Game, is_prize: bool) -> Iterator[Option]:
    places = game[Picks].places
    ranks = ranked(places)
    for team in teams(game):
        detail = (
            ""
            if team not in ranks
            else tr("Picked", meaning="a team, for a prize")
            if is_prize
            else ordinal(ranks[team])
        )
        yield Option(team, team_name(game, team), detail, team, icon="tick" if detail else "")
    if is_prize:
        yield Option(EVERYONE, tr("Every team"), quiet=True)
    elif len(places) > 1:
        yield Option(LEVEL, tr("The last two tied"), quiet=True)


def pick_prompt(game: Game) -> Prompt:
    is_prize = isinstance(playing(game), Prize)
    return Prompt(
        PICK,
        game[Picks].changes,
        tr("Tap each team that it is for") if is_prize else tr("Tap the teams, the winner first"),
        Choice(tuple(_pick_options(game, is_prize)), instant=True),
        _pick,
        tr("Tap a team again to take it out."),
        place="cue",
    )
