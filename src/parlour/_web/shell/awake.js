// Keeps the screen on. Plain http has no wake lock, but no browser dims a playing video, so there a
// tiny silent one plays instead. It counts only if it is unmuted, and that takes a tap.

/**
 * @param {(awake: boolean) => void} [report]
 * @returns {() => void} lets the screen sleep again
 */
export function stayAwake(report = () => {}) {
  const listening = new AbortController();
  const { signal } = listening;
  const video = Object.assign(document.createElement("video"), { playsInline: true });
  /** @type {WakeLockSentinel | undefined} */
  let lock;

  function playClip() {
    video.src ||= `web/shell/art/awake.${video.canPlayType('video/mp4; codecs="avc1.42C00A"') ? "mp4" : "webm"}`;
    return video.play();
  }

  async function hold() {
    if (document.hidden || (lock && !lock.released) || !video.paused) return;
    try {
      if ("wakeLock" in navigator) lock = await navigator.wakeLock.request();
      else await playClip();
      if (signal.aborted) lock?.release();
      else report(true);
    } catch {
      if (!signal.aborted) report(false);
    }
  }

  // Safari lets the screen sleep for a video that loops, so it is wound back by hand.
  video.ontimeupdate = () => video.currentTime > 2 && (video.currentTime = 0);
  video.onended = hold;
  for (const name of ["visibilitychange", "click", "keydown"]) document.addEventListener(name, hold, { signal });
  hold();

  return () => {
    listening.abort();
    lock?.release();
    video.pause();
  };
}
