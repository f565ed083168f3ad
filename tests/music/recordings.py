"""Real encoded audio with tags, made on the spot."""

import base64
import io
import math
import struct
from functools import cache

import av
from mutagen import File, flac, id3, mp4
from PIL import Image

RATE = 48_000
CODECS = {
    "mp3": ("mp3", "libmp3lame"),
    "m4a": ("ipod", "aac"),
    "alac": ("ipod", "alac"),
    "flac": ("flac", "flac"),
    "ogg": ("ogg", "vorbis"),
    "opus": ("ogg", "libopus"),
}


@cache
def encoded(kind, seconds):
    """A steady tone."""
    container, codec = CODECS[kind]
    wave = (round(8000 * math.sin(2 * math.pi * step / 120)) for step in range(120))
    second = b"".join(struct.pack("<hh", level, level) for level in wave) * (RATE // 120)
    data = io.BytesIO()
    with av.open(data, "w", format=container) as output:
        options = {"strict": "experimental", "aac_coder": "fast", "compression_level": "7"}
        stream = output.add_stream(codec, RATE, layout="stereo")
        stream.codec_context.options = options if kind != "alac" else {}
        for count in range(seconds):
            frame = av.AudioFrame(format="s16", layout="stereo", samples=RATE)
            frame.planes[0].update(second)
            frame.sample_rate, frame.pts = RATE, count * RATE
            output.mux(stream.encode(frame))
        output.mux(stream.encode(None))
    return data.getvalue()


def picture(colour="tomato"):
    data = io.BytesIO()
    Image.new("RGB", (64, 64), colour).save(data, "PNG")
    return data.getvalue()


def record(path, title=None, artist=None, year=None, *, seconds=1, cover=None, kind=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encoded(kind or path.suffix[1:].lower(), seconds))
    if title is None:
        return path
    file = File(path)
    if file.tags is None:
        file.add_tags()
    texts = [title, artist, year and str(year)]
    if isinstance(file.tags, id3.ID3):
        for frame, text in zip((id3.TIT2, id3.TPE1, id3.TDRC), texts, strict=True):
            if text:
                file.tags.add(frame(text=text))
    else:
        is_mp4 = isinstance(file, mp4.MP4)
        names = ("©nam", "©ART", "©day") if is_mp4 else ("title", "artist", "date")
        file.update({name: text for name, text in zip(names, texts, strict=True) if text})
    if cover:
        _add_cover(file, cover)
    file.save()
    return path


def _add_cover(file, data):
    block = flac.Picture()
    block.data, block.type, block.mime = data, 3, "image/png"
    if isinstance(file.tags, id3.ID3):
        file.tags.add(id3.APIC(mime="image/png", type=3, data=data))
    elif isinstance(file, mp4.MP4):
        file["covr"] = [mp4.MP4Cover(data, mp4.MP4Cover.FORMAT_PNG)]
    elif isinstance(file, flac.FLAC):
        file.add_picture(block)
    else:
        file["metadata_block_picture"] = base64.b64encode(block.write()).decode()
