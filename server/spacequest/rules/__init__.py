"""The war that every game has. Pure, and knows no twist."""
