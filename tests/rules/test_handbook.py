from spacequest.rules.handbook import handbook
from tests.table import Table


def words(table):
    return " ".join(line for topic in table.sees(handbook, "team:blue") for line in (*topic.lines, *topic.faces))


def test_the_rules_tab_follows_the_house_rules():
    table = Table(rules={"defender_captures": "on-six", "strengths": ["Hulls", "Guns", "Crew", "Wits"]})

    assert "If you roll a 6 and your number is lower, they take" in words(table)
    assert "Hulls Guns Crew Wits Attacker picks Defender picks" in words(table)


def test_ports_and_the_station_leave_the_rules_only_once_they_are_gone():
    table = Table().skip_to("alien-fleet", "last-orders")
    assert words(table) == words(Table())

    table.skip_to("alien-fleet", "destroyed")

    assert "port" in words(Table()) and "Station" in words(Table())
    assert "port" not in words(table) and "Station" not in words(table)
