"""Chooses the engine under test, lends databases, and lets nothing be skipped in CI."""

import os
import shutil
import sys
import tempfile
from contextlib import ExitStack, closing
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "src" / "gridwit"
IS_CI = os.environ.get("CI") == "true"

# The tests already fill every core, and idle BLAS threads spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
pytest.register_assert_rewrite("helpers")


def pytest_addoption(parser):
    parser.addoption(
        "--interpreted", action="store_true", help="run the sources with no compiled module"
    )


def pytest_configure(config):
    if config.getoption("interpreted"):
        use_a_copy_without_extensions(config)
    from helpers.modes import IS_COMPILED

    if config.getoption("interpreted") and IS_COMPILED:
        raise pytest.UsageError("--interpreted was given, but the compiled engine is loaded")
    if IS_CI and not config.getoption("interpreted") and not IS_COMPILED:
        raise pytest.UsageError("CI must test the compiled engine; run `make build`")


def use_a_copy_without_extensions(config):
    """`PYTHONPATH` carries the copy to the commands and workers that tests start."""
    folder = tempfile.mkdtemp(prefix="gridwit-interpreted-")
    config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))
    extensions = shutil.ignore_patterns(*(f"*{suffix}" for suffix in EXTENSION_SUFFIXES))
    shutil.copytree(PACKAGE, Path(folder, "gridwit"), ignore=extensions)
    sys.path.insert(0, folder)
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [folder, os.getenv("PYTHONPATH")]))


def pytest_report_header():
    from helpers.modes import IS_COMPILED

    return f"engine: {'compiled' if IS_COMPILED else 'interpreted'}"


def failed_if_skipped_in_ci(report):
    if IS_CI and report.skipped:
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return failed_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return failed_if_skipped_in_ci((yield))


@pytest.fixture(scope="session", autouse=True)
def workers_at_usual_priority():
    """Or, with every core busy, a scan gets a twentieth of one and outlasts its test."""
    from gridwit.server.workers import process

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(process, "NICENESS", 0)
        yield


@pytest.fixture(scope="session")
def postgres():
    pytest.importorskip("psycopg")
    from cluster import Postgres, postgres_programs

    if not postgres_programs():
        pytest.skip("PostgreSQL is not installed")
    with closing(Postgres(is_durable=False)) as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def cluster(request):
    """None stands for SQLite."""
    return request.getfixturevalue("postgres") if request.param == "postgres" else None


@pytest.fixture
def url(cluster, tmp_path):
    """Of an empty database of each kind."""
    return cluster.new_database() if cluster else f"sqlite:///{tmp_path}/site.sqlite3"


@pytest.fixture
def open_database():
    from gridwit.store.database import Database, database_url

    with ExitStack() as stack:
        yield lambda url: stack.enter_context(closing(Database(database_url(url=url))))


@pytest.fixture
def database(url, open_database):
    return open_database(url)
