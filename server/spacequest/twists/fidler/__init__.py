"""The finale: each team pledges a planet to a super card that must beat the Station's secret Strength."""

from spacequest.twists.fidler.pledges import NAME
from spacequest.twists.fidler.strength import WEAKENING, lowest_strength, outlook_of

#: What a module that bears on the finale needs.
__all__ = ["NAME", "WEAKENING", "lowest_strength", "outlook_of"]
