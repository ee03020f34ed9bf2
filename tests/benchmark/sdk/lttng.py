"""An LTTng session daemon of the benchmark's own.

LTTng's programs also try the system's daemon, and root's daemon is the system's. So they all run
as an ordinary user, in namespaces that have an empty /run and /dev/shm, and no network.
"""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from workers import BenchmarkError, Command, threads_time

UNSHARE = ["unshare", "--user", "--map-user=1", "--map-group=1", "--keep-caps", "--mount",
           "--net"]
HIDE_SYSTEM = "mount -t tmpfs none /run && mount -t tmpfs none /dev/shm"
PATIENCE_S = 20


def obstacle(program: Path) -> str | None:
    """Why LTTng cannot be measured here, if so."""
    if not program.exists() or not all(map(shutil.which, ("lttng-sessiond", "babeltrace2"))):
        return "it needs liblttng-ust-dev, lttng-tools and babeltrace2"
    trial = subprocess.run([*UNSHARE, "sh", "-c", HIDE_SYSTEM], capture_output=True, text=True)
    return f"it needs user namespaces: {trial.stderr.strip()}" if trial.returncode else None


class Session:
    def __init__(self, home: Path, daemon_pid: int) -> None:
        self.home, self.daemon_pid, self.trace = home, daemon_pid, home / "trace"
        self.launcher = ["nsenter", f"--target={daemon_pid}", "--user", "--mount", "--net",
                         "--preserve-credentials"]
        self.variables = {"LTTNG_HOME": str(home), "LTTNG_UST_ALLOW_BLOCKING": "1"}

    def control(self, *words: str) -> None:
        result = subprocess.run([*self.launcher, "lttng", "--no-sessiond", *words], text=True,
                                env={**os.environ, **self.variables}, capture_output=True)
        if result.returncode:
            raise BenchmarkError(f"lttng {words[0]}: {result.stderr}")

    def start(self) -> None:
        """Lossless, with 1 MiB of buffers for each core."""
        self.control("create", "bench", f"--output={self.trace}")
        self.control("enable-channel", "--userspace", "--subbuf-size=256k", "--num-subbuf=4",
                     "--blocking-timeout=inf", "calls")
        self.control("enable-event", "--userspace", "--channel=calls", "bench:call")
        self.control("start")

    def command(self, program: Path) -> Command:
        return Command(program, self.launcher, variables=self.variables)

    def delivery_time(self) -> int:
        """Of the daemon's children, which write the buffers to the trace."""
        tasks = Path(f"/proc/{self.daemon_pid}/task").iterdir()
        return sum(threads_time(int(child)) for task in tasks
                   for child in (task / "children").read_text().split())

    def finish(self) -> int:
        """Returns how many events the trace has."""
        self.control("destroy")
        counts = subprocess.run(["babeltrace2", self.trace, "--component=sink.utils.counter",
                                 "--params=step=+0"], capture_output=True, text=True, check=True)
        return int(re.findall(r"(\d+) Event message", counts.stdout)[-1])


@contextmanager
def session(home: Path) -> Iterator[Session]:
    home.mkdir()
    ready = home / "daemon.pid"  # written once it takes commands
    script = f'{HIDE_SYSTEM} && exec lttng-sessiond --no-kernel --quiet --pidfile="$0"'
    with subprocess.Popen([*UNSHARE, "sh", "-c", script, ready],
                          env={**os.environ, "LTTNG_HOME": str(home)}) as daemon:
        try:
            deadline = time.monotonic() + PATIENCE_S
            while not ready.exists():
                if daemon.poll() is not None or time.monotonic() > deadline:
                    raise BenchmarkError("LTTng's session daemon did not start")
                time.sleep(0.05)
            started = Session(home, daemon.pid)
            started.start()
            yield started
        finally:
            daemon.terminate()
