"""The alien fleet's steps, from the sighting to the wreck."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import evolve

from spacequest.engine import BotView, Decision, Dice, Game, Phrase, Prompt, marked, tr
from spacequest.engine.asks import Choice, Option, Spread
from spacequest.engine.seats import OVERSEER, TEAM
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
from spacequest.rules.station.counter import TAKING_ORDERS, shut_station
from spacequest.rules.station.trade import DoorsMoved, Station
from spacequest.rules.telling.by_hand import BY_HAND
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.rules.telling.news import announce
from spacequest.settings import Rules
from spacequest.stages import flow
from spacequest.stages.flow import DRUM_ROLL, RunningOrder, Turn, Twist, step_of
from spacequest.stages.teams import teams
from spacequest.twists.alien_fleet.telling import chapter, paper_rules
from spacequest.twists.alien_fleet.threat import (
    FLIGHT_TURNS,
    GIFT,
    NAME,
    AlienSettings,
    Fought,
    Launched,
    Sighted,
    Threat,
    Wrecked,
    alien_view,
    present_duel,
)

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
    duel = evolve(present_duel(decision.game), face=face)
    decision.emit(Fought(duel))
    if face == ATTACKER_PICKS:
        flow.go(decision, "choose")
        decision.label = DIE_SHOWED(face=face)
    else:
        strength = strength_rolled(face)
        _lose(decision, duel.best_pick if strength is None else strength)


def _lose(decision: Decision, strength: int) -> None:
    decision.emit(Fought(evolve(present_duel(decision.game), strength=strength, result="lost")))
    flow.go(decision, "defeat")
    announce(decision, COUNTER_FORCE_DESTROYED())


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
    attachments = (FORCE.due, CHAPTERS.adds(chapter), BY_HAND.adds(paper_rules))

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
                _lose(decision, present_duel(decision.game).best_pick)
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
            ours = zip(game[Rules].strengths, present_duel(game).attacker.strengths, STRENGTH_ICONS, strict=False)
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
