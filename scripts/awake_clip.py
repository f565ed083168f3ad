"""Writes the blank, silent clips that keep a TV awake where the browser has no wake lock."""

from pathlib import Path
from typing import Any

import av

ART = Path(__file__).parent.parent / "src/parlour/_web/shell/art"
SECONDS = 6
RATE = 8000


def write(name: str, video_codec: str, audio_codec: str, sample_format: str) -> None:
    with av.open(str(ART / name), "w") as clip:
        video: Any = clip.add_stream(video_codec, rate=1)
        video.width = video.height = 16
        if video_codec == "libx264":
            video.options = {"profile": "baseline"}
        audio: Any = clip.add_stream(audio_codec, rate=RATE, layout="mono")
        for second in range(SECONDS):
            picture = av.VideoFrame(16, 16, "yuv420p")
            silence = av.AudioFrame(sample_format, "mono", RATE)
            for plane in (*picture.planes, *silence.planes):
                plane.update(bytes(plane.buffer_size))
            picture.pts, silence.pts, silence.sample_rate = second, second * RATE, RATE
            clip.mux([*video.encode(picture), *audio.encode(silence)])
        clip.mux([*video.encode(), *audio.encode()])


if __name__ == "__main__":
    write("awake.mp4", "libx264", "aac", "fltp")
    write("awake.webm", "libvpx", "libopus", "s16")
