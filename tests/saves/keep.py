"""Adds a finished and a half-played game to this folder: python -m tests.saves.keep SCENARIO NAME.

A kept game is never made again. It stands for the games that people have saved with that version.
"""

import json
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from spacequest.engine.dice import Dice
from spacequest.engine.history import History
from spacequest.engine.refusal import Refusal
from spacequest.rules.cards.planets import wealth
from spacequest.rules.map.board import Board
from spacequest.rules.scoring import Scores
from spacequest.settings import Scenario
from spacequest.stages.flow import CurrentStep, Turn
from spacequest.stages.teams import teams
from spacequest.store.download import pack
from spacequest.store.library import Library
from tests.promises.test_mistakes import anyone_answers_anything, bots_play, redo, undo
from tests.table import Table

SAVES = Path(__file__).parent
#: Mostly bots, with enough else to put staff's events and undo in the log.
MOVES = (*[bots_play] * 6, *[anyone_answers_anything] * 4, undo, redo)


def standing(game):
    return {
        "turn": game[Turn].number,
        "step": f"{game[CurrentStep].stage} {game[CurrentStep].step}",
        "owners": " ".join(game[Board].owners),
        "stickers": {team: wealth(game, team) for team in teams(game)},
        "finished": game[Scores].finished,
        "scores": {each.team: each.score for each in game[Scores].standings},
    }


def keep(history, name):
    with TemporaryDirectory() as folder, (SAVES / f"{name}.spacequest").open("xb") as file:
        library = Library(Path(folder))
        game_id = library.create(history, "solo" if history.game[Scenario].solo else "hall", {})
        pack(library.path(game_id), Path(file.name), library.media_folder(game_id))
    (SAVES / f"{name}.json").write_text(json.dumps(standing(history.game), indent=2) + "\n")


def main(scenario, name):
    table, dice = Table(scenario, name), Dice(name)
    while not table.game[Scores].finished:
        with suppress(Refusal):
            dice.pick(MOVES)(table, dice)
    entries = table.history.entries
    keep(table.history, f"{name}-finished")
    keep(History(name, entries[: len(entries) // 2]), f"{name}-half")


if __name__ == "__main__":
    main(*sys.argv[1:])
