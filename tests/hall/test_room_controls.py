import pytest

from spacequest.engine.refusal import Refusal
from spacequest.hall.attention import EVERYONE, announcement, referee_calls, team_announcement
from spacequest.hall.projector import direction
from spacequest.stages.turns import Pause
from tests.table import Table


def planning():
    return Table().skip_to("invasions", "plan")


def test_eyes_up_refuses_a_tablet_but_not_the_overseer_acting_for_it():
    table = planning()
    table.answer("overseer", "eyes.up")

    with pytest.raises(Refusal, match="Eyes up"):
        table.answer("team:blue", "invasions.order", "peace")
    table.answer("team:blue", "invasions.order", "peace", by="overseer")

    assert table.prompt("team:blue", "invasions.order").chosen == "peace"


def test_eyes_up_holds_the_clock_and_does_not_end_a_pause():
    table = planning()
    table.answer("overseer", "eyes.up")
    assert table.game[Pause].on

    table.answer("overseer", "clock.pause")
    table.answer("overseer", "eyes.down")
    assert table.game[Pause].on

    table.answer("overseer", "clock.resume")
    assert not table.game[Pause].on


def test_an_announcement_to_one_team_reaches_no_other_and_stands_until_read():
    table = planning()
    table.answer("overseer", "announce.send", {"to": "blue", "text": "Come here"})

    assert table.sees(team_announcement, "team:blue").text == "Come here"
    assert table.sees(team_announcement, "team:green") is table.sees(announcement) is None

    table.answer("team:blue", "announce.read")
    assert table.sees(team_announcement, "team:blue") is None


def test_the_rooms_controls_survive_a_rewind():
    table = planning()
    bell = len(table.history.entries) - 1
    table.answer("overseer", "announce.send", {"to": EVERYONE, "text": "Snacks"})
    table.answer("coordinator", "direction.light", "on")
    table.answer("team:green", "referee.call")
    table.answer("team:blue", "referee.call")

    table.revise(table.history.rewind(bell))

    assert table.sees(announcement).text == "Snacks"
    assert table.sees(direction).theme == "light"
    assert table.sees(referee_calls, "overseer") == ("green", "blue")


def test_a_spotlight_and_a_replay_end_at_the_next_step():
    table = Table().play_to("invasions", "captured")
    table.answer("coordinator", "direction.spotlight", "0")
    table.answer("coordinator", "direction.replay")
    assert (table.sees(direction).spotlight, table.sees(direction).replay.result) == (0, "captured")

    table.next()

    assert table.sees(direction).spotlight is table.sees(direction).replay is None


def test_no_replay_is_offered_before_a_fight_has_ended():
    assert Table().play_to("invasions", "attack").prompt("coordinator", "direction.replay") is None
