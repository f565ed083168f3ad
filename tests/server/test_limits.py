"""Strangers: limits of size and rate, the password, and proxies."""

import socket

import pytest

from parlour._server.admission.buckets import Bucket
from parlour._server.limits import RATES, Rate
from tests.server.kit import Api, ok, refusal, serving, socket_to
from tests.tournaments.served import hall_of


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    options = ["--public-url", "https://games.example/parlour", "--trusted-proxy", "127.0.0.1"]
    folder = tmp_path_factory.mktemp("guarded")
    with serving(folder, *options, env={"PARLOUR_PASSWORD": "sésame"}) as api:
        yield api


def by_proxy(api, address):
    return Api(f"{api.url}/parlour", {"X-Forwarded-For": address})


def until_limited(request, most=2000):
    """How many requests it took to get a 429."""
    for number in range(most):
        if (response := request(number)).status_code == 429:
            assert int(response.headers["Retry-After"]) >= 1
            assert refusal(response)
            return number
    pytest.fail("There is no limit.")


def test_large_and_deep_bodies_are_refused(api):
    table = api.table()
    for path in ("/api/tables", f"{table.path}/seats", f"{table.private}/actions"):
        assert refusal(api.post(path, {"name": "x" * 70_000})) == (413, "too_large")
        chunks = iter([b" " * 40_000] * 2)
        assert refusal(api.call("POST", path, content=chunks)) == (413, "too_large")
        for depth in (17, 20_000):
            nested = b"[" * depth + b"]" * depth
            assert refusal(api.call("POST", path, content=nested)) == (413, "too_deep")


@pytest.mark.parametrize(
    ("rest", "status"),
    [
        (b"Content-Length: 9000000000\r\n\r\n", b"413"),
        (b"X-Padding: " + b"x" * 33_000, b"431"),
    ],
    ids=["body", "header"],
)
def test_an_endless_request_is_refused_before_its_end(api, rest, status):
    with socket.create_connection(("127.0.0.1", api.server.port), 30) as raw:
        raw.sendall(b"POST /api/tables HTTP/1.1\r\nHost: x\r\n" + rest)
        assert raw.recv(1000).split()[1] == status


def test_a_guesser_is_stopped_but_locks_no_party_out(guarded):
    party, elsewhere = by_proxy(guarded, "192.0.2.1"), by_proxy(guarded, "192.0.2.2")
    ours = party.table(password="sésame")
    visited, *others = (elsewhere.table(people=1, password="sésame") for _ in range(9))
    for _ in range(50):
        assert refusal(party.get("/api/tables/TYPO")) == (404, "no_table")
    guesses = until_limited(lambda number: party.get(f"/api/tables/A{number}"))
    assert guesses >= RATES["guesses"].at_once - 1

    def right_guess(number):
        until_limited(lambda more: party.get(f"/api/tables/E{number}E{more}"))
        return party.get(others[number].path, "made-up")

    # More than one try, since a new guess is earned every two seconds.
    until_limited(right_guess, most=len(others))
    ok(party.post(f"{ours.path}/seats", {"name": "Late"}), 201)
    ok(party.get(visited.path, visited.tokens[0]))
    ok(party.post(f"{visited.path}/seats", {"name": "Friend"}), 201)
    assert refusal(elsewhere.get("/api/tables/A1")) == (404, "no_table")


def test_forwarded_addresses_count_only_from_a_trusted_proxy(tmp_path, guarded):
    def guess(api, chain):
        return lambda n: api.get(f"/api/tables/A{n}", headers={"X-Forwarded-For": chain.format(n)})

    until_limited(guess(guarded, "10.0.0.{}, 192.0.2.3"), most=200)
    until_limited(guess(guarded, "2001:db8::{}"), most=200)
    with serving(tmp_path) as api:
        until_limited(guess(api, "10.0.0.{}"), most=200)
        created = until_limited(lambda _: api.post("/api/tables", {"game": "strive"}))
        assert created >= RATES["tables"].at_once


def test_the_tables_of_a_round_count_as_new_tables(tmp_path):
    with serving(tmp_path) as api:
        hall = hall_of(api, people=32, rounds=12)

        def play_round(earlier):
            if (response := hall.ask("start_round", round=earlier + 1)).is_success:
                ok(hall.ask("end_round", round=earlier + 1))
                hall.until(lambda now: now["phase"] != "playing")
            return response

        ok(play_round(0))
        until_limited(lambda _: api.post("/api/tables", {"game": "strive"}))
        until_limited(lambda number: play_round(number + 1), most=11)
        # A second tap makes no tables.
        ok(hall.ask("start_round", round=1))


def test_many_permits_at_once_leave_a_debt():
    bucket = Bucket(Rate(at_once=2, a_second=1e-6))
    assert bucket.take(5)
    assert bucket.wait() == pytest.approx(4e6, rel=0.01)


def test_the_password_guards_new_tables(guarded):
    guest = by_proxy(guarded, "192.0.2.4")
    assert ok(guest.get("/api/_client/info"))["needs_password"]
    for path in ("/api/tables", "/api/_client/tables"):
        assert refusal(guest.post(path, {"game": "strive"})) == (401, "password_needed")
        wrong = {"game": "strive", "password": "sesame"}
        assert refusal(guest.post(path, wrong)) == (403, "wrong_password")
    table = guest.table(people=2, password="sésame", start=True)
    until_limited(lambda _: guest.post("/api/tables", wrong), most=50)
    table.step()
    stored = b"".join(path.read_bytes() for path in guarded.server.folder.iterdir())
    assert table.code.encode() in stored
    for secret in ("sésame", table.host, *table.tokens):
        assert secret.encode() not in stored


def test_it_lives_under_a_sub_path_whether_or_not_the_proxy_strips_it(guarded):
    for prefix in ("", "/parlour"):
        info = ok(guarded.get(f"{prefix}/api/_client/info"))
        assert info["addresses"] == ["https://games.example/parlour/"]
        with socket_to(guarded.url + prefix, origin="https://games.example"):
            assert ok(guarded.get(f"{prefix}/openapi.json"))["servers"] == [{"url": "/parlour"}]
    assert guarded.get("/parlour").headers["Location"] == "/parlour/"
    assert "https://games.example/parlour/#/host/" in guarded.server.output()


def test_metrics_count_moves_and_are_for_the_operator(api):
    before = api.metric("parlour_moves_total")
    api.table(people=2, start=True).step()
    assert api.metric("parlour_moves_total") > before
    for token in (None, "wrong"):
        assert refusal(api.get("/metrics", token)) == (403, "operator_only")


def test_metrics_are_closed_unless_the_operator_gave_a_token(server):
    for token in (None, "None"):
        assert refusal(Api(server.url).get("/metrics", token)) == (403, "operator_only")
