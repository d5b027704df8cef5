"""The rules that every game has. Pure, and knows no twist."""
