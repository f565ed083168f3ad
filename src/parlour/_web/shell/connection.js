// One table's socket. A locked phone wakes to a socket that looks open and is dead, so this one
// trusts only what it has lately heard.

/** @typedef {import("../lib/wire.js").ServerMessage} Message */

const BEAT_MS = 4000;
const SILENT_BEATS = 3;

/**
 * @param {() => object} hello
 * @param {(message: Message) => void} onMessage
 * @param {() => void} onLost
 */
export function connect(hello, onMessage, onLost) {
  /** @type {WebSocket | undefined} */
  let socket;
  let silence = 0;
  let failures = 0;
  let retry = 0;

  function drop() {
    clearTimeout(retry);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
  }

  function open() {
    drop();
    silence = 0;
    onLost();
    socket = new WebSocket(new URL("api/_client/socket", location.href).href.replace("http", "ws"));
    socket.onopen = () => send({ type: "hello", ...hello() });
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      silence = 0;
      if (message.type === "table") failures = 0;
      onMessage(message);
    };
    socket.onclose = () => {
      // Spread out, so that a restarted server is not met by every screen at once.
      retry = setTimeout(open, Math.min(250 * 2 ** failures++, 3000) * (1 + Math.random() / 2));
      onLost();
    };
  }

  /** @param {object} message dropped unless the socket is open */
  function send(message) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  const beat = setInterval(() => (++silence >= SILENT_BEATS ? open() : send({ type: "ping" })), BEAT_MS);
  const listening = new AbortController();
  for (const name of ["visibilitychange", "pageshow", "online"]) {
    addEventListener(name, () => document.hidden || open(), { signal: listening.signal, capture: true });
  }
  open();

  return {
    send,
    reopen: open,
    close() {
      listening.abort();
      clearInterval(beat);
      drop();
    },
  };
}
