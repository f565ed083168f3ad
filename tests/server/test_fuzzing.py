"""No input gets a 500 or a traceback: the server's fixture fails on one in its output."""

import json
from contextlib import suppress
from typing import get_args

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis.specs.openapi.checks import ignored_auth, positive_data_acceptance
from websockets.exceptions import ConnectionClosed

from parlour._tables import actions
from parlour._tables.state.looks import COLOURS, FACES
from tests.server.kit import Device, ok, refusal, socket_to

WORDS = ["strive", "heartbeats", "casual", "0,1", "vibe spice", "reaction", "speaker", ""]
SMALL = st.integers(-1, 3)
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)
TEXT = st.sampled_from(WORDS) | st.text()
FITTING = {
    **dict.fromkeys(["id", "seat", "version", "person", "clock", "owner", "number"], SMALL),
    **dict.fromkeys(["move", "topic", "code", "game", "level", "name"], TEXT),
    **dict.fromkeys(["tv", "hints", "locked", "agree"], st.booleans()),
    **dict.fromkeys(["request", "device", "partner"], st.integers(0, 8)),
    "face": st.sampled_from(FACES),
    "colour": st.sampled_from(COLOURS),
    "people": st.permutations([0, 1, 2]),
    "preset": st.sampled_from(["quick", "printed"]) | TEXT,
    "restore": st.lists(st.sampled_from(["first", "spice", "x"])),
    "tokens": st.lists(TEXT),
    "data": st.dictionaries(st.just("emoji"), ANYTHING),
    "house_rules": st.dictionaries(st.sampled_from(["first", "rounds", "x"]), SMALL),
}
MESSAGES = {
    "hello": ["code", "tokens", "tv"],
    "move": ["id", "seat", "move", "version"],
    "lean": ["seat", "move", "version"],
    "signal": ["topic", "data"],
    "ping": [],
}
ACTIONS = {
    do: [name for name in action.model_fields if name != "do"]
    for action in get_args(get_args(actions.Action)[0])
    for do in get_args(action.model_fields["do"].annotation)
    if do != "hint"
}


@st.composite
def nearly(draw, tag, shapes):
    """One of the shapes, now and then with a field spoilt or left out."""
    kind = draw(st.sampled_from(sorted(shapes)))
    message = {tag: kind} | {name: draw(FITTING[name]) for name in shapes[kind]}
    name, harm = draw(st.sampled_from(sorted(message))), draw(st.integers(0, 5))
    if harm == 4:
        message[name] = draw(ANYTHING)
    elif harm == 5:
        del message[name]
    return message


@settings(max_examples=100)
@given(
    st.booleans(),
    st.lists((nearly("type", MESSAGES) | ANYTHING).map(json.dumps) | st.binary(), max_size=5),
)
def test_socket_messages(api, greet, messages):
    table = api.table("heartbeats", people=2, start=True)
    with socket_to(api.url) as raw, suppress(ConnectionClosed):
        device = Device(raw)
        if greet:
            device.say("hello", code=table.code, tokens=table.tokens)
            device.until("game")
        for message in messages:
            raw.send(message)
        device.say("goodbye")
        device.until("never")
    assert all(each.get("code") != "server_fault" for each in device.heard)
    assert table.step()
    assert "Traceback" not in api.server.output()


@settings(max_examples=50)
@given(st.booleans(), st.lists(st.tuples(st.integers(0, 5), nearly("do", ACTIONS)), max_size=12))
def test_actions_keep_the_seats_whole(api, start, steps):
    table = api.table("heartbeats", people=3, start=start)
    tokens = [table.host, table.host, *table.tokens, table.join("Watcher", watch=True)["token"]]
    for who, action in steps:
        answer = api.call(
            "POST", f"{table.private}/actions", tokens[who], content=json.dumps(action)
        )
        assert answer.status_code == 200 or refusal(answer)[0] < 500
    with table.device() as device:
        room = device.last["table"]
    seats = sorted(each["seat"] for each in room["people"] if each["seat"] is not None)
    assert seats == list(range(len(seats)))
    assert len(seats) <= room["settings"]["most_seats"]
    colours = [each["colour"] for each in room["people"] if each["seat"] is not None]
    assert len(set(colours)) == len(colours)


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("GET", "/api/health"),
        ("POST", "/api/tables"),
        ("GET", "/api/tables/{code}"),
        ("POST", "/api/tables/{code}/seats"),
        ("POST", "/api/tables/{code}/start"),
        ("POST", "/api/tables/{code}/moves"),
    ],
)
def test_answers_follow_the_openapi_schema(api, method, path, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    schema = schemathesis.openapi.from_dict(ok(api.get("/openapi.json")))
    schema.validate()
    operation = schema[path][method]
    cases = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]
    takes_input = path != "/api/health"

    @settings(max_examples=30)
    @given(st.one_of(cases) if takes_input else cases[0], st.booleans())
    def check(case, at_a_real_table):
        headers = {}
        if "{code}" in path and at_a_real_table and "after" not in (case.query or {}):
            seating = path.endswith(("seats", "start"))
            table = api.table("heartbeat11", people=2, start=not seating)
            case.path_parameters["code"] = table.code
            headers["Authorization"] = f"Bearer {table.host if seating else table.tokens[0]}"
        # A schema cannot say which moves are legal; tokens have their own test.
        skipped = [ignored_auth, *([positive_data_acceptance] if "{code}" in path else [])]
        case.call_and_validate(api.url, headers=headers, excluded_checks=skipped)

    check()
