"""An nginx of the tests' own, on loopback."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.server import wait_until

CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    server {{
        listen 127.0.0.1:{port};
        {locations}
    }}
}}
"""


def program():
    if found := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin"):
        return found
    if os.environ.get("PARLOUR_REQUIRE_SERVICES"):
        pytest.fail("nginx is not installed.")
    return pytest.skip("nginx is not installed (Debian: sudo apt-get install nginx)")


@contextmanager
def nginx(folder, port, locations):
    folder.mkdir(parents=True)
    config = folder / "nginx.conf"
    config.write_text(CONFIG.format(port=port, locations=locations))
    process = subprocess.Popen([program(), "-p", folder, "-c", config])

    def listens():
        assert process.poll() is None, "nginx refused its configuration."
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        wait_until(listens, "nginx")
        yield
    finally:
        process.terminate()
        process.wait()
