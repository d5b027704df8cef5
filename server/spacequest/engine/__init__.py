"""Commands, events, prompts, views and history. Pure, and knows no rule of the game."""

# What nearly every part needs. The rest is imported from its own file.
from spacequest.engine.decision import Decision, react_to
from spacequest.engine.dice import Dice
from spacequest.engine.events import Event, RevealsAll, RevealsChance, RevealsOwn, Upgrade, event
from spacequest.engine.game import Game
from spacequest.engine.hooks import Hook
from spacequest.engine.memo import derived
from spacequest.engine.parts import Part
from spacequest.engine.prompts import Prompt
from spacequest.engine.refusal import Refusal
from spacequest.engine.sections import BotView, private, public
from spacequest.engine.words import Phrase, listed, marked, tr
