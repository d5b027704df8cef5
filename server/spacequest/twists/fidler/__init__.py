"""The finale: each team pledges a planet to a super card that must beat the Station's secret Strength."""
