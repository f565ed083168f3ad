import pytest

from tests.jukebox.kit import Party
from tests.music.recordings import picture, record
from tests.music.stand_in import QUOTA, audio_of, deezer_stand_in, found, track
from tests.server.kit import Table, ok, refusal, serving


@pytest.fixture(scope="module")
def music(tmp_path_factory):
    folder = tmp_path_factory.mktemp("music")
    for number in range(6):
        record(folder / f"Tune {number}.mp3", f"Tune {number}", "Band", cover=picture())
    record(folder / "[bold]Lossless.m4a", "Lossless", kind="alac")
    return folder


@pytest.fixture(scope="module")
def deezer():
    with deezer_stand_in() as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def api(tmp_path_factory, music, deezer):
    folder, env = tmp_path_factory.mktemp("server"), {"_PARLOUR_DEEZER_API": deezer.url}
    with serving(folder, "--no-rate-limit", "--music", music, env=env) as shared:
        yield shared


def test_the_terminal_counts_the_songs_and_names_what_will_not_play(api):
    assert "Left out [bold]Lossless.m4a: Apple Lossless (ALAC)" in api.server.output()
    assert "7/7" in api.server.output()
    assert "6 songs" in api.server.output()


def test_the_folder_plays_by_default_and_the_classics_fill_up_a_small_one(api):
    assert Party(api, 3).music()["playing"] == [{"id": "folder"}]
    assert Party(api, 4).music()["playing"] == [{"id": "folder"}, {"id": "classic"}]


def test_a_song_on_the_table_is_served_in_ranges_with_its_cover(api, music):
    party = Party(api)
    ok(party.table.start())
    song = party.face_up()[0]
    path, whole = f"{party.path}/tracks/{song['track']}", music / f"{song['title']}.mp3"
    answer = api.get(path)
    assert (answer.content, answer.headers["content-type"]) == (whole.read_bytes(), "audio/mpeg")
    part = api.get(path, headers={"Range": "bytes=100-199"})
    assert (part.status_code, part.content) == (206, whole.read_bytes()[100:200])
    assert api.get(path, headers={"Range": "bytes=-10"}).content == whole.read_bytes()[-10:]
    assert api.get(path, headers={"Range": "bytes=99999999-"}).status_code == 416
    assert api.get(f"{path}/cover").content == picture()


def test_nothing_is_served_but_what_this_running_game_has_shown(api):
    every = Party(api, 3)
    views = [each["public"] for each in every.play()[1] if each["type"] == "game"]
    tracks = {song["track"] for view in views for song in view["face_up"]}
    assert len(tracks) == 6

    def served(party):
        return {each for each in tracks if api.get(f"{party.path}/tracks/{each}").is_success}

    using, waiting, other = Party(api), Party(api), Party(api)
    ok(other.post("choices", decks=["classic"]))
    for party in (using, other):
        ok(party.table.start())
    assert served(using) == {song["track"] for song in using.face_up()}
    assert served(waiting) == served(other) == served(every) == set()
    for name in ("Tune 0.mp3", "..%2Fparlour.sqlite3", "%00"):
        assert api.get(f"{using.path}/tracks/{name}").status_code == 404


def test_a_guests_song_that_the_folder_has_plays_from_it(api):
    party = Party(api)
    for number in range(4):
        ok(party.bring(0, f"tune {number}", "band"), 201)
    ok(party.table.start())
    assert all(song["title"].islower() and song["track"] for song in party.face_up())


def test_the_operators_password_guards_the_folder(tmp_path, music):
    with serving(tmp_path, "--music", music, "--password", "open sesame") as api:
        body = {"game": "heartbeats", "house_rules": {"rounds": 1}, "password": "open sesame"}
        api.table = lambda *_, **__: Table(api, **ok(api.post("/api/_client/tables", body), 201))
        party = Party(api)
        assert party.music()["playing"] == [{"id": "classic"}]
        assert party.music()["host"]["folder"] == {"count": 6, "locked": True}
        assert refusal(party.post("choices", decks=["folder"])) == (422, "no_deck")
        wrong = party.post("choices", decks=["folder"], password="guess")
        assert refusal(wrong) == (403, "wrong_password")
        ok(party.post("choices", decks=["folder"], password="open sesame"))
        for name in ("Ann", "Bob"):
            party.table.join(name)
        ok(party.table.start())

        api.server.restart()
        assert api.get(f"{party.path}/tracks/{party.face_up()[0]['track']}").status_code == 200


def test_deezer_is_asked_only_when_switched_on_and_only_for_songs_on_the_table(api, deezer):
    def preview(party, song):
        wanted = {"title": song["title"], "artist": song["artist"]}
        return ok(api.post(f"{party.path}/preview", wanted))["url"]

    off, on = Party(api), Party(api)
    ok(on.post("choices", deezer=True))
    for party in (off, on):
        ok(party.post("choices", decks=["classic"]))
        ok(party.table.start())
    assert preview(off, off.face_up()[0]) is None
    assert preview(on, {"title": "Elsewhere", "artist": "Ann"}) is None
    assert deezer.queries == []

    first, second = on.face_up()
    deezer.reply = lambda _: found(track(first["title"], first["artist"]))
    assert preview(on, first) == audio_of(1)
    deezer.reply = lambda _: QUOTA
    assert preview(on, second) is None
