"""The planets, and who owns them."""
