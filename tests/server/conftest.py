import pytest

from tests.server.kit import serving


@pytest.fixture(scope="session")
def api(tmp_path_factory):
    """One server for all the tests that neither stop it nor run into its limits."""
    with serving(tmp_path_factory.mktemp("server"), "--no-rate-limit") as shared:
        yield shared
