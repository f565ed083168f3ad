from tests.server.kit import Table, ok, refusal, serving
from tests.support.server import wait_until


def test_two_processes_share_a_table(tmp_path, postgres):
    db = postgres.new_database()
    with serving(tmp_path / "a", db=db) as one, serving(tmp_path / "b", db=db) as two:
        here = one.table("heartbeats", people=3)
        there = Table(two, here.code, here.host)
        there.tokens = here.tokens
        with here.device(here.tokens[1]) as near:
            ok(there.start())
            near.until("game", version=1)
            near.say("lean", seat=1, move="vibe spice", version=1)
            with there.device(here.tokens[2]) as far:
                assert far.until("leanings")["leanings"] == {"1": "vibe spice"}
                wait_until(lambda: far.settle()["table"]["people"][1]["online"])
                near.until("table", lambda message: message["people"][2]["online"])
                far.say("signal", topic="reaction", data={"emoji": "🎉"})
                assert near.until("signal")["person"] == 2

                seat, move, version = here.step()
                assert ok(there.move(here.tokens[seat], move, version)) == {"version": 2}
                assert refusal(there.move(here.tokens[2], move, version)) == (409, "stale")
                assert far.until("game", version=2)["events"] == near.until("game")["events"]

                one.server.kill()
                end = there.play_out()
                assert far.until("game", version=end["version"])["result"] == end["result"]
