"""The prompts of the rush: choosing a convoy, launching, and the overseer's ways of stepping in."""

from collections.abc import Iterator
from functools import partial

from attrs import asdict, evolve

from spacequest.engine import Decision, Game, Phrase, Prompt, tr
from spacequest.engine.asks import Basket, Choice, Confirm, Option
from spacequest.engine.seats import team_of
from spacequest.rules.secret_choice import Question, SecretChoice
from spacequest.stages import flow
from spacequest.stages.teams import team_name, teams
from spacequest.twists.crystal_rush.convoys import SIZES, Convoy, buy, class_of, described, ready_made
from spacequest.twists.crystal_rush.rush import TICKING, Launched, Rush, Stayed, Staying, TookOver
from spacequest.twists.crystal_rush.settings import FreighterClass, RushSettings

CONVOY = "crystal-rush.convoy"
OWN_CONVOY = "crystal-rush.own-convoy"
LAUNCH = "crystal-rush.launch-"
LAUNCH_ALL = "crystal-rush.launch-all"
LAUNCH_FOR = "crystal-rush.launch-for"
STAY = "crystal-rush.stay"
CUT_SHORT = "crystal-rush.cut-short"

LAUNCHED_SHIPS = Phrase("crystal-rush.launched-ships", "{team} launched {count} ship", "{team} launched {count} ships")
TOOK_CONTROLS = Phrase("crystal-rush.took-controls", "{team} took the controls")
OWN_DESIGN = Phrase("crystal-rush.own-design", "Own design")
WAS_CUT_SHORT = Phrase("crystal-rush.was-cut-short", "The Crystal Rush was cut short")


def _fittings(settings: RushSettings, built: FreighterClass) -> str:
    return tr(
        "{labs|# lab|# labs}, {crew} crew, {transporters|# transporter|# transporters}. "
        "Holds {room|# crystal|# crystals}.",
        room=built.hold // settings.spaces_per_crystal,
        **asdict(built),
    )


def _shop(settings: RushSettings) -> Basket:
    extra = settings.extra_crew
    ships = (
        Option(
            size,
            built.name,
            _fittings(settings, built),
            amount=built.cost,
            most=built.most,
            carries=settings.crews_allowed(built),
        )
        for size, built in ((size, class_of(settings, size)) for size in reversed(SIZES))
    )
    most = settings.budget * extra.percent // (100 + extra.percent) // extra.cost
    detail = tr("{crew} more to gather crystals.", crew=extra.crew)
    crew = Option("crew", tr("Extra crew"), detail, amount=extra.cost, most=most)
    return Basket((*ships, crew), settings.budget, tr("Send this convoy"))


def _which_convoy(game: Game, team: str) -> Question[Convoy]:
    settings = game[RushSettings]
    offers = {str(number): ready_made(settings, design) for number, design in enumerate(settings.convoys)}
    options = tuple(
        Option(
            number,
            convoy.name,
            tr(
                "{ships}. Holds {count} crystal.",
                "{ships}. Holds {count} crystals.",
                ships=described(convoy),
                count=sum(ship.room for ship in convoy.ships),
            ),
            icon="rocket",
            amount=convoy.cost,
        )
        for number, convoy in offers.items()
    )
    return Question(
        tr("Which ships will you send?"),
        Choice(options, instant=True),
        evolve(offers["0"], autopilot=True),
        tr("The number is its cost, which comes off the crystals you save."),
        reads=lambda convoy: tr("{convoy}: {ships}", convoy=convoy.name, ships=described(convoy)),
        keep=offers.__getitem__,
    )


CONVOYS = SecretChoice(
    CONVOY,
    Convoy,
    ("convoys",),
    _which_convoy,
    # On paper every team has the same convoy.
    ballot=lambda game: None,
    label=Phrase("crystal-rush.picked", "{team} chose a convoy"),
    place="custom",
    saved_as=("crystal-rush.picked", "convoy"),
)


def own_design(game: Game, team: str) -> Prompt:
    """A second way to answer the same choice."""
    settings = game[RushSettings]
    return Prompt(
        OWN_CONVOY,
        CONVOYS.round(game, team),
        tr("Design your own", meaning="a convoy"),
        _shop(settings),
        lambda decision, order: CONVOYS.record(decision, team, buy(settings, OWN_DESIGN(), order)),
        tr("The scarcest of labs, crew and transporters sets how fast you dig."),
        place="custom",
    )


def _take_over(decision: Decision, team: str) -> None:
    if decision.game[Convoy, team].autopilot:
        decision.emit(TookOver(team))


def _launch(team: str, ships: tuple[int, ...], decision: Decision, _: object) -> None:
    _take_over(decision, team)
    decision.emit(Launched(team, ships))
    decision.label = LAUNCHED_SHIPS(team=team_name(decision.game, team), count=len(ships))


def _stay(decision: Decision, _: bool) -> None:
    team = team_of(decision.seat)
    _take_over(decision, team)
    decision.emit(Stayed(team, flow.step_began(decision.game)))
    decision.label = TOOK_CONTROLS(team=team_name(decision.game, team))


def is_undecided(game: Game, team: str) -> bool:
    return bool(game[Convoy, team].digging) and game[Staying, team].count != flow.step_began(game)


def launch_prompts(game: Game, team: str) -> Iterator[Prompt]:
    convoy, began = game[Convoy, team], game[Rush].began
    if not convoy.digging:
        return
    launch_all = partial(_launch, team, convoy.digging)
    every, one = tr("Launch all", meaning="to take off"), tr("Launch", meaning="to take off")
    yield Prompt(LAUNCH_ALL, began, every, Confirm(every), launch_all, place="custom")
    for ship in convoy.digging:
        yield Prompt(f"{LAUNCH}{ship}", began, one, Confirm(one), partial(_launch, team, (ship,)), "", "custom")
    if is_undecided(game, team):
        # Staying is what happens anyway. Saying so only tells the overseer that the tick can be hurried.
        word = tr("Take the controls") if convoy.autopilot else tr("Keep digging")
        yield Prompt(
            STAY, began, word, Confirm(word), _stay, place="custom", wanted=True, outside_undo=not convoy.autopilot
        )


def _cut_short(decision: Decision, _: bool) -> None:
    if decision.game[Rush].tick:
        flow.go(decision, "recalled")
    else:
        flow.finish(decision)
    decision.label = WAS_CUT_SHORT()


def overseer_prompts(game: Game, step: str) -> Iterator[Prompt]:
    began = game[Rush].began
    if step in TICKING and (digging := [team for team in teams(game) if game[Convoy, team].digging]):
        yield Prompt(
            LAUNCH_FOR,
            began,
            tr("A team shouts “Launch!”"),
            Choice(tuple(Option(team, team_name(game, team), team=team) for team in digging), instant=True),
            lambda decision, team: _launch(team, decision.game[Convoy, team].digging, decision, None),
            place="cue",
        )
    if step in ("discovered", "rules", "convoys", "ready", *TICKING):
        text = tr("Every ship gets home with what it has dug.") if game[Rush].tick else tr("Nobody is paid.")
        title, ask = tr("End the Crystal Rush early"), Confirm(tr("End it now"))
        yield Prompt(CUT_SHORT, began, title, ask, _cut_short, text, "tools")
