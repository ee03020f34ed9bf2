"""The command softgpu-run, and the machine that ordinary tools see under it."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from harness import (BUILD, PROGRAMS, ROCM, SOFTGPU_RUN, not_sanitized, run, run_on_gpu,
                     software_gpu_only)

pytestmark = software_gpu_only

TOPOLOGIES = ["/sys/class/kfd/kfd/topology", "/sys/devices/virtual/kfd/kfd/topology"]
COUNT_NODES = ["sh", "-c", f"ls {TOPOLOGIES[0]}/nodes | wc -l"]
LIBRARY = BUILD / "lib" / "rocprofiler-sdk" / "libsoftgpu.so"
ROCMINFO = shutil.which("rocminfo", path=f"{ROCM}/bin:{os.environ['PATH']}")


def gpus_seen(*command, **options):
    return int(run(*command, *COUNT_NODES, **options).stdout) - 1


def properties(text):
    return {name: int(value) for name, value in map(str.split, text.splitlines())}


def install_in(prefix):
    run("cmake", f"-DCMAKE_INSTALL_PREFIX={prefix}", "-P",
        BUILD / "lib" / "softgpu" / "cmake_install.cmake")
    return prefix / "bin" / "softgpu-run"


@pytest.mark.parametrize("arguments, complaint", [
    ([], "no command given"),
    (["--gpus", "2", "--"], "no command given"),
    (["--gpus"], "--gpus needs a number from 1 to 8"),
    (["--gpus", "true"], 'from 1 to 8, not "true"'),
    (["--gpus", "0", "true"], 'from 1 to 8, not "0"'),
    (["--gpus=9", "true"], 'from 1 to 8, not "9"'),
    (["--gpus", "12", "true"], 'from 1 to 8, not "12"'),
    (["--gpus=", "true"], 'from 1 to 8, not ""'),
    (["--gpu", "2", "true"], 'unknown option "--gpu"')])
def test_bad_arguments_are_named(arguments, complaint):
    result = run(SOFTGPU_RUN, *arguments, status=125)
    assert complaint in result.stderr and result.stdout == ""


def test_a_bad_inherited_count_is_named():
    assert "SOFTGPU_GPUS" in run(SOFTGPU_RUN, "true", env={"SOFTGPU_GPUS": "x"}, status=125).stderr


def test_a_command_that_cannot_run_is_named(tmp_path):
    assert '"no-such-command"' in run(SOFTGPU_RUN, "no-such-command", status=127).stderr
    assert "Permission denied" in run(SOFTGPU_RUN, tmp_path, status=126).stderr


def test_help_and_version():
    assert "--gpus N" in run(SOFTGPU_RUN, "--help").stdout
    assert re.fullmatch(r"softgpu-run \d+\.\d+\.\d+\n", run(SOFTGPU_RUN, "--version").stdout)


def test_the_command_keeps_its_pid_arguments_and_status():
    script = 'echo $$ "$@"; exit 7'
    with subprocess.Popen([SOFTGPU_RUN, "--", "sh", "-c", script, "sh", "--gpus", "--help"],
                          stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.read() == f"{process.pid} --gpus --help\n"
    assert process.returncode == 7


def test_nesting_keeps_or_replaces_the_count():
    assert gpus_seen(SOFTGPU_RUN) == 1
    assert gpus_seen(SOFTGPU_RUN, "--gpus", 3, SOFTGPU_RUN, "--") == 3
    assert gpus_seen(SOFTGPU_RUN, "--gpus", 3, SOFTGPU_RUN, "--gpus=5") == 5


@not_sanitized("a program that has libm ahead of the runtime crashes")
def test_the_users_preloads_stay_first_and_ours_is_listed_once():
    result = run(SOFTGPU_RUN, SOFTGPU_RUN, "printenv", "LD_PRELOAD",
                 env={"LD_PRELOAD": "libm.so.6 libdl.so.2"})
    assert result.stdout == f"libm.so.6:libdl.so.2:{LIBRARY}\n"


@not_sanitized("it needs the runtime too")
def test_the_library_needs_only_the_c_library():
    needed = re.findall(r"NEEDED.*\[(.*)\]", run("readelf", "-d", LIBRARY).stdout)
    assert "libc.so.6" in needed
    assert all(re.match(r"(libc|libm|ld-linux.*)\.so", name) for name in needed)


def test_an_installed_tree_can_move_even_to_a_path_with_spaces(tmp_path):
    install_in(tmp_path / "first")
    moved = (tmp_path / "first").rename(tmp_path / "second place")
    (tmp_path / "link").symlink_to(moved / "bin" / "softgpu-run")
    assert gpus_seen(tmp_path / "link", "--gpus", 2, tmp_path / "link") == 2

    moved = moved.rename(tmp_path / "a:b")
    assert "no ':'" in run(moved / "bin" / "softgpu-run", "true", status=125).stderr
    moved = moved.rename(tmp_path / "third")
    (moved / "lib" / "rocprofiler-sdk" / "libsoftgpu.so").unlink()
    assert "libsoftgpu.so" in run(moved / "bin" / "softgpu-run", "true", status=125).stderr


@pytest.mark.skipif(os.geteuid() != 0, reason="every other test already runs without privileges")
@not_sanitized("rocminfo, which is not linked to the runtime, crashes")
def test_an_unprivileged_user_needs_no_writable_place():
    with tempfile.TemporaryDirectory(dir="/tmp") as directory:
        os.chmod(directory, 0o755)
        result = run(install_in(Path(directory)), "--gpus", 2, ROCMINFO, cwd="/", user=65534,
                     group=65534, extra_groups=[], env={"HOME": "/none", "TMPDIR": "/none"})
    assert result.stdout.count("amdgcn-amd-amdhsa--gfx90a") == 2


def test_a_killed_run_leaves_no_file(tmp_path):
    env = {name: tmp_path for name in ("TMPDIR", "HOME", "XDG_RUNTIME_DIR", "XDG_CACHE_HOME")}
    installed = sorted(LIBRARY.parent.glob("softgpu/**/*"))
    script = f"{PROGRAMS}/softgpu_packets the_ring_wraps; exec 3</dev/kfd; kill -KILL $$"
    result = run(SOFTGPU_RUN, "sh", "-c", script, env=env, cwd=tmp_path, status=-signal.SIGKILL)
    assert result.stdout == "passed\n"
    assert list(tmp_path.iterdir()) == []
    assert sorted(LIBRARY.parent.glob("softgpu/**/*")) == installed


@pytest.mark.parametrize("gpus", [1, 8])
@not_sanitized("rocminfo, which is not linked to the runtime, crashes")
def test_rocminfo_lists_the_gpus(gpus):
    output = run(SOFTGPU_RUN, "--gpus", gpus, ROCMINFO).stdout
    assert len(re.findall(r"^  Name: +gfx90a", output, re.M)) == gpus
    assert len(re.findall(r"Compute Unit: +104\b", output)) >= gpus
    assert len(set(re.findall(r"GPU-[0-9a-f]{16}", output))) == gpus


@pytest.mark.parametrize("scenario", [
    "every_call_finds_the_topology_at_both_paths", "libdrm_describes_each_render_node",
    "bad_ioctls_fail_cleanly"])
def test_a_tool_without_a_runtime(scenario):
    assert run_on_gpu("softgpu_files", scenario, gpus=3).stdout == "passed\n"


@pytest.mark.parametrize("topology", TOPOLOGIES)
def test_a_copy_of_the_topology_is_whole_and_describes_this_host(topology, tmp_path):
    run(SOFTGPU_RUN, "--gpus", 3, "cp", "-r", topology, tmp_path)
    nodes = tmp_path / "topology" / "nodes"
    host = properties((nodes / "0/properties").read_text())
    assert host["cpu_cores_count"] == os.cpu_count() and host["simd_count"] == 0
    memory = properties((nodes / "0/mem_banks/0/properties").read_text())
    assert memory["size_in_bytes"] == os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")

    for node in range(4):
        counts = properties((nodes / f"{node}/properties").read_text())
        for kind in ("mem_banks", "caches", "io_links", "p2p_links"):
            assert len(list((nodes / f"{node}/{kind}").iterdir())) == counts[f"{kind}_count"]
        links = [properties(file.read_text()) for file in nodes.glob(f"{node}/io_links/*/*")]
        assert {link["node_to"] for link in links} == (set(range(4)) - {node} if node else set())


@pytest.mark.parametrize("topology", TOPOLOGIES)
@pytest.mark.parametrize("script", [
    "cat {0}/nodes/*/properties",
    "cd {0}/nodes && cat */properties",
    "grep -rh gfx_target {0}",
    "find {0} -name properties -exec cat {{}} +",
    "ls -lR {0} >/dev/null && test -d {0} -a -r {0}/generation_id && cat {0}/nodes/?/properties",
    sys.executable + " -c 'import pathlib, sys; print(*(file.read_text() for file in "
    "pathlib.Path(sys.argv[1]).rglob(\"properties\")))' {0}"])
def test_ordinary_tools_read_the_topology(topology, script):
    result = run(SOFTGPU_RUN, "--gpus", 2, "bash", "-c", script.format(topology))
    assert result.stdout.count("gfx_target_version 90010\n") == 2 and result.stderr == ""


def test_other_files_are_left_alone(tmp_path):
    script = "echo mine >properties; cat properties; stat -c %a properties; realpath properties"
    result = run(SOFTGPU_RUN, "sh", "-c", script, cwd=tmp_path, umask=0o027)
    assert result.stdout.split() == ["mine", "640", str(tmp_path.resolve() / "properties")]
