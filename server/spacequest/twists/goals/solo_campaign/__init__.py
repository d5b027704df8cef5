"""One player against bots: five campaigns of four games each."""
