"""Each seat's token. They are derived from the game's secret, so a seat added in play needs nothing saved."""

import hmac
from base64 import urlsafe_b64encode


def seat_token(game_id: str, secret: bytes, seat: str, revocations: int) -> str:
    digest = hmac.digest(secret, f"{revocations}/{seat}".encode(), "sha256")
    return f"{game_id}.{urlsafe_b64encode(digest[:15]).decode()}"


def game_of(token: str) -> str:
    return token.partition(".")[0]


def same(token: str, other: str) -> bool:
    return hmac.compare_digest(token.encode(errors="replace"), other.encode())
