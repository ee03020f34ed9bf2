"""--hang-timeout, and what status says of a kernel that does not end."""

import os
import re
from pathlib import Path

from flight import HANGING, ask, recording, rows, wait_for


def test_a_program_that_hangs_in_its_ten_thousandth_kernel_is_diagnosed(tmp_path):
    out = tmp_path / "out"
    with recording(tmp_path, "--softgpu --flight-recorder 256K --hang-timeout 1.5", HANGING,
                   10000) as program:
        pid = program.answer()
        report = wait_for(lambda: "".join(path.read_text() for path in out.glob("hang_1/hang.txt")))
        status = ask(tmp_path, "status").stdout
        wait_for(lambda: "still running" in program.log.read_text())
        account = program.finish()
    for text in report, status:
        assert re.search(r"queue \d+ on Agent \d+: stuck\(int const\*\) has been running for "
                         r"[\d.]+ s, past --hang-timeout; 2 kernels wait behind it\n"
                         rf" +dispatch 10000, launched by hipLaunchKernel on thread {pid} .*\n"
                         r' +markers open at the launch: "serving" > "submitting"\n', text), text
        assert re.findall(r'marker "(\w+)" has been open', text) == ["serving", "waiting"]
        assert f"thread {pid}: in hipStreamSynchronize for" in text
    assert "bystander() has waited at a barrier for" in status and "records/s" in status
    assert report in account and account.count("rocprofv3: hang in") == 1
    assert [path.name for path in out.glob("hang_*")] == ["hang_1"]
    assert "hipLaunchKernel" in [row["Function"] for row in rows(out / "hang_1", "hip_api_trace")]
    assert "stuck(int const*)" in [row["Kernel_Name"] for row in rows(out, "kernel_trace")]


def test_each_process_that_hangs_in_a_graph_is_diagnosed(tmp_path):
    both = f"exec 3<&0; {HANGING} 2 graph <&3 & {HANGING} 2 graph; wait"
    with recording(tmp_path, "--softgpu --memory-copy-trace --hang-timeout 1", "sh", "-c",
                   both) as program:
        pids = [program.answer(), program.answer()]
        wait_for(lambda: program.log.read_text().count("still running") == 2)
        account = program.finish()
    for pid in pids:
        assert re.search(rf"hang in process {pid} .*\n.*stuck.*\n.*by hipGraphLaunch", account)


def test_a_hangs_dump_holds_none_of_the_programs_files(tmp_path):
    """The dump is held up at its report, by a stderr that is full."""
    def children(pid):
        return [child for path in Path(f"/proc/{pid}/task").glob("*/children")
                for child in path.read_text().split()]

    fifo, held = tmp_path / "fifo", tmp_path / "held"
    os.mkfifo(fifo)
    with open(os.open(fifo, os.O_RDWR | os.O_NONBLOCK), "r+b", buffering=0) as stderr:
        while stderr.write(bytes(4096)):
            continue
        with recording(tmp_path, "--softgpu --hang-timeout 0.5 --log-level fatal", "sh", "-c",
                       f"exec {HANGING} 1 7>{held} 2>{fifo}") as program:
            pid = program.answer()
            wait_for(lambda: list(tmp_path.glob("out/hang_1/hang.txt")))
            waiter = children(pid)[0]
            for process in pid, waiter, *children(waiter):
                assert (Path(f"/proc/{process}/fd/7").resolve() == held) == (process == pid)
            stderr.read()
            program.finish()


def test_status_shows_the_queues_of_an_ordinary_recording(tmp_path):
    with recording(tmp_path, "--softgpu --kernel-trace", HANGING, 2) as program:
        program.answer()
        status = wait_for(lambda: "stuck" in (text := ask(tmp_path, "status").stdout) and text)
        program.finish()
    assert re.search(r"stuck\(int const\*\) has been running for .*; 2 kernels wait", status)
    assert "bystander() has been running, or waiting at a barrier, for" in status
