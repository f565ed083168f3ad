"""A stretch of bad Wi-Fi: it passes connections on to a loopback port, until told otherwise."""

import socket
import threading
from contextlib import suppress


class Line:
    def __init__(self, device, server):
        self._device, self._server = device, server
        self._flowing = threading.Event()
        self._flowing.set()
        self.sound = True
        for ends in ((device, server), (server, device)):
            threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                self._flowing.wait()
                sink.sendall(data)
        self.drop()
        source.close()

    def drop(self):
        self.sound = False
        for end in (self._device, self._server):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def half_close(self):
        self.sound = False
        with suppress(OSError):
            self._server.shutdown(socket.SHUT_WR)

    def stall(self):
        self._flowing.clear()

    def resume(self):
        self._flowing.set()


class Relay:
    def __init__(self, port):
        self._target = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._lines = []
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def sound_lines(self):
        return [line for line in self._lines if line.sound]

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = self._listener.accept()[0], socket.create_connection(self._target)
                for end in ends:
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._lines.append(Line(*ends))

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        for line in self._lines:
            line.drop()
