"""All that a small twist needs, in one import. docs/contributing/adding-a-twist.md explains each name."""

from spacequest.engine import Decision, Event, Game, Phrase, Prompt, Refusal, event, listed, marked, private, public, tr
from spacequest.engine.asks import Basket, Choice, Confirm, Field, Form, Number, Option
from spacequest.engine.seats import OVERSEER, TEAM, team_of
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.cards.planets import charge, spare
from spacequest.rules.cards.purse import grant
from spacequest.rules.map.board import holdings, planet_name
from spacequest.rules.secret_choice import Question, SecretChoice, staking
from spacequest.rules.telling.by_hand import BY_HAND, Ballot, PaperRules
from spacequest.rules.telling.debrief import CHAPTERS, Award, Chapter, Deed
from spacequest.rules.telling.news import announce
from spacequest.stages.flow import CurrentStep, Twist, finish, go, step_of
from spacequest.stages.teams import team_name, teams
