"""Getting someone's attention: eyes up, announcements, and a team calling the referee. All of it stays out of undo."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve, frozen

from spacequest.engine import BotView, Decision, Dice, Event, Game, Part, Prompt, event, marked, private, public, tr
from spacequest.engine.answers import VETO, Answer
from spacequest.engine.asks import Choice, Confirm, Field, Form, Option, Text
from spacequest.engine.prompts import Handler
from spacequest.engine.seats import CLOCK, COORDINATOR, OVERSEER, STATION, TEAM, team_of
from spacequest.settings import Scenario
from spacequest.stages.teams import all_teams, empires, team_options
from spacequest.stages.turns import Pause

EYES_UP, EYES_DOWN = "eyes.up", "eyes.down"
#: In place of a team's id.
EVERYONE = "*"
MESSAGES = (
    marked("Two minutes left!"),
    marked("Back to your tables, please."),
    marked("Send someone to the map."),
    marked("Time to tidy up."),
    marked("Walk, please. No running!"),
)


def _outside_undo(key: str, round: int, title: str, ask: Confirm | Choice | Form, then: Handler) -> Prompt:
    return Prompt(key, round, title, ask, then, place="custom", outside_undo=True)


@event("eyes.called")
class EyesCalled(Event):
    up: bool

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Pause], eyes_up=self.up))


@public("eyes_up")
def eyes_up(game: Game) -> bool | None:
    return game[Pause].eyes_up or None


def _frozen_out(game: Game, reason: str, answer: Answer) -> str:
    if game[Pause].eyes_up and answer.by not in (OVERSEER, COORDINATOR, STATION, CLOCK):
        return tr("Eyes up! Look to the front. You can try again in a moment.")
    return reason


class Eyes(Part):
    name = "eyes"
    serves = (OVERSEER,)
    sections = (eyes_up,)
    attachments = (VETO.by(_frozen_out),)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        up = game[Pause].eyes_up
        key, label = (EYES_DOWN, tr("Carry on")) if up else (EYES_UP, tr("Eyes up"))
        yield _outside_undo(key, 0, label, Confirm(label), lambda decision, _: decision.emit(EyesCalled(not up)))

    def play(self, prompt: Prompt, view: BotView, dice: Dice) -> Any:
        return True if prompt.key == EYES_DOWN else None


@frozen
class Announcement:
    """Keyed by team, or EVERYONE. It stands until staff take it down or its team has read it."""

    text: str = ""
    #: Goes up with each one, so the same words twice are two announcements.
    count: int = 0


@frozen
class PostedAnnouncement:
    team: str
    text: str


@event("announce.posted")
class AnnouncementPosted(Event):
    team: str
    #: Empty to take it down.
    text: str

    def apply(self, game: Game) -> Game:
        return game.put(Announcement(self.text, game[Announcement, self.team].count + 1), self.team)


def _standing(game: Game, team: str) -> Announcement | None:
    return game[Announcement, team] if game[Announcement, team].text else None


@public("announcement")
def announcement(game: Game) -> Announcement | None:
    return _standing(game, EVERYONE)


@private("team_announcement", TEAM)
def team_announcement(game: Game, seat: str) -> Announcement | None:
    return _standing(game, team_of(seat))


@private("announcements", OVERSEER)
def announcements(game: Game, seat: str) -> tuple[PostedAnnouncement, ...]:
    return tuple(
        PostedAnnouncement(team, up.text) for team in (EVERYONE, *all_teams(game)) if (up := _standing(game, team))
    )


def _post(decision: Decision, answers: dict[str, str]) -> None:
    decision.emit(AnnouncementPosted(answers["to"], answers["text"]))


def _take_down(decision: Decision, team: str) -> None:
    decision.emit(AnnouncementPosted(team, ""))


class Announcements(Part):
    name = "announce"
    serves = (OVERSEER, TEAM)
    sections = (announcement, team_announcement, announcements)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        if team := team_of(seat):
            if unread := _standing(game, team):
                yield _outside_undo(
                    "announce.read",
                    unread.count,
                    "",
                    Confirm(tr("Got it")),
                    lambda decision, _: _take_down(decision, team),
                )
            return
        audience = Choice((Option(EVERYONE, tr("The whole room")), *team_options(game, empires(game))))
        what = Field("text", tr("What shall it say?"), Text(120, tuple(map(tr, MESSAGES))))
        message = Form((Field("to", tr("Who is it for?"), audience), what), tr("Send"))
        yield _outside_undo("announce.send", 0, tr("Announce"), message, _post)
        yield _outside_undo(
            "announce.take-down", 0, tr("Take down", meaning="to remove an announcement"), audience, _take_down
        )


@frozen
class Calls:
    """The teams waiting for the referee, longest first."""

    teams: tuple[str, ...] = ()


@event("referee.called")
class RefereeCalled(Event):
    team: str
    waiting: bool

    def apply(self, game: Game) -> Game:
        others = tuple(team for team in game[Calls].teams if team != self.team)
        return game.put(Calls((*others, self.team) if self.waiting else others))


@private("referee_calls", OVERSEER)
def referee_calls(game: Game, seat: str) -> tuple[str, ...]:
    return game[Calls].teams


class Referee(Part):
    name = "referee"
    serves = (OVERSEER, TEAM)
    sections = (referee_calls,)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        if game[Scenario].solo:
            return
        if team := team_of(seat):
            waiting = team in game[Calls].teams
            key, label = ("referee.cancel", tr("Never mind")) if waiting else ("referee.call", tr("Call the referee"))
            title = tr("The referee is on the way") if waiting else ""
            yield _outside_undo(
                key, 0, title, Confirm(label), lambda decision, _: decision.emit(RefereeCalled(team, not waiting))
            )
        else:
            seen_to = Choice(team_options(game, all_teams(game)), instant=True)
            yield _outside_undo(
                "referee.done",
                0,
                tr("Seen to", meaning="the referee has dealt with this call"),
                seen_to,
                lambda decision, who: decision.emit(RefereeCalled(who, False)),
            )
