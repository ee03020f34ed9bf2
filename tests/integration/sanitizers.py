"""Collects the sanitizers' reports from every process below this one, whatever becomes of their
statuses, and tells ours from the runtimes'. As a command, it runs a suite in that way."""

import functools
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

# Libraries that are not instrumented. A leak or a race is theirs only if they themselves made the
# allocation or the access: code of ours that they call back is judged like any other. The
# sanitizers' own suppressions cannot say that, since they match any frame of a stack.
THIRD_PARTY = {
    "libhsa-runtime64": "keeps its singletons at exit, and orders its threads with its own atomics",
    "libhsakmt": "keeps its topology and apertures at exit",
    "libamdhip64": "keeps devices and programs at exit, and has locks made of its own atomics",
    "libamd_comgr": "keeps LLVM's static state at exit",
    "libLLVM": "is comgr's, and keeps its registries and the runtimes' metadata at exit",
    "libopen-trace-format2": "does not free an archive that it failed to write",
    "python3": "keeps its modules at exit",
    "libomp": "keeps its threads' state at exit, and has barriers made of its own atomics",
}
# These act for their caller, so the frame below them is the one that counts.
GO_BETWEENS = ("libasan", "libtsan", "libc.so", "libstdc++", "libgcc_s", "ld-linux")

COMMON_OPTIONS = [
    "symbolize=0", "stack_trace_format='    #%n (%m+%o)'",  # most reports are dropped unread
    "exitcode=0", "abort_on_error=1",  # so a leak or a race leaves the program's status alone
    "handle_segv=0", "handle_sigbus=0", "handle_sigfpe=0",  # programs die of these on purpose
    "use_sigaltstack=0",  # comgr's LLVM replaces that stack, and the runtime would unmap LLVM's
    "intercept_tls_get_addr=0",  # GCC 12's runtime misjudges such blocks, and crashes scanning them
    "allocator_may_return_null=1"]
OPTIONS = {
    # The software GPU and the SDK are preloaded ahead of the runtime, and also into programs that
    # have none. Copies of the SDK share a process on purpose.
    "ASAN_OPTIONS": ["verify_asan_link_order=0", "detect_odr_violation=0"],
    # Of this runtime's report, only the summary reaches the log; the rest is on standard error.
    "UBSAN_OPTIONS": ["print_summary=1", "report_error_type=1", "symbolize=1"],
    "TSAN_OPTIONS": ["abort_on_error=0", "die_after_fork=0", "atexit_sleep_ms=0"],
}

FRAME = re.compile(r"^    #\d+ \((.*)\+(0x[0-9a-f]+)\)$", re.M)
LEAK = re.compile(r"^(?:Direct|Indirect) leak of .*?\n\n", re.M | re.S)
RACE = re.compile(r"^WARNING: ThreadSanitizer: .*?^={18}$", re.M | re.S)
ACCESS = re.compile(r"^  (?:Previous )?(?:atomic )?(?:read|write) of size .*?\n\n",
                    re.M | re.S | re.I)
# After a fork. What only the parent's other threads held cannot be told from a leak.
LOST_THREAD = re.compile(r"^==\d+==Running thread \d+ was not suspended.*", re.M)
REMARK = re.compile(r"^(=+|==\d+==ERROR: LeakSanitizer: detected memory leaks|SUMMARY: .* leaked .*"
                    r"|==\d+==WARNING: \w+ failed to allocate .*"
                    r"|ThreadSanitizer: reported \d+ warnings)$", re.M)


def is_third_party(stack):
    names = [Path(module).name for module, _ in FRAME.findall(stack)]
    maker = next((name for name in names if not name.startswith(GO_BETWEENS)), None)
    if maker is None:  # the unwinder was lost in a library; no code of ours is C++
        return any(name.startswith("libstdc++") for name in names)
    return maker.startswith(tuple(THIRD_PARTY))


def is_third_party_race(report):
    """A report with no accesses, of a lock or a thread, is judged by its first stack."""
    return any(map(is_third_party, ACCESS.findall(report) or [report]))


def ours(log):
    """What is left of a log without the third parties' reports. Unknown text stays."""
    log, lost_threads = LOST_THREAD.subn("", log)
    log = LEAK.sub(lambda leak: "" if lost_threads or is_third_party(leak[0]) else leak[0], log)
    log = RACE.sub(lambda race: "" if is_third_party_race(race[0]) else race[0], log)
    return REMARK.sub("", log).strip()


@functools.cache
def source_of(module, offset):
    lines = subprocess.run(["addr2line", "-fips", "-e", module, offset], capture_output=True,
                           text=True).stdout.splitlines()
    return "".join(line for line in lines if "??:" not in line)


def symbolized(report):
    def name(frame):
        module = Path(frame[1]).name
        is_ours = not module.startswith((*GO_BETWEENS, *THIRD_PARTY))
        return f"    {module}+{frame[2]} {source_of(frame[1], frame[2]) if is_ours else ''}"
    return FRAME.sub(name, report)


class Reports:
    """Sets the environment of this process, so that those which it starts log to one folder."""

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="sanitizers-"))
        for variable, options in OPTIONS.items():
            os.environ[variable] = " ".join([
                *COMMON_OPTIONS, *options, os.environ.get(variable, ""),
                f"log_path='{self.folder}/process'"])

    def take(self):
        """The text of our reports since the last call."""
        found = ""
        for log in sorted(self.folder.iterdir()):
            report = ours(log.read_text(errors="replace"))
            log.unlink()
            if report:
                found += f"{log.name}:\n{symbolized(report[:20000])}\n"
        return found

    def close(self):
        shutil.rmtree(self.folder)


def main(command):
    reports = Reports()
    status = subprocess.run(command).returncode
    found = reports.take()
    reports.close()
    return found or (f"{command[0]} ended with {status}" if status else 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
