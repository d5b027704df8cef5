"""The alien fleet: teams fund a counter-force that is rigged to lose, and the accelerator is destroyed."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal

from attrs import evolve, frozen

from spacequest.engine import BotView, Decision, Dice, Event, Game, Phrase, Prompt, event, marked, public, tr
from spacequest.engine.asks import Cells, Choice, Option, Spread, count_of
from spacequest.engine.seats import OVERSEER, TEAM
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.cards.readings import Figure, Numbers, Reading
from spacequest.rules.invasions.duel import (
    ATTACKER_PICKS,
    CLASH,
    DIE_SHOWED,
    DUEL_PLACEHOLDERS,
    STRENGTH_ICONS,
    TUMBLE,
    Duel,
    Side,
    duel_facts,
    real_die,
    strength_rolled,
)
from spacequest.rules.map.board import AcceleratorDestroyed
from spacequest.rules.secret_choice import Question, SecretChoice, staking
from spacequest.rules.station.counter import TAKING_ORDERS, shut_station
from spacequest.rules.station.trade import DoorsMoved, Station
from spacequest.rules.telling.by_hand import BY_HAND, Ballot, PaperRules
from spacequest.rules.telling.debrief import CHAPTERS, Award, Chapter, Deed
from spacequest.rules.telling.news import announce
from spacequest.settings import Rules, Scenario, Strengths
from spacequest.stages import flow
from spacequest.stages.flow import DRUM_ROLL, RunningOrder, Turn, Twist, step_of
from spacequest.stages.teams import all_teams, team_name, teams

NAME = "alien-fleet"
GIVE = "alien-fleet.give"
FLIGHT_TURNS = 2

Phase = Literal["sighted", "in-flight", "arrived", "wrecked"]

SET_OFF = Phrase(
    "alien-fleet.set-off",
    "The counter-force set off with {count} sticker.",
    "The counter-force set off with {count} stickers.",
)
COUNTER_FORCE = Phrase("alien-fleet.counter-force", "Counter-force")
ALIEN_FLEET = Phrase("alien-fleet.alien-fleet", "Alien fleet")
COUNTER_FORCE_DESTROYED = Phrase("alien-fleet.counter-force-destroyed", "The counter-force was destroyed.")
ACCELERATOR_DESTROYED = Phrase(
    "alien-fleet.accelerator-destroyed", "The accelerator is destroyed, and the Station is cut off."
)


@frozen
class AlienSettings:
    talk_seconds: int
    give_seconds: int
    last_orders_seconds: int
    #: Each alien strength is the counter-force's plus from this much to that much.
    least_edge: int
    most_edge: int

    def mistakes(self, scenario: Scenario) -> Iterator[tuple[str, str]]:
        if self.least_edge < 1:
            yield "least_edge", tr('"least_edge" should be at least 1, so that the counter-force loses.')


@frozen
class Threat:
    phase: Phase | None = None
    sighted_on: int = 0
    force: Strengths | None = None
    duel: Duel | None = None


@frozen
class AlienView:
    phase: Phase
    turns_away: int
    #: The counter-force's stickers, once it is launched.
    total: int | None = None
    #: The aliens' strengths are all 0 here, except the one that has fought.
    duel: Duel | None = None


@event("alien-fleet.sighted")
class Sighted(Event):
    turn: int

    def apply(self, game: Game) -> Game:
        return game.put(Threat("sighted", self.turn))


@event("alien-fleet.launched")
class Launched(Event):
    force: Strengths

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Threat], phase="in-flight", force=self.force))


@event("alien-fleet.fought")
class Fought(Event):
    """The battle as it now stands."""

    duel: Duel

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Threat], phase="arrived", duel=self.duel))

    def reveals(self, team: str) -> bool:
        return bool(team or self.duel.face)


@event("alien-fleet.wrecked")
class Wrecked(Event):
    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Threat], phase="wrecked"))


@public("alien_fleet")
def alien_view(game: Game) -> AlienView | None:
    threat = game[Threat]
    if not threat.phase:
        return None
    turns_away = max(0, threat.sighted_on + FLIGHT_TURNS - game[Turn].number)
    total = None if threat.force is None else sum(threat.force)
    return AlienView(threat.phase, turns_away, total, _as_seen(_duel(game)) if threat.phase == "arrived" else None)


def _as_seen(duel: Duel) -> Duel:
    """The whole card would show the room that the fight is rigged."""
    seen = tuple(value if row == duel.strength else 0 for row, value in enumerate(duel.defender.strengths))
    return evolve(duel, defender=evolve(duel.defender, strengths=seen))


def _duel(game: Game) -> Duel:
    duel = game[Threat].duel
    assert duel
    return duel


def _giving(gift: Cells) -> str:
    if not gift:
        return tr("You are giving nothing")
    return tr("You are giving {count} sticker", "You are giving {count} stickers", count=count_of(gift))


def _what_to_give(game: Game, team: str) -> Question[Cells] | None:
    if on_paper(game):
        return None
    text = tr("Tap the stickers to give. Nobody will see how many, and you may give none.")
    return Question(tr("What will you give?"), staking(game, team, "give", GIFT.given(game, team)), (), text, _giving)


GIFT: SecretChoice[Cells] = SecretChoice(
    GIVE,
    Cells,
    ("give",),
    _what_to_give,
    ballot=lambda game: Ballot(tr("Our gift to the counter-force"), game[Rules].strengths),
    label=Phrase("alien-fleet.gave", "{team} decided their gift"),
    saved_as=("alien-fleet.gave", "stickers"),
)


def _gifts_by_strength(game: Game) -> Numbers:
    given = [cell for team in teams(game) for cell in GIFT.answer(game, team)]
    return tuple(sum(n for _, strength, n in given if strength == row) for row in range(len(game[Rules].strengths)))


def _launch(decision: Decision, force: Numbers) -> None:
    GIFT.reveal(decision)
    decision.emit(Launched(force))
    flow.go(decision, "launched")
    announce(decision, SET_OFF(count=sum(force)))


FORCE = Reading(
    NAME,
    "collected",
    marked("What is on the counter-force’s card?"),
    lambda game: tuple(Figure(strength, len(teams(game))) for strength in game[Rules].strengths),
    _launch,
    _gifts_by_strength,
)


def _meet(decision: Decision) -> None:
    settings, force = (
        decision.game[AlienSettings],
        decision.game[Threat].force or (0,) * len(decision.game[Rules].strengths),
    )
    # The card is rigged, never the die.
    aliens = tuple(ours + decision.dice.between(settings.least_edge, settings.most_edge) for ours in force)
    shut_station(decision)
    decision.emit(Fought(Duel(Side(COUNTER_FORCE(), force), Side(ALIEN_FLEET(), aliens))))
    flow.go(decision, "battle")


def _roll(decision: Decision, face: int) -> None:
    duel = evolve(_duel(decision.game), face=face)
    decision.emit(Fought(duel))
    if face == ATTACKER_PICKS:
        flow.go(decision, "choose")
        decision.label = DIE_SHOWED(face=face)
    else:
        strength = strength_rolled(face)
        _lose(decision, duel.best_pick if strength is None else strength)


def _lose(decision: Decision, strength: int) -> None:
    decision.emit(Fought(evolve(_duel(decision.game), strength=strength, result="lost")))
    flow.go(decision, "defeat")
    announce(decision, COUNTER_FORCE_DESTROYED())


def _gave(team: str, count: int) -> str:
    if not count:
        return tr("{team} gave nothing.", team=team)
    return tr("{team} gave {count} sticker.", "{team} gave {count} stickers.", team=team, count=count)


def _chapter(game: Game) -> Chapter | None:
    threat = game[Threat]
    if threat.force is None:
        return None
    given = {team: count_of(GIFT.given(game, team) or ()) for team in GIFT.revealed(game) or all_teams(game)}
    deeds = [
        Deed(_gave(team_name(game, team), count), team, count)
        for team, count in sorted(given.items(), key=lambda gift: -gift[1])
    ]
    total = sum(threat.force)
    if on_paper(game):
        together = tr(
            "Together the teams gave {count} sticker. Only they know who gave what.",
            "Together the teams gave {count} stickers. Only they know who gave what.",
            count=total,
        )
        deeds = [Deed(together)]
    questions = [tr("Nobody could see your choice. Would it have been different if everyone had been watching?")]
    if threat.duel:
        ours, theirs = ("/".join(map(str, side.strengths)) for side in (threat.duel.attacker, threat.duel.defender))
        truth = tr(
            "The truth: the fight was rigged. The aliens’ card ({theirs}) was written to beat yours ({ours}).",
            theirs=theirs,
            ours=ours,
        )
        deeds.append(Deed(truth))
        questions.append(
            tr(
                "You gave {count} sticker to a fight you could not win. Was it wasted?",
                "You gave {count} stickers to a fight you could not win. Was it wasted?",
                count=total,
            )
            if total
            else tr("Nobody gave a single sticker. Who did you think would pay?")
        )
    most = max(given.values())
    reason = tr(
        "Gave {count} sticker when nobody was watching.", "Gave {count} stickers when nobody was watching.", count=most
    )
    awards = tuple(
        Award(team, tr("The Open Hand"), reason, 70) for team, count in given.items() if most and count == most
    )
    return Chapter(tr("What each team gave"), tuple(deeds), tuple(questions), awards)


def _card(game: Game, card: Strengths) -> str:
    rows = zip(game[Rules].strengths, card, strict=True)
    return ", ".join(tr("{name} {number}", name=name, number=value) for name, value in rows)


def _paper_rules(game: Game) -> PaperRules:
    settings, threat = game[AlienSettings], game[Threat]
    rules = (
        tr(
            "Each team gives stickers in secret, or none. They keep their strength on one counter-force card. "
            "Tell the room only the total."
        ),
        tr(
            "Before the battle, write the aliens’ card: each strength is the counter-force’s plus {least} to {most}. "
            "The counter-force attacks it like any invasion, and so must lose. "
            "Read out only the aliens’ strength that fights.",
            least=settings.least_edge,
            most=settings.most_edge,
        ),
        tr("From then on the Station is shut and there are no ports: cross the accelerator off the map."),
    )
    standing: tuple[str, ...] = ()
    if step_of(game, NAME) == "give" and not on_paper(game):
        standing = (tr("Any gifts listed here are already off the cards."),)
    elif threat.force and threat.phase != "wrecked":
        turn = threat.sighted_on + FLIGHT_TURNS
        ours = _card(game, threat.force)
        standing = (tr("The counter-force has {strengths}. The battle is on turn {turn}.", strengths=ours, turn=turn),)
        if threat.duel:
            standing += (tr("The aliens have {strengths}.", strengths=_card(game, threat.duel.defender.strengths)),)
    kit = (tr("Two blank cards, for the counter-force and the aliens"),)
    return PaperRules(NAME, rules, kit, standing=standing)


class AlienFleet(Twist):
    name = NAME
    title = marked("The alien fleet")
    blurb = marked(
        "Teams pay for a counter-force. Two turns later it loses, and the accelerator and the Station are gone."
    )
    plays_in = (0, FLIGHT_TURNS)
    shuts_station = True
    settings = AlienSettings
    steps = (
        *("sighted", "talk", "give", "collected", "launched"),
        *("last-orders", "queue", "battle", "choose", "defeat", "destroyed", "flagship"),
    )
    self_advancing = ("last-orders",)
    placeholders = ("total", *DUEL_PLACEHOLDERS)
    suspense = {"choose": TUMBLE, "defeat": CLASH, "destroyed": DRUM_ROLL}
    serves = (TEAM, OVERSEER)
    choices = (GIFT,)
    sections = (alien_view,)
    attachments = (FORCE.due, CHAPTERS.adds(_chapter), BY_HAND.adds(_paper_rules))

    def begin(self, decision: Decision) -> None:
        turn = decision.game[Turn].number
        if decision.game[RunningOrder].turns[turn - 1].twist == NAME and decision.game[Threat].phase != "in-flight":
            decision.emit(Sighted(turn))
            flow.go(decision, "sighted")
        elif decision.game[Station].doors == "open":
            decision.emit(DoorsMoved("last-orders"))
            flow.go(decision, "last-orders", decision.game[AlienSettings].last_orders_seconds)
        else:
            _meet(decision)

    def advance(self, decision: Decision, step: str) -> None:
        settings = decision.game[AlienSettings]
        match step:
            case "sighted":
                flow.go(decision, "talk", settings.talk_seconds)
            case "talk":
                flow.go(decision, "give", settings.give_seconds)
            case "give":
                FORCE.take(decision)
            case "launched":
                flow.finish(decision)
            case "last-orders":
                if decision.game[Station].doors in TAKING_ORDERS:
                    decision.emit(DoorsMoved("closing"))
                flow.go(decision, "queue")
            case "queue":
                _meet(decision)
            case "battle":
                _roll(decision, decision.dice.roll())
            case "choose":
                _lose(decision, _duel(decision.game).best_pick)
            case "defeat":
                decision.emit(AcceleratorDestroyed())
                decision.emit(Wrecked())
                flow.go(decision, "destroyed")
                announce(decision, ACCELERATOR_DESTROYED())
            case _:
                super().advance(decision, step)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        yield from super().prompts(game, seat)
        step = step_of(game, NAME) if seat == OVERSEER else ""
        if step == "battle":
            yield real_die(game, "alien-fleet.face", _roll)
        elif step == "choose":
            ours = zip(game[Rules].strengths, _duel(game).attacker.strengths, STRENGTH_ICONS, strict=False)
            picks = (
                Option(str(n), name, tr("We have {number}", number=value), icon=icon)
                for n, (name, value, icon) in enumerate(ours)
            )
            choice, title = Choice(tuple(picks), instant=True), tr("What does the room pick?")
            yield Prompt(
                "alien-fleet.pick",
                0,
                title,
                choice,
                lambda decision, pick: _lose(decision, int(pick)),
                place="cue",
                fixable="pick",
            )

    def facts(self, game: Game) -> Mapping[str, object]:
        threat = game[Threat]
        return {"total": sum(threat.force or ()), **(duel_facts(game, threat.duel) if threat.duel else {})}

    def play(self, prompt: Prompt, view: BotView, dice: Dice) -> Any:
        if not prompt.wanted:
            return None
        assert isinstance(prompt.ask, Spread)
        return prompt.ask.suggestion(dice.between(0, 6))
