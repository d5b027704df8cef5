"""Choose in secret, wait for the others, reveal. An answer stands until it is replaced or asked for afresh."""

from collections.abc import Callable, Iterator
from typing import Any, ClassVar, Generic, TypeVar, cast

from attrs import evolve, field, frozen

from spacequest.engine import Decision, Event, Game, Part, Phrase, Prompt, derived, events, listed, marked, tr
from spacequest.engine.asks import Ask, Basket, Cells, Choice, Form, Slot, Spread, Verb, count_of
from spacequest.engine.parts import ActiveParts
from spacequest.engine.prompts import ScreenArea
from spacequest.engine.seats import team_of
from spacequest.rules.cards.planets import Added, Spent, paying, spare
from spacequest.rules.map.board import planet_name
from spacequest.rules.telling.by_hand import BY_HAND, Ballot, PaperRules
from spacequest.settings import Rules
from spacequest.stages.devices import has_device
from spacequest.stages.flow import CurrentStage, CurrentStep, Reached, Stage
from spacequest.stages.teams import team_name, teams

T = TypeVar("T")

CHOSE = Phrase("choices.chose", "{team} chose in secret")


def _unchanged(value: Any) -> Any:
    return value


@frozen
class Question(Generic[T]):
    """What one team is asked. A spread that takes stickers is paid at once, and paid back if it is replaced."""

    title: str
    ask: Ask
    #: What silence answers.
    default: T
    text: str = ""
    #: How an answer reads on the tablet. By default, in the words of the ask.
    reads: Callable[[T], str] | None = None
    #: Turns the checked value into the answer that is saved. It may raise Refusal, unless the ask is a Choice.
    keep: Callable[[Any], T] = _unchanged
    #: Why the answer given no longer works. The team is told, and is asked again.
    spoiled: str = ""
    #: The prompt's key, where one choice asks different things at different steps.
    key: str = ""
    #: It does not run against a team with no device.
    deadline: int | None = None
    #: What staff are asked for a team's paper slip, where `ask` would show them its cards. `ask` checks the answer too.
    slip: Ask | None = None


def staking(game: Game, team: str, verb: Verb, staked: Cells | None) -> Spread:
    """Any number of stickers, in place of those `staked` before, which are offered as if back on their cards."""
    spread = paying(game, team, 0, spare(game, team), verb)
    back = [
        (slot.id, row)
        for slot in spread.slots
        for planet, row, n in staked or ()
        if planet == slot.id
        for _ in range(n)
    ]
    slots = tuple(
        Slot(
            slot.id,
            tuple(held + back.count((slot.id, row)) for row, held in enumerate(slot.rows)),
            slot.spare + sum(planet == slot.id for planet, _ in back),
        )
        for slot in spread.slots
    )
    return evolve(spread, slots=slots, high=spread.high + len(back), suggested=(*back, *spread.suggested))


@frozen
class Given:
    """Keyed by a choice's tag and a team. No section shows it."""

    answer: Any = None
    #: The step count at which it was given.
    at: int = 0
    changes: int = 0


@frozen
class RevealedSoFar:
    """Keyed by a choice's tag: the teams whose answers have been revealed, and the step count of that asking."""

    teams: tuple[str, ...] = ()
    asked_at: int = 0


@frozen
class Answered(Event):
    """Each choice saves this under its own tag, with the answer in a field of its own type."""

    answer_field: ClassVar[str]
    team: str

    def apply(self, game: Game) -> Game:
        key = self.tag, self.team
        return game.put(
            Given(getattr(self, self.answer_field), game[CurrentStep].count, game[Given, key].changes + 1), key
        )


@events.event("choices.revealed")
class Revealed(Event):
    choice: str
    teams: tuple[str, ...]
    asked_at: int

    def apply(self, game: Game) -> Game:
        shown = game[RevealedSoFar, self.choice]
        earlier = shown.teams if shown.asked_at == self.asked_at else ()
        return game.put(RevealedSoFar(earlier + self.teams, self.asked_at), self.choice)

    def reveals(self, team: str) -> bool:
        return team in self.teams


@frozen(eq=False)
class SecretChoice(Generic[T]):
    """List it in a stage's `choices`, and the stage needs no event, slice, `prompts` or `waiting` for it."""

    #: The prompt's key. It begins with the stage's name and a dot.
    key: str
    #: The type of an answer.
    kind: type[T]
    #: The steps that ask it afresh.
    steps: tuple[str, ...]
    #: None for a team that is not asked.
    question: Callable[[Game, str], Question[T] | None]
    #: Its paper slip. By default, the question and a blank line.
    ballot: Callable[[Game], Ballot | None] | None = None
    #: What the console's history says. Its one fact is `team`.
    label: Phrase = CHOSE
    place: ScreenArea = "main"
    #: It stays open after its steps, while the stage is playing.
    stays_open: bool = False
    #: Its event's tag, by default the key, and the name of the answer's field.
    saved_as: tuple[str, str] | None = None
    event: type[Answered] = field(init=False)

    @event.default
    def _event(self) -> type[Answered]:
        tag, name = self.saved_as or (self.key, "answer")
        body = {"__annotations__": {name: self.kind | None}, name: None, "answer_field": name}
        return events.event(tag)(type(Answered.__name__, (Answered,), body))

    @property
    def stage(self) -> str:
        return self.key.partition(".")[0]

    def asked_at(self, game: Game) -> int:
        return max(game[Reached, (self.stage, step)].count for step in self.steps)

    def round(self, game: Game, team: str) -> int:
        """Both terms only grow, so a tap made before another answer, or at an earlier asking, is refused."""
        return self.asked_at(game) + game[Given, (self.event.tag, team)].changes

    def given(self, game: Game, team: str) -> T | None:
        """What the team has answered since it was last asked."""
        given = game[Given, (self.event.tag, team)]
        return cast(T, given.answer) if given.at >= self.asked_at(game) else None

    def standing(self, game: Game, team: str) -> T | None:
        """The same, if the team is still asked and that answer still works."""
        question = self.question(game, team)
        return self.given(game, team) if question and not question.spoiled else None

    def answer(self, game: Game, team: str) -> T:
        """What counts for a team that is asked: the answer that stands, or else the default."""
        question, given = self.question(game, team), self.given(game, team)
        assert question
        return question.default if given is None or question.spoiled else cast(T, _completed(question, given))

    def reveal(self, decision: Decision, *only: str) -> dict[str, T]:
        """The answers of these teams, or of every team that is asked. From here on they are no secret."""
        asked = only or tuple(team for team in teams(decision.game) if self.question(decision.game, team))
        decision.emit(Revealed(self.event.tag, asked, self.asked_at(decision.game)))
        return {team: self.answer(decision.game, team) for team in asked}

    def revealed(self, game: Game) -> dict[str, T]:
        """Safe to show to anyone."""
        return {team: self.answer(game, team) for team in self._shown(game)}

    def _shown(self, game: Game) -> tuple[str, ...]:
        shown = game[RevealedSoFar, self.event.tag]
        return shown.teams if shown.asked_at == self.asked_at(game) else ()

    def give(self, decision: Decision, team: str, value: Any) -> None:
        """Answer for a team, with a value that its ask has checked."""
        question = self.question(decision.game, team)
        assert question
        answer = question.keep(value)
        if isinstance(question.ask, Spread) and question.ask.taking:
            if paid := cast(Cells, self.given(decision.game, team)):
                decision.emit(Added(team, paid, self.stage))
            decision.emit(Spent(team, value, self.stage))
        self.record(decision, team, answer)

    def record(self, decision: Decision, team: str, answer: T) -> None:
        decision.label = self.label(team=team_name(decision.game, team))
        decision.emit(cast(Callable[[str, T], Answered], self.event)(team, answer))

    def _on_answer(self, decision: Decision, value: Any) -> None:
        self.give(decision, team_of(decision.seat), value)

    def prompt(self, game: Game, team: str) -> Prompt | None:
        return _prompt(game, self, team) if _is_open(game, self) else None

    def is_waiting_for(self, game: Game, team: str) -> bool:
        """Not for a team whose answer is spoiled: saying so would give the answer away."""
        return _is_open(game, self) and self.given(game, team) is None and bool(_prompt(game, self, team))

    def slip(self, game: Game) -> Ballot | None:
        if self.ballot:
            return self.ballot(game)
        question = self.question(game, teams(game)[0])
        return Ballot(question.title, (tr("Our answer"),)) if question else None

    def given_so_far(self, game: Game) -> Iterator[str]:
        """For the state sheet: every answer that stands and that the room has not seen."""
        if game[CurrentStage].stage != self.stage or not (_is_open(game, self) or self._shown(game)):
            return
        for team in teams(game):
            given = None if team in self._shown(game) else self.standing(game, team)
            if given is not None and (question := self.question(game, team)):
                words = _in_words(game, question.ask, as_sent(question, given)) or (question.reads or str)(given)
                yield tr("{team} have answered: {answer}.", team=team_name(game, team), answer=words)


@derived
def _is_open(game: Game, choice: SecretChoice[Any]) -> bool:
    return game[CurrentStage].stage == choice.stage and (choice.stays_open or game[CurrentStep].step in choice.steps)


def _completed(question: Question[Any], answer: Any) -> Any:
    """A form may have gained fields since it was answered."""
    return question.default | answer if isinstance(question.ask, Form) else answer


def as_sent(question: Question[T], answer: T) -> Any:
    """The value that a browser would send for this answer."""
    match question.ask:
        case Choice(options):
            return next((option.id for option in options if question.keep(option.id) == answer), None)
        case Form(fields):
            answers = _completed(question, answer)
            return {f.name: str(answers[f.name]) if isinstance(f.ask, Choice) else answers[f.name] for f in fields}
    return answer


def _in_words(game: Game, ask: Ask, value: Any) -> str:
    match ask:
        case Choice(options):
            return next((option.confirm or option.label for option in options if option.id == value), "")
        case Basket(options):
            taken = (o for o in options if o.id in value)
            return listed(
                o.label if o.most == 1 else tr("{number} × {item}", number=value[o.id], item=o.label) for o in taken
            )
        case Form(fields):
            answers = ((f.title, _in_words(game, f.ask, value[f.name])) for f in fields)
            return "; ".join(tr("{question} → {answer}", question=title, answer=words) for title, words in answers)
        case Spread(taking=taking) if value:
            line = marked("{number} {strength} from {planet}") if taking else marked("{number} {strength} on {planet}")
            strengths = game[Rules].strengths
            each = [tr(line, number=n, strength=strengths[row], planet=planet_name(game, p)) for p, row, n in value]
            return tr("{count} sticker ({which})", "{count} stickers ({which})", count=count_of(value), which=each)
        case Spread():
            return tr("no stickers")
    return str(value)


@derived
def _prompt(game: Game, choice: SecretChoice[Any], team: str) -> Prompt | None:
    question = team in teams(game) and choice.question(game, team)
    if not question:
        return None
    standing = None if question.spoiled else choice.given(game, team)
    # The controls start from the answer that stands, or else from the default.
    value = as_sent(question, question.default if standing is None else standing)
    given = ""
    if standing is not None:
        given = question.reads(standing) if question.reads else _in_words(game, question.ask, value)
    return Prompt(
        question.key or choice.key,
        choice.round(game, team),
        question.title,
        question.ask,
        choice._on_answer,
        question.spoiled or question.text,
        choice.place,
        wanted=standing is None,
        given=given,
        chosen=(value or "") if standing is not None and isinstance(question.ask, Choice) else "",
        deadline=question.deadline if has_device(game, team) else None,
        default=value,
    )


def _on_paper(game: Game, papers: tuple[PaperRules, ...], _: None) -> tuple[PaperRules, ...]:
    by_part = {paper_rules.part: paper_rules for paper_rules in papers}
    for stage in game[ActiveParts].parts:
        for choice in stage.choices if isinstance(stage, Stage) else ():
            assert isinstance(choice, SecretChoice)
            paper_rules, slip = by_part.get(stage.name, PaperRules(stage.name)), choice.slip(game)
            ballots = (*paper_rules.ballots, slip) if slip else paper_rules.ballots
            by_part[stage.name] = evolve(
                paper_rules, ballots=ballots, standing=(*paper_rules.standing, *choice.given_so_far(game))
            )
    return tuple(by_part.values())


class SecretChoices(Part):
    name = "choices"
    attachments = (BY_HAND.by(_on_paper),)
