"""Making, answering and taking back an offer, and the overseer's entry of a deal agreed aloud."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from attrs import evolve, frozen

from spacequest.engine import Decision, Event, Game, Phrase, Prompt, Refusal, derived, event, tr
from spacequest.engine.asks import Choice, Confirm, Field, Form, Option
from spacequest.engine.seats import team_of
from spacequest.rules.map.board import PlanetTaken
from spacequest.rules.telling.news import Told
from spacequest.stages.devices import has_device
from spacequest.stages.flow import Turn
from spacequest.stages.teams import empires, team_name, team_options, teams
from spacequest.twists.deals.sealing import Dealings, can_pay, most_to_give, seal, why_impossible, why_not_yet
from spacequest.twists.deals.terms import Deal, DealsSettings, Term, are_open, in_words, term_options

OFFER = "deals.offer"
WITHDRAW = "deals.withdraw"
ENTER = "deals.enter"
ACCEPT, DECLINE = "accept", "decline"

Fate = Literal["open", "accepted", "declined", "withdrawn"]

MADE_OFFER = Phrase("deals.made-offer", "{team} made an offer")
TOOK_BACK = Phrase("deals.took-back", "{team} took back an offer")
ANSWERED = Phrase("deals.answered", "An offer was answered")
ENTERED = Phrase("deals.entered", "A deal was entered for {team} and {other}")
ENTERED_QUIETLY = Phrase("deals.entered-quietly", "A private deal was entered")
SAID_NO = Phrase("deals.said-no", "{team} said no to your offer.")
OFFER_GONE = Phrase("deals.offer-gone", "The offer from {team} has been taken back.")
COULD_NOT_PAY = Phrase("deals.could-not-pay", "You could no longer pay {team}, so your offer was taken back.")


@frozen
class Outbox:
    """Keyed by team. It has one offer out at a time, which lapses at the bell."""

    #: The latest.
    offer: Deal | None = None
    fate: Fate = "open"
    turn: int = 0
    #: The team behind each of that turn's offers that has not been accepted.
    asked: tuple[str, ...] = ()
    made: int = 0


@event("deals.offered")
class Offered(Event):
    deal: Deal
    turn: int

    def apply(self, game: Game) -> Game:
        outbox = game[Outbox, self.deal.team]
        asked = outbox.asked if outbox.turn == self.turn else ()
        return game.put(
            Outbox(self.deal, "open", self.turn, (*asked, self.deal.other), outbox.made + 1), self.deal.team
        )

    def reveals(self, team: str) -> bool:
        return team == self.deal.team


@event("deals.offer-closed")
class OfferClosed(Event):
    team: str
    other: str
    how: Fate

    def apply(self, game: Game) -> Game:
        outbox = game[Outbox, self.team]
        asked = outbox.asked[:-1] if self.how == "accepted" else outbox.asked
        return game.put(evolve(outbox, fate=self.how, asked=asked), self.team)

    def reveals(self, team: str) -> bool:
        return team in (self.team, self.other)


@derived
def open_offer(game: Game, team: str) -> Deal | None:
    outbox = game[Outbox, team]
    stands = outbox.fate == "open" and outbox.turn == game[Turn].number and are_open(game)
    return outbox.offer if outbox.offer and stands and not why_impossible(game, outbox.offer) else None


@derived
def asked_enough(game: Game, team: str) -> tuple[str, ...]:
    """The teams that it must leave alone until the bell."""
    outbox = game[Outbox, team]
    asked = outbox.asked if outbox.turn == game[Turn].number else ()
    return tuple(other for other in teams(game) if asked.count(other) >= game[DealsSettings].offers_per_turn)


def _deal(team: str, answers: dict[str, str]) -> Deal:
    return Deal(team, answers["other"], Term.of(answers["gives"]), Term.of(answers["gets"]))


def _offer(decision: Decision, answers: dict[str, str]) -> None:
    game, deal = decision.game, _deal(team_of(decision.seat), answers)
    if reason := why_impossible(game, deal):
        raise Refusal(reason)
    decision.emit(Offered(deal, game[Turn].number))
    decision.label = MADE_OFFER(team=team_name(game, deal.team))


def _withdraw(deal: Deal, decision: Decision, _: bool) -> None:
    name = team_name(decision.game, deal.team)
    decision.emit(OfferClosed(deal.team, deal.other, "withdrawn"))
    decision.emit(Told(OFFER_GONE(team=name), deal.other))
    decision.label = TOOK_BACK(team=name)


def _answer(deal: Deal, decision: Decision, reply: str) -> None:
    name = team_name(decision.game, deal.other)
    if reply == DECLINE:
        decision.emit(OfferClosed(deal.team, deal.other, "declined"))
        decision.emit(Told(SAID_NO(team=name), deal.team))
    elif can_pay(decision.game, deal.team, deal.gives):
        decision.emit(OfferClosed(deal.team, deal.other, "accepted"))
        seal(decision, deal)
        close_impossible(decision)
    else:
        # To the other team it looks like a change of mind. A refusal would tell it how poor this one is.
        _withdraw(deal, decision, True)
        decision.emit(Told(COULD_NOT_PAY(team=name), deal.team))
    decision.label = ANSWERED()


def close_impossible(decision: Decision, _: object = None) -> None:
    """A team that has been told its offer is off must not be held to it when a team or a planet comes back."""
    game = decision.game
    for team in empires(game):
        outbox = game[Outbox, team]
        stands = outbox.fate == "open" and outbox.turn == game[Turn].number
        if outbox.offer and stands and why_impossible(game, outbox.offer):
            decision.emit(OfferClosed(team, outbox.offer.other, "withdrawn"))


def close_on_conquest(decision: Decision, taken: PlanetTaken) -> None:
    """A deal is judged once it is whole: halfway through a swap, a team may be down to its last planet."""
    if not taken.by_deal:
        close_impossible(decision)


def _enter(decision: Decision, answers: dict[str, str]) -> None:
    game, deal = decision.game, _deal(answers["team"], answers)
    seal(decision, deal)
    close_impossible(decision)
    names = {"team": team_name(game, deal.team), "other": team_name(game, deal.other)}
    decision.label = ENTERED(**names) if deal.is_public else ENTERED_QUIETLY()


@derived
def _offer_prompt(game: Game, team: str) -> Prompt | None:
    others = tuple(other for other in team_options(game) if other.id not in (team, *asked_enough(game, team)))
    terms, most = term_options(game), most_to_give(game, team)
    fields = (
        Field("other", tr("Deal with whom?"), Choice(others)),
        Field(
            "gives", tr("We give"), Choice(tuple(o for o in terms if o.team in ("", team) and (o.amount or 0) <= most))
        ),
        Field("gets", tr("We get"), Choice(tuple(option for option in terms if option.team != team))),
    )
    ask = Form(fields, tr("Send the offer"))
    return Prompt(OFFER, game[Outbox, team].made, tr("Make an offer"), ask, _offer, place="custom") if others else None


def terms_for(game: Game, deal: Deal, team: str) -> str:
    ours, theirs = (deal.gives, deal.gets) if team == deal.team else (deal.gets, deal.gives)
    get = tr("You get nothing.") if theirs.kind == "nothing" else tr("You get {what}.", what=in_words(game, theirs))
    give = tr("You give nothing.") if ours.kind == "nothing" else tr("You give {what}.", what=in_words(game, ours))
    return f"{get} {give}"


def _answer_prompt(game: Game, deal: Deal) -> Prompt:
    short = "" if can_pay(game, deal.other, deal.gets) else tr("You do not have enough stickers for this.")
    hindrance, terms = why_not_yet(game, deal) or short, terms_for(game, deal, deal.other)
    yes = () if hindrance else (Option(ACCEPT, terms, icon="people", confirm=tr("Shake on it")),)
    return Prompt(
        f"deals.answer/{deal.team}",
        game[Outbox, deal.team].made,
        tr("An offer from {team}", team=team_name(game, deal.team)),
        Choice((*yes, Option(DECLINE, tr("No, thank you"), quiet=True))),
        partial(_answer, deal),
        f"{terms} {hindrance}" if hindrance else tr("To accept, tap the deal and shake on it."),
        wanted=not why_not_yet(game, deal),
    )


@derived
def offers_to(game: Game, team: str) -> tuple[Deal, ...]:
    return tuple(deal for other in teams(game) if (deal := open_offer(game, other)) and deal.other == team)


def team_prompts(game: Game, team: str) -> Iterator[Prompt]:
    for deal in offers_to(game, team):
        yield _answer_prompt(game, deal)
    if ours := open_offer(game, team):
        ask = Confirm(tr("Take it back"))
        yield Prompt(WITHDRAW, game[Outbox, team].made, "", ask, partial(_withdraw, ours), place="custom")
    elif team in teams(game) and (prompt := _offer_prompt(game, team)):
        yield prompt


@derived
def _entry_prompt(game: Game) -> Prompt:
    everyone, terms = Choice(team_options(game)), Choice(term_options(game))
    fields = (
        Field("team", tr("Which team?"), everyone),
        Field("other", tr("And which other?"), everyone),
        Field("gives", tr("The first gives"), terms),
        Field("gets", tr("The second gives"), terms),
    )
    entered = sum(done.by_staff for done in game[Dealings, ""].sealed)
    return Prompt(ENTER, entered, tr("Enter a deal"), Form(fields, tr("Seal the deal")), _enter, place="custom")


def staff_prompts(game: Game) -> Iterator[Prompt]:
    yield _entry_prompt(game)
    for deal in (open_offer(game, team) for team in teams(game)):
        if deal and not has_device(game, deal.other):
            names = {"team": team_name(game, deal.team), "other": team_name(game, deal.other)}
            title = tr("For {other}: an offer from {team}", **names)
            key = f"deals.relay/{deal.team}"
            yield evolve(_answer_prompt(game, deal), key=key, title=title, place="custom", wanted=False)
