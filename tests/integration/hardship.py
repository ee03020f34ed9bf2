"""What the tests of rocprofv3's hard cases share."""

import errno
import os
import re
import resource
import shlex
import signal
import time
from collections import Counter

from harness import PROGRAMS, ROCPROFV3, run
from readers import read_csv

MORTAL, SCRIPT, COUNTED = (PROGRAMS / name for name in ("mortal", "marker_script", "counted"))
FORMATS = ["csv", "json", "pftrace", "rocpd", "otf2", "ctf"]
MARKS = 5000  # that mortal makes at a time


def trace_markers(out, *program, options=(), **more):
    """The table is out/t_marker_api_trace.csv."""
    return run(ROCPROFV3, "--marker-trace", "-f", "csv", "-d", out, "-o", "t", *options, "--",
               *program, **more)


def marks_in(out, prefix="t"):
    return Counter(row["Function"] for row in read_csv(out / f"{prefix}_marker_api_trace.csv"))


def stop_during_export(launcher, out):
    """Stops rocprofv3 once it writes its table of markers. False if a result came out first."""
    while launcher.poll() is None and not list(out.glob(".*.part/marker*")):
        time.sleep(0.001)
    launcher.send_signal(signal.SIGSTOP)
    if launcher.returncode is None:
        os.waitid(os.P_PID, launcher.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
    return not list(out.glob("t_*"))


def advised_words(messages):
    """The arguments of the one convert command that the messages give."""
    [line] = re.findall(r": rocprofv3 (convert .*)", messages)
    return shlex.split(line)


def limited(**limits):
    """A preexec_fn that sets hard limits, as in FSIZE=4096, and forbids core dumps."""
    def apply():
        for name, value in {"CORE": 0, **limits}.items():
            resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (value, value))
    return apply


def preloading(*libraries):
    """A value for LD_PRELOAD that keeps what the tests themselves were given."""
    return ":".join(filter(None, [os.environ.get("LD_PRELOAD"), *map(str, libraries)]))


def filling_disk(path, room, error=errno.ENOSPC, is_late=False):
    """The variables that leave so many bytes for files with `path` in theirs."""
    return dict(LD_PRELOAD=preloading(PROGRAMS / "libfilling_disk.so"), FILLING_PATH=path,
                FILLING_ROOM=room, FILLING_ERROR=error, FILLING_LATE=int(is_late))
