"""Real audio, playing in the page: from the host's folder, and from a stand-in for Deezer."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.hearing import begin, gather, hears, is_quiet, tap_for_sound, untapped_tv
from tests.browser.heartbeats_taps import answer, play
from tests.browser.shell_tables import act
from tests.music.recordings import encoded, picture, record
from tests.music.stand_in import QUOTA, audio_of, deezer_stand_in, found, track
from tests.support.server import Server, wait_until

SECONDS = 60
FORMATS = ("mp3", "m4a", "flac", "ogg")
TO_THE_END = """time => new Promise(resolve => {
  const audio = document.querySelector("audio");
  audio.addEventListener("ended", () => resolve("played out"));
  audio.addEventListener("emptied", () => resolve("cut"));
  audio.currentTime = time;
})"""


@pytest.fixture(scope="module")
def deezer():
    with deezer_stand_in() as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def table_server(tmp_path_factory, deezer):
    music = tmp_path_factory.mktemp("music")
    for kind, colour in zip(FORMATS, ("tomato", "teal", "gold", "indigo"), strict=True):
        path = music / f"song.{kind}"
        record(path, f"Tone in {kind}", "The Sines", 1984, seconds=SECONDS, cover=picture(colour))
    folder, env = tmp_path_factory.mktemp("server"), {"_PARLOUR_DEEZER_API": deezer.url}
    with Server(folder, "--no-rate-limit", "--music", music, env=env) as running:
        yield running


def test_the_tv_is_the_speaker_and_the_maincharacters_phone_its_remote(room):
    ann, bob = gather(room)
    tv = untapped_tv(room, ann.code)
    tap_for_sound(tv)
    songs = begin(ann, bob, "files")
    assert hears(tv, songs[0]["track"]) >= SECONDS / 3 - 1
    ann.do("stop")
    expect(bob.button("listen-all")).to_have_count(0)

    for device in (tv, ann, bob):
        device.check_axe()
        device.check_fits()
        device.check_targets(".mu-button")
    cover = tv.page.locator(f'[href$="{songs[0]["track"]}/cover"]').get_attribute("href")
    assert room.http.get(f"/{cover}").headers["content-type"] == "image/png"

    ann.do("listen-all")
    assert hears(tv, songs[0]["track"]) >= SECONDS / 3 - 1
    expect(bob.page.locator(".mu-progress")).to_have_count(1)
    wait_until(lambda: is_quiet(ann) and is_quiet(bob), "only the TV to sound")

    bob.do("listen-here")
    ann.do("we-know-it")
    for device in (tv, bob):
        hears(device, songs[1]["track"])

    # The excerpt ends while the file has more.
    assert tv.page.evaluate(TO_THE_END, SECONDS / 3 + 29.95) == "cut"
    expect(ann.button("listen-all")).to_be_visible()
    wait_until(lambda: is_quiet(tv) and is_quiet(bob), "silence")

    bob.shot("listening")
    bob.do("sound")
    bob.page.get_by_label("This is the speaker").check()
    bob.shot("sound-settings")
    bob.check_axe()
    ann.do("listen-all")
    hears(bob, songs[0]["track"])
    wait_until(lambda: is_quiet(tv), "the TV to give way")
    ann.shot("playing-remote")


def test_the_tv_is_the_speaker_in_browsers_that_have_sockets_turned_off(room):
    ann, bob, tv = room.phone(), room.phone(), room.phone((1920, 1080), touch=False)
    for device in (ann, bob, tv):
        device.page.add_init_script("window.WebSocket = class { constructor() { throw Error(); } }")
    bob.join(ann.host("heartbeats", "Ann"), "Bob")
    answer(ann, "rounds", 1)
    tv.open(f"#/{ann.code}/tv")
    tv.wait_online()
    # The TV has no token, and must be known again after the lock.
    act(ann, "configure", locked=True)
    tv.reload()
    songs = begin(ann, bob, "files")
    tv.page.mouse.click(5, 5)
    hears(tv, songs[0]["track"])


def test_without_a_speaker_the_remote_plays_every_format_itself(room):
    ann, bob = gather(room)
    songs, heard = begin(ann, bob, "files"), []
    for star, team in ((ann, bob), (bob, ann)):
        for place, song in enumerate(songs):
            if place:
                star.page.get_by_role("button", name=f"Listen to {song['title']}").click()
            assert hears(star, song["track"]) >= SECONDS / 3 - 1
            expect(star.page.locator(".mu-controls").nth(place)).to_contain_text("Stop")
            heard.append(song["title"].split()[-1])
        play(star, "pick 1")
        room.next_mover([ann, bob])
        play(team, "guess 1")
        wait_until(lambda star=star: is_quiet(star), "the music to end with the turn")
        if star is ann:
            room.next_mover([ann, bob])
            play(ann, "vibe everyday")
            bob.wait_version(ann.version())
            songs = room.state(ann.code)["view"]["face_up"]
    assert sorted(heard) == sorted(FORMATS)


def test_deezer_plays_a_sure_match_and_leaves_a_doubtful_one_to_its_link(room, deezer):
    ann, bob = gather(room)
    tv = untapped_tv(room, ann.code)
    ann.do("sound")
    switch = ann.page.get_by_role("radio", name="Hits with previews")
    expect(switch).not_to_be_checked()
    switch.check()
    terms = ann.page.get_by_role("link", name="Deezer’s terms")
    expect(terms).to_have_attribute("href", "https://developers.deezer.com/termsofuse")
    ann.do("done")
    expect(bob.page.locator(".mu-panel")).to_contain_text("Previews by Deezer")

    def reply(_):
        sure, doubtful = room.state(ann.code)["view"]["face_up"]
        return found(track(sure["title"], sure["artist"]), track(doubtful["title"], "Tribute", 2))

    deezer.reply = reply
    room.allowed_hosts.add(urlsplit(audio_of(1)).hostname)
    # The browser answers for Deezer's audio host itself, so no request leaves it.
    clip = encoded("mp3", 30)
    ann.page.route("**/*.mp3?*", lambda route: route.fulfill(body=clip, content_type="audio/mpeg"))
    begin(ann, bob, "previews")
    hears(ann, audio_of(1))
    expect(ann.page.locator(".mu-controls").nth(1)).to_have_text("Spotify")
    expect(tv.page.locator(".mu-controls")).to_have_text(["", "In your music app"])
    tv.shot("deezer-tv")
    for device in (ann, bob):
        expect(device.page.locator(".mu-credit")).to_contain_text("Deezer")
    ann.shot("deezer")
    ann.check_axe()

    ann.do("stop")
    ann.page.route("**/*.mp3?*", lambda route: route.fulfill(status=403))
    ann.do("listen")
    expect(ann.page.locator("#notice")).to_contain_text("Open it in Spotify")
    expect(tv.page.locator(".hb-hint")).to_contain_text("music app")
    ann.page.route("**/*.mp3?*", lambda route: route.fulfill(body=clip, content_type="audio/mpeg"))
    ann.do("listen")
    hears(ann, audio_of(1))


def test_while_deezer_is_down_nobody_is_told_to_listen_and_listen_stays(room, deezer):
    ann, bob = gather(room)
    deezer.reply = lambda _: QUOTA
    begin(ann, bob, "previews")
    expect(bob.page.locator(".hb-hint")).to_contain_text("music app")
    expect(ann.button("listen")).to_have_count(2)


def test_a_song_whose_file_came_after_the_deal_sounds(room, table_server):
    ann, bob = gather(room)
    ann.do("decks", "import")
    ann.page.locator("[name=lines]").fill("\n".join(f"Band - Late {n}" for n in range(4)))
    ann.do("read", "use")
    expect(ann.page.locator(".mu-stock")).to_contain_text("Pasted list")
    first, _ = begin(ann, bob, "links")
    expect(ann.page.locator(".mu-controls a")).to_have_count(2)
    file = Path(table_server.options[-1], "late.mp3")
    record(file, first["title"], "Band", seconds=SECONDS)
    try:
        room.restart_server()
        hears(ann, "music/tracks/")
        expect(ann.page.locator(".mu-controls button")).to_have_count(1)
        ann.shot("late-file")
    finally:
        file.unlink()
        room.restart_server()
