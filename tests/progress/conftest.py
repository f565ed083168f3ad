import pytest

from tests.server.kit import serving


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server"), "--no-rate-limit") as shared:
        yield shared
