import shutil
from contextlib import closing

import pytest

from spacequest.bots.autoplay import autoplay
from spacequest.engine import Dice
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import OVERSEER
from spacequest.engine.views import view
from spacequest.reports.exports import EXPORTS
from spacequest.reports.log import Log
from spacequest.reports.story import tell
from spacequest.rules.attendance import Rested
from spacequest.rules.cards.paper import handovers, to_hand_over
from spacequest.rules.cards.planets import wealth
from spacequest.rules.cards.purse import Purse
from spacequest.rules.invasions.orders import ORDERS, OrderOfPlay
from spacequest.rules.invasions.stage import fight_view
from spacequest.rules.map.board import holdings, planet_name
from spacequest.rules.scoring import Scores
from spacequest.rules.setup import new_game
from spacequest.rules.telling.news import Told
from spacequest.stages.cues import NEXT, scene
from spacequest.stages.flow import CurrentStep, TurnClock
from spacequest.stages.schedule import plan_view, preview_fit, turn_lengths
from spacequest.stages.teams import teams
from spacequest.store.records import to_record, without_typed_text
from spacequest.store.save import SaveFile
from spacequest.twists.surprises.on_the_spot import desk
from spacequest.twists.surprises.questions import EVERYONE, LEVEL
from spacequest.twists.surprises.settings import KINDS
from spacequest.twists.surprises.stage import fight_bonuses, surprise_view
from spacequest.twists.surprises.state import Played
from spacequest.twists.surprises.telling import ACTING
from tests.promises.invariants import check_state, check_stickers, check_views, restarted
from tests.promises.test_secrets import HALL_SCENARIOS, follow, outside
from tests.saves.keep import SAVES
from tests.table import Table, scenario_with

TURNS = [{"minutes": 5, "twist": "ours"}, {"minutes": 5}]


def planned(kind, cards="screen", **keys):
    """At the step where the teams act."""
    table = Table(turns=TURNS, twists={"ours": {"kind": kind, "title": "Ours", **keys}}, rules={"cards": cards})
    return table.skip_to("surprises", ACTING.get(kind, kind))


def riches(table):
    return {team: wealth(table.game, team) + table.game[Purse, team].total for team in teams(table.game)}


def changes(table, before):
    return {team: now - before[team] for team, now in riches(table).items() if now != before[team]}


def outcome(table, before=None):
    """Shows the result, and gives what it changed."""
    before = before or riches(table)
    table.next()
    check_state(table.game)
    assert table.step == "result" and restarted(table.history).game == table.game
    return changes(table, before)


def pick(table, *options):
    for option in options:
        table.answer(OVERSEER, "surprises.pick", option)


def vote(table, **votes):
    for team, choice in votes.items():
        table.answer(f"team:{team}", "surprises.vote", choice)


def stake(table, key, **counts):
    for team, count in counts.items():
        ask = table.prompt(f"team:{team}", key).ask
        table.answer(f"team:{team}", key, ask.suggestion(count) if ask.kind == "spread" else count)


def make(table, kind, **answers):
    key = f"surprises.make/{kind}"
    usual = {name: "" if value == [] else value for name, value in table.prompt(OVERSEER, key).default.items()}
    return table.answer(OVERSEER, key, usual | {"title": "Tidy cabins"} | answers)


def at(table):
    return table.game[CurrentStep].stage, table.step


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_and_a_title_are_enough_and_its_events_are_tagged_with_the_kind(kind):
    table = Table(turns=TURNS, twists={"ours": {"kind": kind, "title": "Ours"}})
    assert table.sees(plan_view, OVERSEER)[0].stages == ("Ours",)
    assert preview_fit(table.game, 90, 0).turns[0].twist == "Ours"

    table.play_to("bell", turn=1)

    events = [event for entry in table.history.entries for event in entry.events]
    assert {f"{kind}.began", f"{kind}.settled"} <= {event.tag for event in events}
    assert next(event for event in events if event.tag == f"{kind}.began").surprise.title == "Ours"
    assert not any(event.tag.startswith(("surprises.", "invasions.")) for event in events)
    assert tell(table.history.in_force()).chapters[-1].deeds[0].heading == "Ours"


def test_a_prize_goes_to_the_teams_that_it_names_unless_the_overseer_says_otherwise():
    table = Table(turns=TURNS, twists={"ours": {"kind": "prize", "title": "Ours", "teams": ["blue", "most-planets"]}})
    table.given_owner("green", "Monor").skip_to("surprises")

    pick(table, "white", "orange", "white")

    assert outcome(table) == {"blue": 3, "green": 3, "orange": 3}


def test_a_team_that_cannot_pay_gives_what_it_can_and_the_room_is_not_told():
    table = planned("prize", stickers=-50)
    poor = table.owner("Monor")
    table.given_cards(**{planet_name(table.game, planet): (2, 0, 0, 0) for planet in holdings(table.game, poor)})
    before = riches(table)
    pick(table, EVERYONE)

    outcome(table)

    assert riches(table) == {team: had - 50 for team, had in before.items()} | {poor: 5}
    assert table.sees(scene).caption == "Every team lost 50 stickers."


def test_stickers_not_yet_placed_cannot_be_hidden_from_a_penalty():
    table = Table().skip_to("bell", turn=1)
    before = riches(table)
    for stickers in (40, -50, -50):
        make(table, "prize", stickers=stickers)
        pick(table, "blue")
        table.skip_to("bell")

    assert changes(table, before) == {"blue": -60}


def test_level_teams_share_the_better_place_in_a_challenge_and_use_up_the_next():
    table = planned("challenge")

    pick(table, "purple", "blue", "green", LEVEL, "purple", "white", "orange")

    assert outcome(table) == {"blue": 5, "green": 5, "white": 1}
    assert table.sees(scene).headline == "Blue and Green tied!"


def test_teams_that_tie_for_the_most_votes_each_take_the_whole_penalty_and_none_can_vote_for_itself():
    table = planned("vote", stickers=-2)
    with pytest.raises(Refusal):
        vote(table, blue="blue")

    vote(table, blue="green", green="blue", orange="green", white="blue", purple="white")

    assert outcome(table) == {"blue": -2, "green": -2}


def test_a_vote_between_options_pays_those_who_chose_the_winner():
    table = planned("vote", options=["Pizza", "Pasta", "Soup"])

    vote(table, blue="1", green="1", orange="0")

    assert outcome(table) == {"blue": 3, "green": 3}
    assert table.sees(scene).headline == "Pasta won!"
    assert table.sees(surprise_view).result.counts == (1, 2, 0)


@pytest.mark.parametrize("kind", ["prize", "challenge", "vote", "auction"])
def test_with_no_answer_nothing_changes_hands(kind):
    assert outcome(planned(kind)) == {}


def test_only_the_highest_bid_is_paid_and_the_others_go_back_where_they_were():
    table = planned("auction")
    before, cards = riches(table), table.card("Monor")
    owner = table.owner("Monor")
    rival = next(team for team in before if team != owner)

    stake(table, "surprises.bid", **{owner: 9})
    stake(table, "surprises.bid", **{owner: 4, rival: 5})

    assert outcome(table, before) == {rival: 8 - 5}
    assert table.card("Monor") == cards


def test_of_equal_bids_the_team_with_fewer_planets_wins():
    table = planned("auction", prize="First to lunch")
    poorer = table.owner("Monor")
    richer, third = [team for team in teams(table.game) if team != poorer][:2]
    before = riches(table.given_owner(richer, "Monor"))

    stake(table, "surprises.bid", **{poorer: 3, richer: 3, third: 3})

    assert outcome(table, before) == {poorer: -3}
    assert table.sees(scene).caption.endswith("won the tie, and paid 3 stickers for First to lunch.")


def test_a_bonus_counts_in_the_winners_next_fight_and_no_other():
    table = planned("auction", bonus=2)
    stake(table, "surprises.bid", blue=1)
    table.skip_to("invasions")
    table.answer("team:blue", ORDERS.key, table.prompt("team:blue", ORDERS.key).ask.options[0].id)

    table.skip_to("invasions", "attack").next()

    duel = table.sees(fight_view)
    assert (duel.attacker.bonus, any(duel.defender.bonus)) == ((2, 2, 2, 2), False)
    assert table.sees(fight_bonuses) is None


def test_a_bonus_goes_with_a_team_that_merges_and_a_team_that_sits_out_takes_no_part():
    table = planned("auction", bonus=2)
    stake(table, "surprises.bid", blue=1)
    table.skip_to("bell").given(Rested("white", True))

    table.answer(OVERSEER, "teams.merge", {"team": "blue", "into": "green"})
    make(table, "prize")
    pick(table, EVERYONE)

    assert table.sees(fight_bonuses) == {"green": 2}
    assert outcome(table) == {"green": 3, "orange": 3, "purple": 3} and not table.game[Purse, "white"].total


@pytest.mark.parametrize(("given", "each"), [(7, 6), (6, -2)])
def test_all_gain_if_the_pot_reaches_its_target_and_all_pay_if_not(given, each):
    table = planned("pot", target=10)
    before = riches(table)

    stake(table, "surprises.gift", blue=given, green=3)

    assert outcome(table, before) == dict.fromkeys(before, each) | {"blue": each - given, "green": each - 3}
    assert not any(share.count for share in table.sees(surprise_view).result.shares), "who gave what stays secret"
    assert f"Blue gave {given}." in [deed.text for deed in tell(table.history.in_force()).chapters[-1].deeds]


def test_nothing_tells_a_player_a_pots_target_or_that_a_surprise_is_planned():
    def game(**keys):
        return new_game(
            scenario_with(turns=TURNS[::-1], twists={"ours": {"kind": "pot", "title": "Ours", **keys}}), "1"
        )

    def compared(one, other, until):
        follow(one, other, entries, outside(None), lambda event: event.tag == until, until)
        return one.entries[-1].events

    entries = Table(turns=TURNS[::-1], twists={"ours": {"kind": "pot", "title": "Ours"}}).play_to("scoring")
    entries = entries.history.entries[1:]

    for other, until in (
        (game(target=400), "pot.settled"),
        (new_game(scenario_with(turns=TURNS[1:] * 2), "1"), "pot.began"),
    ):
        assert until in [event.tag for event in compared(game(target=1), other, until)]


def test_on_paper_cards_a_bid_is_a_number_and_staff_are_told_what_changes_hands():
    auction, pot = planned("auction", "paper"), planned("pot", "paper", target=9)

    stake(auction, "surprises.bid", blue=4, green=2)
    stake(pot, "surprises.gift", blue=4)
    auction.next()
    pot.next()

    assert auction.sees(to_hand_over, OVERSEER).now == ("Take 4 stickers from Blue", "Hand Blue 8 stickers")
    assert pot.sees(to_hand_over, OVERSEER).now == ("Take 4 stickers from Blue", "Take 2 stickers from every team")
    assert pot.sees(handovers) == ("Take 2 stickers from every team",)


def test_one_made_between_turns_plays_at_once_and_the_turn_gets_its_time_back():
    table = Table().skip_to("bell", turn=1)
    ends_at = table.game[TurnClock].ends_at

    table.answer(OVERSEER, "surprises.ready", "launch-tower")
    assert table.sees(scene).headline == "Launch tower"
    table.wait(100)
    table.skip_to("bell")

    assert (at(table), table.game[TurnClock].ends_at) == (("bell", "next"), ends_at + 100_000)


def test_one_made_in_a_fight_waits_unseen_until_the_fight_is_over_and_the_orders_stand():
    table = Table().skip_to("invasions")
    first, second = table.game[OrderOfPlay].order[:2]
    for team in (first, second):
        table.answer(f"team:{team}", ORDERS.key, table.prompt(f"team:{team}", ORDERS.key).ask.options[1].id)
    table.skip_to("invasions", "attack")
    seen = [view(table.game, seat) for seat in ("map", "team:blue")]

    make(table, "vote")

    assert [view(table.game, seat) for seat in ("map", "team:blue")] == seen
    while not table.sees(fight_view).result:
        table.next()
    assert table.prompt(OVERSEER, NEXT).ask.label == "Begin the surprise"
    table.next()
    assert at(table) == ("surprises", "vote")
    table.skip_to("invasions")
    assert (table.step, table.game[OrderOfPlay].team) == ("attack", second)


def test_one_made_while_a_fight_is_being_shown_waits_for_the_next_tap():
    table = Table().skip_to("invasions")
    seat = f"team:{table.game[OrderOfPlay].order[0]}"
    table.answer(seat, ORDERS.key, table.prompt(seat, ORDERS.key).ask.options[1].id)
    table.skip_to("invasions", "attack").answer(OVERSEER, "invasions.face", 1)
    shown = at(table)

    make(table, "vote")

    assert at(table) == shown
    table.next()
    assert at(table) == ("surprises", "vote")


def test_one_made_in_a_twist_plays_when_that_is_over_unless_it_is_called_off():
    table = Table(turns=[{"minutes": 5, "twist": "asteroid"}]).skip_to("asteroid", "vote")
    make(table, "pot")
    table.answer(OVERSEER, "surprises.withdraw")
    make(table, "auction")

    table.skip_to("asteroid", "reward").next()
    assert at(table) == ("surprises", "auction")
    table.answer(OVERSEER, "surprises.skip")

    assert at(table) == ("bell", "next")


def test_a_teams_deed_stays_on_the_screen_whatever_news_follows():
    table = Table("goals", "a").play_to("invasions", "other")
    deed = table.sees(scene).caption

    table.given(Told("A treaty was signed."))

    assert deed and table.sees(scene).caption == deed


def test_the_time_allowed_for_a_planned_one_follows_its_countdown():
    twists = {f"takes-{n}": {"kind": "challenge", "title": "Tidy", "seconds": n} for n in (120, 720)}
    twists["gift"] = {"kind": "prize", "title": "Gift"}
    table = Table(turns=[{"minutes": 1, "twist": name} for name in twists], twists=twists)

    assert turn_lengths(table.game) == [4, 14, 1]


def test_the_story_gives_places_in_order_and_a_few_surprises_to_a_page():
    table = Table().skip_to("bell", turn=1)
    for _ in range(4):
        make(table, "challenge")
        table.next()
        pick(table, "white", "blue")
        table.next()
        table.next()

    first, second = tell(table.history.in_force()).chapters[-2:]

    assert (first.title, len(first.deeds), second.title) == ("Surprises", 9, "Surprises (2)")
    assert [deed.text for deed in second.deeds] == ["White gained 5 stickers.", "White came 1st.", "Blue came 2nd."]


def test_none_is_offered_once_the_finale_has_begun_or_to_a_lone_player():
    assert Table().skip_to("fidler").sees(desk, OVERSEER) is None
    assert Table("solo-campaign").sees(desk, OVERSEER) is None


def test_undoing_the_making_of_one_takes_all_of_it_back():
    table = Table().skip_to("bell", turn=1)
    before, made = riches(table), len(table.history.entries)
    make(table, "auction")
    table.next()
    stake(table, "surprises.bid", blue=3)
    table.next()

    table.revise(table.history.rewind(made))

    assert (at(table), riches(table), table.sees(desk, OVERSEER).waiting) == (("bell", "next"), before, False)


@pytest.mark.parametrize(("kind", "key"), [("vote", "options"), ("auction", "prize"), ("prize", "line")])
def test_what_the_host_types_can_be_erased_and_is_in_no_export(kind, key):
    table = Table().skip_to("bell", turn=1)
    make(table, kind, title="Zebediah’s day", **{key: "Zebediah, Not Zebediah"})
    table.play_to("invasions")

    records = [to_record(entry) for entry in table.history.entries]
    log = Log(table.history.entries, frozenset())

    assert b"Zebediah" in b"".join(records)
    assert b"Zebediah" not in b"".join((*map(without_typed_text, records), *(run(log) for run in EXPORTS.values())))


def play_with_surprises_at_random(name, seed):
    table, dice = Table(name, seed), Dice(seed)
    moves = autoplay(table.history, dice)
    for number, entry in enumerate(moves):
        table.now, before = entry.at, table.game
        # A short game could otherwise go by with none.
        is_due = number % 50 == 0 or dice.chance(0.02)
        if is_due and (ready := table.prompt(OVERSEER, "surprises.ready")):
            check_stickers(before, table.answer(OVERSEER, ready.key, ready.ask.sample(dice)).events, table.game)
            if dice.chance(0.2):
                table.revise(table.history.undo(len(table.history.entries) - 1))
                assert table.game[CurrentStep] == before[CurrentStep]
            check_views(table.game)
        check_state(table.game)
    assert table.game[Scores].finished and len(table.game[Played].surprises) > 1
    assert restarted(table.history).game == table.game


def test_a_game_with_surprises_made_at_any_moment_ends_and_replays():
    play_with_surprises_at_random("classic", "quick")


@pytest.mark.long
@pytest.mark.parametrize("seed", "abc")
@pytest.mark.parametrize("name", HALL_SCENARIOS)
def test_so_does_every_scenario(name, seed):
    play_with_surprises_at_random(name, seed)


def test_the_paper_script_has_each_planned_one_with_its_rules_and_ballots():
    paper = Table("on-your-feet").on_paper("surprises")

    assert "secret target from 10 to 20" in next(rule for rule in paper.rules if rule.startswith("Turn 6: Solar flare"))
    assert [ballot.question for ballot in paper.ballots] == [
        "The secret weapon: the stickers we bid",
        "Best alien dance: tick one",
        "Solar flare: the stickers we give",
    ]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (
            {"kind": "raffle", "title": "Ours"},
            "twists.ours.kind: A twist of your own needs a kind, which is one of prize",
        ),
        ({"title": "Ours"}, "needs a kind"),
        ({"kind": "pot"}, '"title" is missing'),
        ({"kind": "pot", "title": "Ours", "targit": 3}, 'Did you mean "target"'),
        ({"kind": "vote", "title": "Ours", "options": ["Yes"]}, "2 to 6 different options"),
        ({"kind": "prize", "title": "Ours", "teams": ["nobody"]}, "must be one of blue"),
        ({"kind": "challenge", "title": "Ours", "first": -1}, "from 0 to 50"),
        ({"kind": "prize", "title": "Ours", "picture": "gone.png"}, 'The file "gone.png" is missing'),
    ],
)
def test_a_mistake_in_one_is_reported_once(keys, words):
    with pytest.raises(Refusal) as refused:
        scenario_with(turns=TURNS, twists={"ours": keys})

    assert "has 1 mistake." in str(refused.value) and words in str(refused.value)


def test_a_bonus_cannot_be_sold_where_there_are_no_card_fights():
    ready = Table("fleet-campaign").prompt(OVERSEER, "surprises.ready").ask.options
    assert len(ready) == 8 and "secret-weapon" not in [option.id for option in ready]
    with pytest.raises(Refusal, match="only in card invasions"):
        scenario_with("fleet-campaign", turns=[{"minutes": 5, "twist": "secret-weapon"}])


def test_a_game_saved_before_there_were_surprises_can_have_one(tmp_path):
    table = Table()
    with closing(SaveFile(shutil.copyfile(SAVES / "classic-1-half.spacequest", tmp_path / "old.spacequest"))) as old:
        table.history = old.history()

    table.answer(OVERSEER, "surprises.ready", "meteor-storm")
    table.skip_to("surprises")
    pick(table, "blue")

    assert outcome(table) == {"blue": -2} and table.sees(scene).caption == "Blue lost 2 stickers."


def test_a_mistake_at_the_console_is_refused_in_the_same_words():
    with pytest.raises(Refusal, match="2 to 6 different options"):
        make(Table(), "vote", options="Yes, yes")
