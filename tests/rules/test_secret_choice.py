"""What holds for every secret choice, checked on each as bots play."""

import pytest

from spacequest.bots.autoplay import autoplay
from spacequest.engine.answers import Answer
from spacequest.engine.dice import Dice
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import team_of
from spacequest.stages.cues import waiting
from spacequest.stages.flow import CurrentStep, stage_named
from tests.table import Table

TWISTS = ("asteroid", "crystal-rush", "fleet-battle", "alien-fleet", "", "", "fidler")
EVERY_TWIST = [{"minutes": 5, "twist": twist} if twist else {"minutes": 5} for twist in TWISTS]
IN_THE_TWISTS = {
    *("goals.keep", "invasions.order", "asteroid.vote", "crystal-rush.convoy", "alien-fleet.give", "fidler.pledge"),
    *(f"fleet-battle.{key}" for key in ("fleet", "move", "aim")),
}
IN_THE_CAMPAIGN = {f"fleet-campaign.{key}" for key in ("yards", "muster", "build", "sail", "aim")}


@pytest.mark.parametrize(
    ("scenario", "turns", "keys"),
    [("goals", EVERY_TWIST, IN_THE_TWISTS), ("fleet-campaign", [{"minutes": 5}] * 2, IN_THE_CAMPAIGN)],
)
def test_an_answer_stands_shows_on_paper_and_is_replaced_only_by_someone_who_has_seen_it(scenario, turns, keys):
    table, checked = Table(scenario, turns=turns), set()

    for entry in autoplay(table.history, Dice("1")):
        if entry.prompt not in keys - checked:
            continue
        checked.add(entry.prompt)
        team, stage = team_of(entry.seat), stage_named(table.game[CurrentStep].stage)
        (choice,), prompt = stage.choices, table.prompt(entry.seat, entry.prompt)
        answer = choice.given(table.game, team)
        assert prompt.given and not prompt.wanted and team not in table.sees(waiting)
        assert prompt.ask.check(prompt.default) == entry.value
        assert any(line.startswith(f"{team.title()} have answered") for line in table.on_paper(stage.name).standing)

        table.answer(entry.seat, prompt.key, prompt.default, by="overseer")
        with pytest.raises(Refusal):
            table.history.answer(Answer("stale", entry.seat, prompt.key, prompt.round, entry.value, entry.seat), 0)

        assert choice.given(table.game, team) == answer

    assert checked == keys
