"""One invasion, from its announcement to the changing of the flag."""

from attrs import evolve, frozen

from spacequest.engine import Decision, Event, Game, Hook, Phrase, RevealsAll, RevealsChance, event, marked, tr
from spacequest.rules.cards.paper import Handover, hand_over, on_paper
from spacequest.rules.cards.planets import Card, Locked
from spacequest.rules.cards.readings import Figure, Numbers, Read, Reading, likely_strength
from spacequest.rules.invasions.duel import DEFENDER_PICKS, DIE_SHOWED, Duel, Result, Side, strength_rolled
from spacequest.rules.map.board import Atlas, Board, PlanetTaken, can_be_taken
from spacequest.rules.telling.news import announce
from spacequest.settings import Rules, Strengths
from spacequest.stages.devices import has_device
from spacequest.stages.flow import StageBegan, go, stage_named
from spacequest.stages.teams import team_name

NAME = "invasions"

ATTACKED = Phrase("invasions.attacked", "{team} attacked {planet}")
PICKED = Phrase("invasions.picked", "{team} picked {strength}")
HELD = Phrase("invasions.held", "{winner} held {planet} against {loser}: {strength}, {high} against {low}.")
TOOK = Phrase("invasions.took", "{winner} took {planet} from {loser}: {strength}, {high} against {low}.")


@frozen
class Fight:
    """The invasion being fought, or the last one."""

    duel: Duel | None = None


@frozen
class Contender:
    team: str
    planet: int
    attacking: bool


#: What a side adds to each strength. It is asked until the die is rolled.
FIGHT_BONUS: Hook[Strengths, Contender] = Hook()
#: A stage that takes the floor once an attack is announced, or "". It gives the floor back with `resume`.
BEFORE_THE_FIGHT: Hook[str, Duel] = Hook()


@event("invasions.announced")
class Announced(Event):
    duel: Duel

    def apply(self, game: Game) -> Game:
        return game.put(Fight(self.duel))

    def reveals(self, team: str) -> bool:
        return team in ("", self.duel.attacker.team, self.duel.defender.team)


@event("invasions.rolled")
class Rolled(RevealsChance):
    face: int
    attacker_bonus: Strengths = ()
    defender_bonus: Strengths = ()

    def apply(self, game: Game) -> Game:
        duel = fight(game)
        attacker = evolve(duel.attacker, bonus=self.attacker_bonus)
        defender = evolve(duel.defender, bonus=self.defender_bonus)
        return game.put(Fight(evolve(duel, attacker=attacker, defender=defender, face=self.face)))


@event("invasions.strength-chosen")
class StrengthChosen(RevealsAll):
    """On paper cards, where the numbers are still to be read."""

    strength: int

    def apply(self, game: Game) -> Game:
        return game.put(Fight(evolve(fight(game), strength=self.strength)))


@event("invasions.cards-shown")
class CardsShown(Event):
    attack: int
    defence: int

    def apply(self, game: Game) -> Game:
        duel = fight(game)
        attacker, defender = (
            evolve(side, strengths=tuple(value * (row == duel.strength) for row in range(len(side.strengths))))
            for side, value in ((duel.attacker, self.attack), (duel.defender, self.defence))
        )
        return game.put(Fight(evolve(duel, attacker=attacker, defender=defender)))


@event("invasions.resolved")
class Resolved(RevealsAll):
    strength: int
    result: Result

    def apply(self, game: Game) -> Game:
        return game.put(Fight(evolve(fight(game), strength=self.strength, result=self.result)))


def fight(game: Game) -> Duel:
    duel = game[Fight].duel
    assert duel
    return duel


def _with_bonus(game: Game, side: Side, attacking: bool) -> Side:
    assert side.planet is not None
    bonus = FIGHT_BONUS(game, (0,) * len(side.strengths), Contender(side.team, side.planet, attacking))
    return evolve(side, bonus=bonus) if any(bonus) else side


def as_it_stands(game: Game) -> Duel:
    """The fight, with the bonuses it would have if the die were rolled now."""
    duel = fight(game)
    if duel.face:
        return duel
    return evolve(
        duel, attacker=_with_bonus(game, duel.attacker, True), defender=_with_bonus(game, duel.defender, False)
    )


def chance_of_capture(duel: Duel) -> float:
    """Before the roll, if whoever picks a strength picks their best."""
    wins = [duel.margin(strength) > 0 for strength in range(len(duel.attacker.strengths))]
    return (sum(wins) + any(wins) + all(wins)) / DEFENDER_PICKS


def attack(decision: Decision, source: int, target: int) -> None:
    game = decision.game
    atlas, owners = game[Atlas], game[Board].owners
    unread = (0,) * len(game[Rules].strengths)
    attacker, defender = (
        Side(atlas.names[p], game[Card, p].strengths or unread, owners[p], p) for p in (source, target)
    )
    decision.emit(Announced(Duel(attacker, defender, target not in atlas.beside(source), on_paper=on_paper(game))))
    decision.emit(Locked((source, target)))
    if stage := BEFORE_THE_FIGHT(decision.game, "", fight(decision.game)):
        decision.emit(StageBegan(stage))
        stage_named(stage).begin(decision)
    else:
        go(decision, "attack")
    decision.label = ATTACKED(team=team_name(game, attacker.team), planet=defender.name)


def resume(decision: Decision) -> None:
    decision.emit(StageBegan(decision.game[Rules].combat))
    go(decision, "attack")


def roll(decision: Decision, face: int) -> None:
    duel = as_it_stands(decision.game)
    decision.emit(Rolled(face, duel.attacker.bonus, duel.defender.bonus))
    strength = strength_rolled(face)
    if strength is None:
        # On paper cards there is no best pick for a timer to make.
        timed = has_device(decision.game, fight(decision.game).chooser.team) and not duel.on_paper
        go(decision, "choose", (decision.game[Rules].choice_seconds or None) if timed else None)
    else:
        resolve(decision, strength)
    if not fight(decision.game).result:
        decision.label = DIE_SHOWED(face=face)


def _result(game: Game, duel: Duel, strength: int) -> Result:
    assert duel.attacker.planet is not None and duel.defender.planet is not None
    margin = duel.margin(strength)
    if margin > 0 and can_be_taken(game, duel.defender.planet):
        return "captured"
    setting = game[Rules].defender_captures
    strikes_back = setting == "always" or (setting == "on-six" and duel.face == DEFENDER_PICKS)
    return "lost" if margin < 0 and strikes_back and can_be_taken(game, duel.attacker.planet) else "held"


def resolve(decision: Decision, strength: int) -> None:
    game, duel = decision.game, fight(decision.game)
    if duel.on_paper:
        decision.emit(StrengthChosen(strength))
        decision.label = PICKED(team=team_name(game, duel.chooser.team), strength=game[Rules].strengths[strength])
        NUMBERS.take(decision)
    else:
        decision.emit(Read((duel.attacker.strengths[strength], duel.defender.strengths[strength])))
        _settle(decision, strength)


def _figures(game: Game) -> tuple[Figure, ...]:
    duel = fight(game)
    assert duel.strength is not None
    strength, sides = game[Rules].strengths[duel.strength], (duel.attacker, duel.defender)
    titles = (
        tr("{team}: {strength} on {planet}", team=team_name(game, side.team), strength=strength, planet=side.name)
        for side in sides
    )
    return tuple(Figure(title, likely_strength(game)) for title in titles)


def _fight_with(decision: Decision, numbers: Numbers) -> None:
    strength = fight(decision.game).strength
    assert strength is not None
    decision.emit(CardsShown(*numbers))
    _settle(decision, strength)


NUMBERS = Reading(NAME, "read", marked("Tap the two numbers that fight"), _figures, _fight_with)


def _settle(decision: Decision, strength: int) -> None:
    game = decision.game
    duel = fight(game)
    result = _result(game, duel, strength)
    decision.emit(Resolved(strength, result))
    decision.emit(Locked(()))
    winner, loser = (duel.attacker, duel.defender) if result == "captured" else (duel.defender, duel.attacker)
    assert loser.planet is not None
    if result != "held":
        decision.emit(PlanetTaken(loser.planet, winner.team))
        hand_over(decision, Handover(loser.team, winner.team, planet=loser.planet), NAME)
    go(decision, result)
    deed, planet = (HELD, winner.name) if result == "held" else (TOOK, loser.name)
    sides = {"winner": team_name(game, winner.team), "loser": team_name(game, loser.team)}
    values = {"high": winner.value(strength), "low": loser.value(strength)}
    announce(decision, deed(planet=planet, strength=game[Rules].strengths[strength], **sides, **values))
