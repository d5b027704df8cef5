"""The fight for the wreck in writing: the Rules tab, running it with no laptop, and its chapter of the story."""

from spacequest.engine import Game, tr
from spacequest.rules.handbook import Topic
from spacequest.rules.telling.by_hand import Ballot, PaperRules
from spacequest.rules.telling.debrief import Award, Chapter, Deed
from spacequest.stages.flow import step_of
from spacequest.stages.teams import team_name
from spacequest.twists.fleets.battle.wreck import NAME, OUTSIDE, Spoils, Wreck, Wrecks, WreckSettings
from spacequest.twists.fleets.damage import printed
from spacequest.twists.fleets.melee import Melee
from spacequest.twists.fleets.ships import Warship, described, specification


def fixed_facts(settings: WreckSettings) -> dict[str, object]:
    """The placeholders that never change in play, so the printed script can fill them too."""
    return {
        "points": settings.points,
        "rounds": settings.rounds,
        "zone_reward": tr("{count} sticker", "{count} stickers", count=settings.zone_reward),
        "kill_reward": tr("{count} sticker", "{count} stickers", count=settings.kill_reward),
        "most_kills": settings.most_kills_paid,
    }


def _rules(settings: WreckSettings) -> tuple[str, ...]:
    return (
        *(specification(design, design.battle_move) for design in settings.ships.values()),
        tr("Spend {count} point.", "Spend {count} points.", count=settings.points),
        tr(
            "In {count} round, move in secret, then aim in secret.",
            "In each of {count} rounds, move in secret, then aim in secret.",
            count=settings.rounds,
        ),
        tr("Hull is how much damage a ship can take. At 0 it explodes."),
        tr("A ship fires at one enemy in its own zone. All fire at once, so a dying ship still gets its shot."),
        tr(
            "Most hull left in a zone wins {count} sticker. Teams that tie split it.",
            "Most hull left in a zone wins {count} stickers. Teams that tie split them.",
            count=settings.zone_reward,
        ),
        tr(
            "Each ship you help to destroy pays {reward}, for up to {count} ship.",
            "Each ship you help to destroy pays {reward}, for up to {count} ships.",
            reward=settings.kill_reward,
            count=settings.most_kills_paid,
        ),
    )


def topic(game: Game, topics: tuple[Topic, ...], _: None) -> tuple[Topic, ...]:
    if not step_of(game, NAME):
        return topics
    return (Topic(tr("The wreck"), "target", _rules(game[WreckSettings])), *topics)


def slip(game: Game) -> Ballot:
    return Ballot(tr("Which ships go to each zone?"), game[WreckSettings].zones, copies=game[WreckSettings].rounds)


def _position(game: Game, ship: Warship) -> str:
    settings, team = game[WreckSettings], team_name(game, ship.team)
    name, hull = settings.ships[ship.kind].name, ship.hull
    if ship.place == OUTSIDE:
        return tr("{team}: {ship}, hull {hull}, not yet deployed.", team=team, ship=name, hull=hull)
    return tr(
        "{team}: {ship}, hull {hull}, in {zone}.", team=team, ship=name, hull=hull, zone=settings.zones[ship.place]
    )


def paper_rules(game: Game) -> PaperRules:
    settings = game[WreckSettings]
    standing = [_position(game, ship) for ship in (game[Melee].afloat if step_of(game, NAME) else ())]
    if standing:
        kills = tuple(team_name(game, team) for team in game[Wreck].kills)
        standing.append(tr("It is round {round}.", round=game[Melee].round))
        standing.append(tr("Kills so far: {teams}.", teams=kills) if kills else tr("Nobody has made a kill yet."))
    rules = (*_rules(settings), *printed())
    return PaperRules(NAME, rules, (), (), fixed_facts(settings), tuple(standing))


def _deed(game: Game, share: Spoils, won: list[str]) -> Deed:
    pay, fleet = share.for_kills + share.for_zones, described(game[WreckSettings].ships, share.fleet)
    sentences = (
        tr(
            "{team} sent {ships}, and made {count} kill.",
            "{team} sent {ships}, and made {count} kills.",
            team=team_name(game, share.team),
            ships=fleet,
            count=share.kills,
        ),
        tr("They held {zones}.", zones=won) if won else tr("They held no zone."),
        tr("They won {count} sticker.", "They won {count} stickers.", count=pay),
    )
    return Deed(" ".join(sentences), share.team, pay)


def chapter(game: Game) -> Chapter | None:
    settings, deeds, awards = game[WreckSettings], [], []
    for fought in game[Wrecks].fought:
        for share in fought.spoils:
            won = [name for name, zone in zip(settings.zones, fought.zones, strict=True) if share.team in zone.winners]
            deeds.append(_deed(game, share, won))
            if won and not share.kills:
                reason = tr("Won {zones} without a kill.", zones=won)
                awards.append(Award(share.team, tr("The Quiet Salvagers"), reason, 60))
        ace = max(fought.spoils, key=lambda share: share.kills)
        if ace.kills:
            reason = tr("Made {count} kill at the wreck.", "Made {count} kills at the wreck.", count=ace.kills)
            awards.append(Award(ace.team, tr("Top Guns"), reason, 50))
    if not deeds:
        return None
    questions = (tr("Did anyone agree to leave a zone of the wreck to you? Did the deal last until the final round?"),)
    return Chapter(tr("The battle for the wreck"), tuple(deeds), questions, tuple(awards))
