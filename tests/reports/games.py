"""Games for the tests of paper, the story and the exports."""

from functools import cache
from html.parser import HTMLParser

from attrs import asdict

from spacequest.bots.autoplay import play_out
from spacequest.reports.log import Log
from tests.table import scenario_with

HEBREW, MARKUP, LONGEST = "הכחולים!", '=🚀 <b>"Go" </script>', "The extremely long team name forty chars"


def awkward_teams(count):
    """Scenario changes that give the first three teams names that break careless code."""
    teams = [asdict(team) for team in scenario_with().playing]
    teams[0] |= {"name": HEBREW, "planets": ["כוכב (1)", "נוגה", "Monor", "<b>x</b>", "W" * 12 + " " + "long" * 6]}
    teams[1] |= {"name": MARKUP}
    teams[2] |= {"name": LONGEST}
    return {"teams": teams, "team_count": count}


@cache
def played(scenario="classic", seed="1"):
    return play_out(scenario_with(scenario), seed)


def log_of(history):
    return Log(history.entries, frozenset(history.undone))


class _Words(HTMLParser):
    def __init__(self):
        super().__init__()
        self.words = []

    def handle_endtag(self, tag):
        if tag in ("p", "td", "th"):
            self.words.append(" ")

    def handle_data(self, data):
        if self.lasttag not in ("style", "script"):
            self.words.append(data)


def text_of(page):
    """What a reader sees on a page."""
    reader = _Words()
    reader.feed(page.decode())
    return " ".join("".join(reader.words).split())
