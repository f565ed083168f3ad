"""Joins a live table and plays one game: python remote_bot.py http://HOST:PORT CODE [LEVEL]

To play with a bot of your own, give `play` anything that has `choose(view)`.
"""

import secrets
import sys
import time
from collections.abc import Callable
from typing import Any

import httpx

import parlour


def play(server: str, code: str, choose: Callable[[Any], str], name: str = "Remote") -> Any:
    client = httpx.Client(base_url=f"{server.rstrip('/')}/api/tables/", timeout=40)

    def call(method: str, path: str, **request: Any) -> Any:
        """Every request here is safe to repeat, so the bot outlasts a restart of the server."""
        for _ in range(60):
            try:
                response = client.request(method, code + path, **request)
                if response.status_code not in (429, 502, 503):
                    break
            except httpx.TransportError:
                pass
            time.sleep(1)
        else:
            sys.exit(f"{server} does not answer.")
        answer = response.json()
        # A stale move is no fault: a teammate was quicker.
        if response.is_error and answer["code"] != "stale":
            sys.exit(answer["error"])
        return answer

    once = {"Idempotency-Key": secrets.token_hex(16)}
    seat = call("POST", "/seats", json={"name": name}, headers=once)
    client.headers["Authorization"] = f"Bearer {seat['token']}"
    print(f"Seated at {code.upper()}. The host starts the game.", flush=True)

    state = call("GET", "")
    while state["result"] is None:
        if state["legal_moves"]:
            call(
                "POST", "/moves", json={"move": choose(state["view"]), "version": state["version"]}
            )
        state = call("GET", "", params={"after": state["version"]})
    return state["result"]


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    level = sys.argv[3] if len(sys.argv) == 4 else "casual"
    print(play(sys.argv[1], sys.argv[2], parlour.bot(level).choose))
