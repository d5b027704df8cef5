"""The fight for the wreck in writing: the Rules tab, running it with no laptop, and its chapter of the story."""

from spacequest.engine import Game, counted, listed
from spacequest.rules.handbook import Topic
from spacequest.rules.telling.by_hand import Ballot, PaperRules
from spacequest.rules.telling.debrief import Award, Chapter, Deed
from spacequest.stages.flow import step_of
from spacequest.stages.teams import team_name
from spacequest.twists.fleets.battle.wreck import NAME, OUTSIDE, Wreck, Wrecks, WreckSettings
from spacequest.twists.fleets.damage import printed
from spacequest.twists.fleets.melee import Melee
from spacequest.twists.fleets.ships import described, specification


def fixed_facts(settings: WreckSettings) -> dict[str, object]:
    """The placeholders that never change in play, so the printed script can fill them too."""
    return {
        "points": settings.points,
        "rounds": settings.rounds,
        "zone_reward": counted(settings.zone_reward, "sticker"),
        "kill_reward": counted(settings.kill_reward, "sticker"),
        "most_kills": settings.most_kills_paid,
    }


def _rules(settings: WreckSettings) -> tuple[str, ...]:
    return (
        *(specification(design, design.battle_move) for design in settings.ships.values()),
        f"Spend {settings.points} points. In each of {settings.rounds} rounds, move in secret, then aim in secret.",
        "Hull is how much damage a ship can take. At 0 it explodes.",
        "A ship fires at one enemy in its own zone. All fire at once, so a dying ship still gets its shot.",
        f"Most hull left in a zone wins {counted(settings.zone_reward, 'sticker')}. Teams that tie split them.",
        f"Each ship you help to destroy pays {settings.kill_reward}, for up to {settings.most_kills_paid} ships.",
    )


def topic(game: Game, topics: tuple[Topic, ...], _: None) -> tuple[Topic, ...]:
    return (Topic("The wreck", "target", _rules(game[WreckSettings])), *topics) if step_of(game, NAME) else topics


def slip(game: Game) -> Ballot:
    return Ballot("Which ships go to each zone?", game[WreckSettings].zones, copies=game[WreckSettings].rounds)


def paper_rules(game: Game) -> PaperRules:
    settings = game[WreckSettings]
    standing = [
        f"{team_name(game, ship.team)}: {settings.ships[ship.kind].name}, hull {ship.hull}, "
        + ("not yet deployed." if ship.place == OUTSIDE else f"in {settings.zones[ship.place]}.")
        for ship in (game[Melee].afloat if step_of(game, NAME) else ())
    ]
    if standing:
        kills = listed(team_name(game, team) for team in game[Wreck].kills)
        standing.append(f"It is round {game[Melee].round}. Kills so far: {kills or 'none'}.")
    rules = (*_rules(settings), *printed())
    return PaperRules(NAME, rules, (), (), fixed_facts(settings), tuple(standing))


def chapter(game: Game) -> Chapter | None:
    settings, deeds, awards = game[WreckSettings], [], []
    for fought in game[Wrecks].fought:
        for share in fought.spoils:
            won = [name for name, zone in zip(settings.zones, fought.zones, strict=True) if share.team in zone.winners]
            pay = share.for_kills + share.for_zones
            text = (
                f"{team_name(game, share.team)} sent {described(settings.ships, share.fleet)}, "
                f"made {counted(share.kills, 'kill')} and held {listed(won) or 'nothing'}: {counted(pay, 'sticker')}."
            )
            deeds.append(Deed(text, share.team, pay))
            if won and not share.kills:
                awards.append(Award(share.team, "The Quiet Salvagers", f"Won {listed(won)} without a kill.", 60))
        ace = max(fought.spoils, key=lambda share: share.kills)
        if ace.kills:
            awards.append(Award(ace.team, "Top Guns", f"Made {counted(ace.kills, 'kill')} at the wreck.", 50))
    if not deeds:
        return None
    questions = ("Did anyone agree to leave a zone of the wreck to you? Did the deal last until the final round?",)
    return Chapter("The battle for the wreck", tuple(deeds), questions, tuple(awards))
