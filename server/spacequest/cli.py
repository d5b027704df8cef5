"""The command line. Each command imports only what it needs, so the server starts quickly."""

import io
import json
import secrets
import sys
from contextvars import copy_context
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import click
from platformdirs import user_data_path

from spacequest.engine import Refusal
from spacequest.engine.codec import plain
from spacequest.engine.language import speak
from spacequest.engine.words import fill
from spacequest.languages.choice import Languages
from spacequest.rules.setup import new_game
from spacequest.scenario.load import load_scenario
from spacequest.wiring import load_parts

MOST_GAMES = 100_000
LONGEST_PACE = 3600

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=lambda: user_data_path("spacequest", appauthor=False),
    help="The folder of saved games.",
)
seed_option = click.option("--seed", type=int, help="Makes the dice repeatable.")
language_option = click.option(
    "--language", metavar="CODE", help="Such as es or he, or one that was added at set-up.  [default: en]"
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def _seed(number: int | None) -> str:
    return secrets.token_hex(16) if number is None else str(number)


def _pace(context: click.Context, option: click.Parameter, seconds: float) -> float:
    # click.FloatRange lets "nan" through.
    if not 0 <= seconds <= LONGEST_PACE:
        raise click.BadParameter(f"give a number of seconds from 0 to {LONGEST_PACE}.")
    return seconds


class Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        # A name that the terminal's code page lacks must not stop a command.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        try:
            # The language that a command speaks ends with it.
            return copy_context().run(super().invoke, context)
        except BrokenPipeError:
            # As in `export | head`, which click ends quietly.
            raise
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{where}{error.strerror or error}") from error
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from refusal


@click.group(cls=Commands, invoke_without_command=True)
@click.version_option(package_name="spacequest")
@click.pass_context
def main(context: click.Context) -> None:
    """Space Quest. With no command, serve and open the console in a browser."""
    load_parts()
    if not context.invoked_subcommand:
        context.invoke(serve)


@main.command()
@click.option(
    "--scenario", metavar="NAME|FILE", help="Start a new game. Without it, the latest unfinished one resumes."
)
@seed_option
@language_option
@data_option
@click.option("--host", default="0.0.0.0", help="The address to listen on.  [default: all]")
@click.option(
    "--port", type=click.IntRange(0, 65535), help="[default: the one last used, or the first free one from 8080]"
)
@click.option("--no-browser", is_flag=True, help="Do not open the console.")
@click.option("--links", type=click.Path(dir_okay=False, path_type=Path), help="Write every seat's link here, as JSON.")
def serve(
    scenario: str | None,
    seed: int | None,
    language: str | None,
    data: Path,
    host: str,
    port: int | None,
    no_browser: bool,
    links: Path | None,
) -> None:
    """Run the game for a hall."""
    from spacequest.serve import Launch, serve

    speak(Languages(data).chosen(language or "en"))
    chosen = None if scenario is None else load_scenario(scenario)
    if links:
        # Failing once listening would leave behind a new game, for the next launch to resume in place of the last.
        links.parent.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=links.parent).close()
    serve(Launch(data, host, port, chosen, _seed(seed), not no_browser, links, bool(language)), click.echo)


@main.command()
@click.argument("links", nargs=-1, required=True, metavar="LINK...")
@seed_option
@click.option("--pace", type=float, default=0, callback=_pace, metavar="SECONDS", help="Pause before each answer.")
@json_option
def bots(links: tuple[str, ...], seed: int | None, pace: float, as_json: bool) -> None:
    """Play the given seats to the end of the game."""
    import asyncio

    from spacequest.bots.remote import play_links

    report = asyncio.run(play_links(list(links), _seed(seed), pace))
    scores = ", ".join(f"{team} {score}" for team, score in reversed(report.scores.items()))
    click.echo(json.dumps(plain(report)) if as_json else f"Turn {report.turn}, {report.outcome}: {scores}")


@main.command()
@click.argument("scenario", metavar="NAME|FILE")
@click.option("--games", type=click.IntRange(1, MOST_GAMES), default=200, show_default=True)
@seed_option
@json_option
def simulate(scenario: str, games: int, seed: int | None, as_json: bool) -> None:
    """Have bots play many games, and report on the balance."""
    from spacequest.bots import simulate as simulator
    from spacequest.bots.balance_report import describe

    chosen = load_scenario(scenario)
    playing = simulator.simulate(chosen, games, _seed(seed))
    with click.progressbar(playing, games, "Playing", file=sys.stderr, hidden=not sys.stderr.isatty()) as played:
        report = simulator.balance(chosen, played)
    click.echo(json.dumps(plain(report)) if as_json else describe(chosen, report))


@main.command()
@click.argument("scenario", metavar="NAME|FILE")
def check(scenario: str) -> None:
    """Report every mistake in a scenario."""
    chosen = load_scenario(scenario)
    minutes = round(sum(turn.minutes for turn in chosen.turns))
    sizes = {"teams": len(chosen.playing), "turns": len(chosen.turns), "minutes": minutes}
    size = fill("{teams} teams, {turns|# turn|# turns}, {minutes|# minute|# minutes} of turns", sizes)
    click.echo(f"{scenario} is ready to play. {chosen.title}: {size}.")


@main.command()
@data_option
@click.option("--format", "kind", type=click.Choice(("json", "csv", "html", "keepsake")), required=True)
def export(data: Path, kind: str) -> None:
    """Write the latest game to standard output: its log as JSON or CSV, its story, or a page for parents."""
    from spacequest.reports.exports import EXPORTS, latest_log

    # As bytes, or Windows would change the encoding and the line ends.
    click.echo(EXPORTS[kind](latest_log(data)), nl=False)


@main.command("print")
@click.argument("scenario", metavar="NAME|FILE")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), required=True, help="The folder to write to.")
@click.option("--seed", type=int, help="Deal the cards that `serve` deals with the same seed.")
@language_option
@data_option
def print_pack(scenario: str, out: Path, seed: int | None, language: str | None, data: Path) -> None:
    """Write the pages to print. Those whose names begin with "secret" are the overseer's."""
    from spacequest.reports.paper import print_sheet, sheets_for

    speak(Languages(data).chosen(language or "en"))
    game = new_game(load_scenario(scenario), _seed(seed)).game
    out.mkdir(parents=True, exist_ok=True)
    for sheet in sheets_for(game).values():
        if not sheet.live:
            path = out / f"{sheet.name}.html"
            path.write_bytes(print_sheet(sheet, game))
            click.echo(f"{sheet.title:<22}{path}")
    click.echo('Open each in a browser and print it. Keep those named "secret" from teams and their leaders.')
