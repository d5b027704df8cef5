"""Treaties: signing one, the warning on an order that would break it, and the breaking."""

from attrs import evolve, frozen

from spacequest.engine import Decision, Event, Game, Phrase, derived, event, tr
from spacequest.rules.invasions.duel import Duel
from spacequest.rules.invasions.fights import fight
from spacequest.rules.telling.news import Told
from spacequest.stages.flow import BELL, CurrentStage, Turn
from spacequest.stages.teams import team_name, teams
from spacequest.twists.deals.terms import NAME, Deal, Term

SIGNED = Phrase("deals.signed", "Treaty: {team} and {other} are at peace until turn {turn} ends.")
BROKE = Phrase("deals.broke", "{team} broke the treaty with {other}!")
BROKE_SECRET = Phrase("deals.broke-secret", "{team} broke a secret treaty with {other}!")


@frozen
class Treaty:
    teams: tuple[str, str]
    #: The last turn that it covers.
    until: int
    secret: bool = False
    broken_by: str = ""
    broken_in: int = 0

    def partner_of(self, team: str) -> str:
        return self.teams[self.teams[0] == team]

    def holds(self, turn: int) -> bool:
        return turn <= self.until and not self.broken_by


@frozen
class Treaties:
    """Every one ever signed, oldest first."""

    signed: tuple[Treaty, ...] = ()


@event("deals.treaty-signed")
class Signed(Event):
    treaty: Treaty

    def apply(self, game: Game) -> Game:
        return game.put(Treaties((*game[Treaties].signed, self.treaty)))


@event("deals.treaty-broken")
class Broken(Event):
    team: str
    victim: str
    turn: int

    def apply(self, game: Game) -> Game:
        def marked(treaty: Treaty) -> Treaty:
            is_broken = treaty.holds(self.turn) and {*treaty.teams} == {self.team, self.victim}
            return evolve(treaty, broken_by=self.team, broken_in=self.turn) if is_broken else treaty

        return game.put(Treaties(tuple(map(marked, game[Treaties].signed))))

    def reveals(self, team: str) -> bool:
        return team in (self.team, self.victim)


@derived
def in_force(game: Game, team: str) -> tuple[Treaty, ...]:
    """A team's own or, for "", the public ones: the longest with each partner."""
    # A treaty sleeps while either team sits out, and ends if one merges into another.
    holding = (t for t in game[Treaties].signed if t.holds(game[Turn].number) and {*t.teams} <= {*teams(game)})
    known = (treaty for treaty in holding if (team in treaty.teams if team else not treaty.secret))
    return tuple({(frozenset(t.teams), t.secret): t for t in sorted(known, key=lambda t: t.until)}.values())


def sign(decision: Decision, deal: Deal, peace: Term) -> None:
    game = decision.game
    # A turn with nothing left in it but the bell is not one of those bought.
    until = game[Turn].number + peace.number - (game[CurrentStage].stage != BELL)
    decision.emit(Signed(Treaty((deal.team, deal.other), until, peace.kind == "secret-peace")))
    if peace.kind == "peace":
        decision.emit(Told(SIGNED(team=team_name(game, deal.team), other=team_name(game, deal.other), turn=until)))


def warnings(game: Game, earlier: dict[str, str], team: str) -> dict[str, str]:
    partners = (treaty.partner_of(team) for treaty in in_force(game, team))
    return earlier | {
        other: tr(
            "You promised {team} peace. Attack, and the whole room will see you break the treaty.",
            team=team_name(game, other),
        )
        for other in partners
    }


def stop_for_betrayal(game: Game, stage: str, duel: Duel) -> str:
    return NAME if any(duel.defender.team in t.teams for t in in_force(game, duel.attacker.team)) else stage


def was_secret(game: Game, team: str, victim: str) -> bool:
    """Whether the room knew of none of the treaties that have just been broken."""
    latest = team, game[Turn].number
    return all(t.secret for t in game[Treaties].signed if victim in t.teams and (t.broken_by, t.broken_in) == latest)


def betray(decision: Decision) -> None:
    duel = fight(decision.game)
    team, victim = duel.attacker.team, duel.defender.team
    decision.emit(Broken(team, victim, decision.game[Turn].number))
    game = decision.game
    words = BROKE_SECRET if was_secret(game, team, victim) else BROKE
    decision.emit(Told(words(team=team_name(game, team), other=team_name(game, victim))))
