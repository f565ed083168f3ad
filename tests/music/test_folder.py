import random

import pytest
from mutagen import id3, mp4

from parlour._music.folder import Folder
from parlour._music.song import Song
from tests.music.recordings import encoded, picture, record


def scanned(root):
    folder = Folder(root)
    for path in folder.files():
        folder.add(path)
    return folder


def songs(folder):
    return [track.song for track in folder.tracks.values()]


@pytest.mark.parametrize(
    ("suffix", "media_type"),
    [("mp3", "mpeg"), ("M4A", "mp4"), ("flac", "flac"), ("ogg", "ogg"), ("opus", "ogg")],
)
def test_each_format_gives_its_tags_and_cover(tmp_path, suffix, media_type):
    path = tmp_path / "Album" / f"01.{suffix}"
    record(path, "Группа крови", "Beyoncé", "1988-01-04", cover=picture())
    folder = scanned(tmp_path)
    (track,) = folder.tracks
    assert songs(folder) == [Song("Группа крови", "Beyoncé", year=1988)]
    assert folder.audio(track) == (path.resolve(), f"audio/{media_type}")
    assert folder.cover(track) == (picture(), "image/png")
    assert list(scanned(tmp_path).tracks) == [track]


@pytest.mark.parametrize(
    ("name", "song"),
    [
        ("03 - Toto - Africa", Song("Africa", "Toto")),
        ("1-02 Africa", Song("Africa")),
        ("Toto_-_Africa", Song("Africa", "Toto")),
        ("99 Luftballons", Song("99 Luftballons")),
        ("1979", Song("1979")),
    ],
)
def test_a_file_without_tags_goes_by_its_name(tmp_path, name, song):
    record(tmp_path / f"{name}.mp3")
    assert songs(scanned(tmp_path)) == [song]


def test_an_advisory_tag_marks_a_song_explicit(tmp_path):
    for name, rating in (("a", 1), ("b", 2)):
        file = mp4.MP4(record(tmp_path / f"{name}.m4a", name))
        file["rtng"] = [rating]
        file.save()
    tags = id3.ID3(record(tmp_path / "c.mp3", "c"))
    tags.add(id3.TXXX(desc="ITUNESADVISORY", text="1"))
    tags.save()
    record(tmp_path / "d.flac", "d [Explicit]")
    assert [song.explicit for song in songs(scanned(tmp_path))] == [True, False, True, True]


def test_what_browsers_cannot_play_is_named_with_its_reason(tmp_path):
    record(tmp_path / "lossless.m4a", "A", kind="alac")
    record(tmp_path / "bought.m4p", kind="m4a")
    (tmp_path / "renamed.m4a").write_bytes(encoded("m4a", 1).replace(b"mp4a", b"drms"))
    (tmp_path / "old.wma").write_bytes(b"0&\xb2u")
    (tmp_path / "empty.flac").touch()
    (tmp_path / "text.mp3").write_text("This is no music.")
    (tmp_path / "cut.m4a").write_bytes(encoded("m4a", 1)[:60])
    (tmp_path / "._companion.mp3").write_bytes(b"\0\5\26\7")
    (tmp_path / "notes.txt").touch()
    folder = scanned(tmp_path)
    assert folder.tracks == {}
    assert dict(folder.skipped) == {
        "lossless.m4a": "alac",
        "bought.m4p": "drm",
        "renamed.m4a": "drm",
        "old.wma": "format",
        "empty.flac": "damaged",
        "text.mp3": "damaged",
        "cut.m4a": "damaged",
    }


def test_no_damaged_file_stops_a_scan(tmp_path):
    chance = random.Random(1)
    for kind in ("mp3", "m4a", "flac", "ogg"):
        whole = record(tmp_path / f"song.{kind}", "A", "B", 1999, cover=picture()).read_bytes()
        for number in range(40):
            data = bytearray(whole[: chance.choice([len(whole), chance.randrange(1, len(whole))])])
            for _ in range(20):
                data[chance.randrange(-400, 400) % len(data)] = chance.randrange(256)
            (tmp_path / f"{number}.{kind}").write_bytes(data)
    folder = scanned(tmp_path)
    assert len(folder.tracks) + len(folder.skipped) == 164
    assert folder.skipped
    assert sum(folder.cover(track) is not None for track in folder.tracks) >= 4


def test_an_albums_picture_serves_as_the_cover_but_markup_never_does(tmp_path):
    record(tmp_path / "a" / "song.mp3", "A")
    (tmp_path / "a" / "Folder.JPG").write_bytes(picture("teal"))
    record(tmp_path / "b" / "song.mp3", "B", cover=b"<svg onload='alert(1)'/>")
    folder = scanned(tmp_path)
    assert [folder.cover(each) for each in folder.tracks] == [(picture("teal"), "image/png"), None]


def test_no_link_leads_out_of_the_folder(tmp_path):
    root, private = tmp_path / "music", record(tmp_path / "music-private" / "memo.mp3", "Memo")
    (private.parent / "photo.png").write_bytes(picture())
    song = record(root / "song.mp3", "Song")
    (root / "file.mp3").symlink_to(private)
    (root / "album").symlink_to(private.parent)
    (root / "loop").symlink_to(root)
    (root / "cover.png").symlink_to(private.parent / "photo.png")
    folder = scanned(root)
    (track,) = folder.tracks
    assert sorted(folder.skipped) == [("album", "outside"), ("file.mp3", "outside")]
    assert folder.cover(track) is None

    song.unlink()
    song.symlink_to(private)
    assert folder.audio(track) is None
