"""Shared fixtures; and in a tree with a sanitizer, fails each test that left a report of it."""

import os

import pytest

import sanitizers
from harness import SANITIZER

reports = sanitizers.Reports() if SANITIZER else None
if "libasan" in os.environ.get("LD_PRELOAD", ""):  # that was for this process: see suites.cmake
    del os.environ["LD_PRELOAD"]
    os.environ.pop("LSAN_OPTIONS", None)


@pytest.fixture(params=["mapped", "spooled"])
def place(request, tmp_path):
    """The variables for each place that a journal can be in."""
    (tmp_path / "spool").mkdir()
    return {"ROCPROF_JOURNAL_SPOOL": tmp_path / "spool"} if request.param == "spooled" else {}


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(call):
    result = (yield).get_result()
    found = reports.take() if reports and call.when != "setup" else ""
    if found:
        result.longrepr = f"{found}\n{result.longrepr if result.failed else ''}"
        result.outcome = "failed"


def pytest_unconfigure():
    if reports:
        reports.close()
