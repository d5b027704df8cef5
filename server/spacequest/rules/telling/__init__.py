"""How parts describe themselves: in the news, on paper and in the story of the war."""
