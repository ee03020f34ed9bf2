"""Builds tests/consumer, a project that uses the SDK, and checks what it is given."""

from pathlib import Path

from harness import ROCM, SOURCE, run

CONSUMER = SOURCE / "tests/consumer"
CONSUMER_OUTPUT = "ROCPROFILER_STATUS_SUCCESS at depth 1\n"


def build_consumer(folder, *settings, program="consumer"):
    """Returns the root of the SDK that it used."""
    run("cmake", "-S", CONSUMER, "-B", folder, "-GNinja", f"-DROCM_PATH={ROCM}", *settings,
        timeout=600)
    run("cmake", "--build", folder, "--target", program, timeout=600)
    assert run(folder / program).stdout == CONSUMER_OUTPUT

    facts = dict(line.split("=", 1) for line in (folder / "facts").read_text().splitlines())
    root = facts.pop("ROOT_DIR")
    assert facts.pop("FOUND") in ("1", "TRUE")
    assert facts == {
        "VERSION": "1.0.0",
        "INCLUDE_DIR": f"{root}/include",
        "LIB_DIR": f"{root}/lib",
        "LIBRARIES": "rocprofiler-sdk::rocprofiler-sdk",
        "rocprofiler-sdk::rocprofv3": f"{root}/bin/rocprofv3",
        "rocprofiler-sdk::rocprofiler-sdk-shared-library":
            f"{root}/lib/librocprofiler-sdk.so.1.0.0",
        "rocprofiler-sdk-roctx::rocprofiler-sdk-roctx-shared-library":
            f"{root}/lib/librocprofiler-sdk-roctx.so.1.0.0"}
    return Path(root)
