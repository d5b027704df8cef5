"""The module itself: when the hunt opens and closes, its seats, and what it gives the main game."""

from collections.abc import Iterator, Mapping
from typing import Any

from spacequest.engine import BotView, Decision, Dice, Game, Phrase, Prompt, marked, react_to, tr
from spacequest.engine.asks import Confirm
from spacequest.engine.seats import OVERSEER, TEAM, Seat, kind_of, team_seat
from spacequest.rules.cards.purse import grant
from spacequest.rules.handbook import TOPICS, Topic
from spacequest.rules.scoring import Finished, Scores
from spacequest.rules.setup import Created
from spacequest.rules.telling.by_hand import BY_HAND
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.rules.telling.news import Told, announce
from spacequest.settings import Scenario
from spacequest.stages import flow
from spacequest.stages.finale import FINALE_HELP, HELP_TO_TELL, finale, tell_of_help
from spacequest.stages.flow import CurrentStage, RunningOrder, Stage, StageBegan, Turn, TurnEnded, WarEnded
from spacequest.stages.solo import CAREER_SUMMARY, NEXT_GAME, CareerSummary
from spacequest.stages.teams import all_teams, empires, heir, team_name
from spacequest.twists.salvage import views
from spacequest.twists.salvage.crew import ENLIST, buy_prompt, enlist_prompt
from spacequest.twists.salvage.events import Charted, Closed, Opened, StickersPaid
from spacequest.twists.salvage.galaxy import HALL, PIECES, SOLO, chart
from spacequest.twists.salvage.paper import add_chapter, add_paper_rules
from spacequest.twists.salvage.state import (
    AIRLOCK,
    NAME,
    PILOT,
    SOLO_SEAT,
    Donated,
    Explored,
    Hunt,
    Paid,
    Pilot,
    Recruits,
    SalvageSettings,
    Trip,
    is_solo,
)
from spacequest.twists.salvage.trips import LAUNCH, launch_prompt, trip_prompt

CUT_SHORT = "salvage.cut-short"
GO_HOME = "salvage.home"

WENT_HOME = Phrase("salvage.went-home", "The pilot warped home")
HUNT_OVER = Phrase("salvage.hunt-over", "The hunt for the warp drive is over.")
PILOTS_SENT_STICKERS = Phrase(
    "salvage.pilots-sent-stickers", "Your pilots sent you {count} sticker.", "Your pilots sent you {count} stickers."
)


def _last_turn(game: Game) -> int:
    """The last in which pilots fly."""
    return len(game[RunningOrder].turns) - bool(finale(game))


def _opening_turn(game: Game) -> int:
    """When a twist shuts the Station or, in a plot where none does, in time for two turns of flying."""
    last, twists = _last_turn(game), (flow.twist_named(turn.twist) for turn in game[RunningOrder].turns)
    shuts = (number + twist.plays_in[-1] for number, twist in enumerate(twists, 1) if twist and twist.shuts_station)
    return max(1, min(last, game[SalvageSettings].opens_on_turn or next(shuts, last - 1)))


def _chart(decision: Decision, _: Created) -> None:
    number = decision.game[SalvageSettings].galaxy
    decision.emit(
        Charted(
            chart(
                decision.dice.between(1, 9999) if number is None else number, SOLO if is_solo(decision.game) else HALL
            )
        )
    )


def _open(decision: Decision) -> None:
    turns = decision.game[RunningOrder].turns[decision.game[Turn].number - 1 : _last_turn(decision.game)]
    decision.emit(Opened(sum(turn.minutes for turn in turns)))


def _close(decision: Decision, _: object = None) -> None:
    if decision.game[Hunt].phase == "open":
        decision.emit(Closed())


def _close_for_the_finale(decision: Decision, began: StageBegan) -> None:
    if flow.stage_named(began.stage) is finale(decision.game):
        _close(decision)
        _pay(decision)


def _cut_short(decision: Decision, _: bool) -> None:
    decision.emit(Closed())
    announce(decision, HUNT_OVER())
    if decision.game[CurrentStage].stage == NAME:
        flow.finish(decision)


def _pay(decision: Decision, _: object = None) -> None:
    # Purchases outlive a rewind to before the hunt, and must wait until it has opened again.
    for team in all_teams(decision.game) if decision.game[Hunt].phase != "waiting" else ():
        bought = decision.game[Donated, team].stickers
        if owed := bought - decision.game[Paid, team].stickers:
            decision.emit(StickersPaid(team, bought))
            grant(decision, team, owed, NAME)
            decision.emit(Told(PILOTS_SENT_STICKERS(count=owed), team))


def _weakening(game: Game, so_far: int = 0, _: None = None) -> int:
    pieces = len(game[Explored].finds) if game[Hunt].phase != "waiting" else 0
    return so_far + pieces * game[SalvageSettings].strength_a_piece


def _help_to_tell(game: Game, coming: tuple[str, str], _: None) -> tuple[str, str]:
    return (NAME, "drive") if game[Hunt].phase == "closed" and _weakening(game) else coming


def _add_topic(game: Game, topics: tuple[Topic, ...], _: object) -> tuple[Topic, ...]:
    lines = views.rules_card.of(game, TEAM)
    return (*topics, Topic(tr(Salvage.title), "rocket", lines)) if lines else topics


def _go_home(decision: Decision, _: bool) -> None:
    decision.label = WENT_HOME()
    decision.emit(WarEnded("ended"))
    flow.go(decision, "home")
    decision.emit(Finished())


def _next_game(game: Game, scenario: Scenario | None, _: None) -> Scenario | None:
    return game[Scenario] if is_solo(game) and game[Scores].finished else scenario


def _summary(game: Game, summary: CareerSummary | None, _: None) -> CareerSummary | None:
    if not is_solo(game):
        return summary
    who, home = game[Pilot, SOLO_SEAT].who, game[Scores].finished
    progress = (
        tr("Home at last") if home else tr("{found} of {all} pieces", found=len(game[Explored].finds), all=len(PIECES))
    )
    return CareerSummary(tr("Pilot {name}", name=who.name) if who else "", progress, home)


def _pilot_prompts(game: Game, seat: str) -> Iterator[Prompt | None]:
    trip = game[Trip, seat]
    if trip.site:
        yield trip_prompt(trip)
        return
    pilot = game[Pilot, seat]
    if not pilot.who:
        yield enlist_prompt(game)
        return
    yield buy_prompt(game, pilot, pilot.who.team)
    if seat == SOLO_SEAT and len(game[Explored].finds) == len(PIECES):
        yield Prompt(
            GO_HOME, 0, tr("The drive is whole"), Confirm(tr("Warp home")), _go_home, place="custom", default=True
        )
    yield launch_prompt(game, seat)


class Salvage(Stage):
    name = NAME
    kind = "module"
    title = marked("Warp Drive Salvage")
    blurb = marked(
        "Late in the game, builders fly hex sectors on spare devices to find the six pieces of a warp drive."
    )
    settings = SalvageSettings
    steps = ("call", "rules", "launch", "drive", "solo", "home")
    placeholders = ("pieces", "piece_count", "weakening", "most_stickers")
    serves = (PILOT, AIRLOCK, TEAM, OVERSEER)
    sections = (views.hunt_view, views.galaxy_view, views.rules_card, views.squadron, views.pilot_view, views.trip_view)
    attachments = (
        react_to(Created, _chart),
        react_to(TurnEnded, _pay),
        react_to(StageBegan, _close_for_the_finale),
        react_to(WarEnded, _close),
        FINALE_HELP.by(_weakening),
        HELP_TO_TELL.by(_help_to_tell),
        CHAPTERS.adds(add_chapter),
        BY_HAND.adds(add_paper_rules),
        TOPICS.by(_add_topic),
        NEXT_GAME.by(_next_game),
        CAREER_SUMMARY.by(_summary),
    )

    def on_show(self, game: Game) -> bool:
        return views.has_begun(game)

    def claims(self, game: Game, turn: int) -> bool:
        if is_solo(game):
            return not turn
        # The overseer may have dropped the turn that it was planned for.
        overdue = _opening_turn(game) < turn == game[Turn].number <= _last_turn(game) and not views.has_begun(game)
        return overdue or turn == _opening_turn(game) <= _last_turn(game)

    def is_whole_game(self, game: Game) -> bool:
        return is_solo(game)

    def begin(self, decision: Decision) -> None:
        if is_solo(decision.game):
            decision.emit(Opened(0))
            flow.go(decision, "solo")
        elif decision.game[Hunt].phase == "waiting":
            flow.go(decision, "call")
        else:
            flow.finish(decision)

    def advance(self, decision: Decision, step: str) -> None:
        match step:
            case "call":
                flow.go(decision, "rules")
            case "rules":
                _open(decision)
                flow.go(decision, "launch")
            case "launch":
                flow.finish(decision)
            case "drive":
                decision.emit(Closed("spent"))
                tell_of_help(decision)

    def facts(self, game: Game) -> Mapping[str, object]:
        told = game[Hunt].phase == "spent" or flow.step_of(game, NAME) == "drive"
        return {
            "pieces": tr("{count} piece", "{count} pieces", count=len(game[Explored].finds)),
            "piece_count": len(game[Explored].finds),
            "weakening": _weakening(game) if told else "",
            "most_stickers": game[SalvageSettings].most_stickers,
        }

    def seats(self, game: Game) -> Iterator[Seat]:
        if is_solo(game):
            yield Seat(SOLO_SEAT, tr("Pilot"), "play", module=NAME)
            return
        for team in empires(game) if game[Hunt].phase != "waiting" else ():
            yield Seat(
                f"{AIRLOCK}:{team}",
                tr("New {team} pilots", team=team_name(game, team)),
                "play",
                team,
                team_seat(team),
                NAME,
            )
        for who in game[Recruits].recruits if views.has_begun(game) else ():
            if kind_of(who.seat) == PILOT:
                yield Seat(
                    who.seat,
                    tr("Pilot {name}", name=who.name),
                    "play",
                    who.team,
                    f"{AIRLOCK}:{heir(game, who.team)}",
                    NAME,
                )

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        phase = game[Hunt].phase
        if is_solo(game) and seat != SOLO_SEAT:
            return
        if seat != OVERSEER:
            yield from filter(None, _pilot_prompts(game, seat) if phase == "open" else ())
        elif phase == "open" or (phase == "waiting" and game[CurrentStage].stage == NAME):
            words = tr("End the salvage hunt")
            text = tr("Pilots stop flying. Pieces found and stickers bought still count.")
            yield Prompt(CUT_SHORT, 0, words, Confirm(words), _cut_short, text, place="tools")

    def play(self, prompt: Prompt, view: BotView, dice: Dice) -> Any:
        if prompt.key == ENLIST:
            # One pilot on each tablet and one through each airlock.
            squadron = view(views.squadron) if kind_of(view.seat) == AIRLOCK else None
            aboard = squadron and any(kind_of(pilot.who.seat) == PILOT for pilot in squadron.pilots)
            return None if aboard else prompt.ask.sample(dice)
        if prompt.key == LAUNCH and view.seat != SOLO_SEAT:
            hunt, pilot = view(views.hunt_view), view(views.pilot_view)
            assert hunt and pilot
            # Bots fly in no time at all, so each stops at about what a child would manage.
            keenness = Dice(pilot.badge.who.name).between(50, 130) / 100
            return prompt.ask.sample(dice) if pilot.trips < hunt.flights_each * keenness else None
        return prompt.default
