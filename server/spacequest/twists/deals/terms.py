"""What a deal is made of, what each team may put into one, and how it reads."""

from collections.abc import Iterator
from typing import Any, Literal, cast

from attrs import field, frozen

from spacequest.engine import Game, derived, tr
from spacequest.engine.asks import Option
from spacequest.rules.invasions import stage as invasions
from spacequest.rules.map.board import Board, can_be_taken, planet_name
from spacequest.settings import Rules, Scenario
from spacequest.stages.flow import BELL, Begun, CurrentStage, Turn, War, twist_named
from spacequest.stages.teams import team_name, teams

NAME = "deals"
MOST_CHOICES = 12

TermKind = Literal["nothing", "stickers", "planet", "peace", "secret-peace"]


@frozen
class DealsSettings:
    #: The amounts that a team can pick for an offer.
    sticker_amounts: tuple[int, ...] = field(metadata={"range": (1, 99)})
    #: In turns. With 0 there are no treaties.
    longest_peace: int = field(metadata={"range": (0, 5)})
    secret_treaties: bool
    #: To any one team, not counting those it accepts.
    offers_per_turn: int = field(metadata={"range": (1, 10)})
    #: A team that loses this many stickers by deals is flagged under Fairness.
    stripped_at: int = field(metadata={"range": (1, 999)})

    def mistakes(self, scenario: Scenario) -> Iterator[tuple[str, str]]:
        if len(self.sticker_amounts) > MOST_CHOICES:
            yield "sticker_amounts", tr("A tablet has room for {most} amounts. Take some out.", most=MOST_CHOICES)


@frozen
class Term:
    """What one side gives."""

    kind: TermKind = "nothing"
    #: How many stickers, which planet, or how many turns.
    number: int = 0

    @staticmethod
    def of(option: str) -> "Term":
        kind, _, number = option.partition(":")
        return Term(cast(TermKind, kind), int(number or 0))

    @property
    def is_peace(self) -> bool:
        return self.kind in ("peace", "secret-peace")


@frozen
class Deal:
    #: The team that proposed it.
    team: str
    other: str
    gives: Term
    gets: Term

    @property
    def sides(self) -> tuple[tuple[str, Term, str], ...]:
        """Each giver, what it gives, and who gets it."""
        return (self.team, self.gives, self.other), (self.other, self.gets, self.team)

    @property
    def is_public(self) -> bool:
        return not {self.gives.kind, self.gets.kind}.isdisjoint(("planet", "peace"))


@derived
def are_open(game: Game) -> bool:
    """From the first bell until the finale begins."""
    finale = any((twist := twist_named(stage)) and twist.is_finale for stage in game[Begun].stages)
    return bool(game[Turn].number) and not finale and not game[War].outcome


def has_treaties(game: Game) -> bool:
    """Only a card invasion names its victim beforehand, so only there can a team be asked first."""
    return game[Rules].combat == invasions.NAME and game[DealsSettings].longest_peace > 0


@derived
def planets_can_move(game: Game) -> bool:
    """Any other stage may have a stake in a card, such as a gift that can still be taken back."""
    return game[CurrentStage].stage in (BELL, game[Rules].combat, NAME)


def in_words(game: Game, term: Term) -> str:
    match term.kind:
        case "stickers":
            return tr("{count} sticker", "{count} stickers", count=term.number)
        case "planet":
            return planet_name(game, term.number)
        case "peace":
            return tr("peace for {count} turn", "peace for {count} turns", count=term.number)
        case "secret-peace":
            return tr("secret peace for {count} turn", "secret peace for {count} turns", count=term.number)
    return tr("nothing", meaning="in return for …")


def told(game: Game, deal: Deal, is_offer: bool = False) -> str:
    """From the side that gives something, if only one does."""
    (giver, given, taker), (_, price, _) = sorted(deal.sides, key=lambda side: side[1].kind == "nothing")
    names = {"team": team_name(game, giver), "other": team_name(game, taker)}
    facts: dict[str, Any] = {
        **names,
        "what": in_words(game, given),
        "price": in_words(game, price),
        "turns": given.number,
    }
    if is_offer:
        return tr("{team} offered {what} to {other}, in return for {price}.", **facts)
    if not given.is_peace or price.kind != "nothing":
        return tr("{team} gave {what} to {other}, in return for {price}.", **facts)
    if given.kind == "peace":
        return tr("{team} and {other} made peace for {turns|# turn|# turns}.", **facts)
    return tr("{team} and {other} made secret peace for {turns|# turn|# turns}.", **facts)


@derived
def _always_on_offer(game: Game) -> tuple[Option, ...]:
    settings = game[DealsSettings]
    kinds = ("peace", "secret-peace")[: 1 + settings.secret_treaties] if has_treaties(game) else ()
    return (
        *(Option(f"stickers:{n}", str(n), amount=n) for n in sorted(set(settings.sticker_amounts))),
        *(
            Option(f"{kind}:{n}", tr("{count} turn", "{count} turns", count=n))
            for kind in kinds
            for n in range(1, settings.longest_peace + 1)
        ),
        Option("nothing", tr("Nothing")),
    )


@derived
def _planet_option(game: Game, planet: int, owner: str) -> Option:
    return Option(f"planet:{planet}", planet_name(game, planet), team=owner, planet=planet)


@derived
def term_options(game: Game) -> tuple[Option, ...]:
    """All that anyone could give. It follows from what the room can see, so it tells nobody about a card."""
    sellers = {team for team in teams(game) if can_be_taken(game, game[Board].owners.index(team))}
    planets = (
        _planet_option(game, planet, owner)
        for planet, owner in enumerate(game[Board].owners if planets_can_move(game) else ())
        if owner in sellers
    )
    return (*_always_on_offer(game), *planets)
