"""Tables for the shell's tests, which move through the public routes to stay clear of any one
game's screen."""

import random

STORED = "code => JSON.parse(localStorage['parlour.tables']).find(table => table.code === code)"


def table_of_two(room, game="strive", **rules):
    """Ann hosts, Bob has joined, and the game has begun."""
    ann, bob = room.phone(), room.phone()
    bob.join(ann.host(game, "Ann"), "Bob")
    if rules:
        act(ann, "configure", house_rules=rules)
    ann.start()
    bob.wait_version(1)
    return ann, bob


def stored_tokens(device):
    return device.page.evaluate(STORED, device.code)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def act(host, action, **details):
    path = f"/api/_client/tables/{host.code}/actions"
    body = {"do": action, **details}
    stored = stored_tokens(host)
    # A practice game's host has only their seat's token.
    token = stored["host"] or stored["tokens"][0]
    host.room.http.post(path, json=body, headers=bearer(token)).raise_for_status()


def seat_strangers(host, names):
    """Seats people who have no screen, and gives their tokens."""
    path = f"/api/_client/tables/{host.code}/people"
    answers = [host.room.http.post(path, json={"name": name}) for name in names]
    return [answer.raise_for_status().json()["token"] for answer in answers]


def seen_with(room, code, token):
    return room.http.get(f"/api/tables/{code}", headers=bearer(token)).raise_for_status().json()


def move(room, code, tokens, choose=lambda moves: moves[0]):
    """Moves for the first of these seats that may. Gives the new version, or None if none may."""
    for token in tokens:
        state = seen_with(room, code, token)
        if state["legal_moves"]:
            body = {"move": choose(state["legal_moves"]), "version": state["version"]}
            answer = room.http.post(f"/api/tables/{code}/moves", json=body, headers=bearer(token))
            return answer.raise_for_status().json()["version"]
    return None


def play_out(room, code, tokens):
    chance = random.Random(1)
    while move(room, code, tokens, chance.choice):
        pass
    assert room.state(code)["result"]


def lay_card(device):
    """One tap on Strive's table. Gives the version that it answered."""
    version = device.version()
    device.page.locator("button[data-cell]").first.click()
    return version
