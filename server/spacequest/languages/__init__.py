"""The languages that a game can be played in: gettext catalogues, bundled or the host's own."""
