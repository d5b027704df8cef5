import click

from spacequest.cli import main

if __name__ == "__main__":
    try:
        main()
    except SystemExit as stop:
        if stop.code:
            # After a double-click, the window would close before anyone could read why.
            click.pause()
        raise
