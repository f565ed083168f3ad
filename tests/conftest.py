import os

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from tests.support import postgres as postgresql
from tests.support.server import Server

# Seeded, and never judged by the clock.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# Hypothesis also draws numbers that it finds in whichever of our modules are loaded by then, so
# its examples would depend on how the tests are shared among the workers.
providers._get_local_constants = lambda: providers._local_constants


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "server") as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    """A running cluster; `postgres.new_database()` gives an empty database's URL."""
    if not postgresql.programs():
        if os.environ.get("PARLOUR_REQUIRE_SERVICES"):
            pytest.fail("PostgreSQL is not installed.")
        pytest.skip("PostgreSQL is not installed (Debian: sudo apt-get install postgresql)")
    with postgresql.Cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path):
    """What `--db` takes, for each database in turn."""
    if request.param == "sqlite":
        return str(tmp_path / "store.sqlite3")
    return request.getfixturevalue("postgres").new_database()
