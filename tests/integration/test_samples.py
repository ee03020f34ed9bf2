"""The samples and the tutorial, built against an installed tree that has been moved. The expected
numbers are counted from the demo's source."""

import re

import pytest

from harness import BUILD, PROGRAMS, ROCM, SOURCE, gfx90a_only, run, software_gpu_only


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    run("cmake", "--install", BUILD, "--prefix", folder / "before")
    return (folder / "before").rename(folder / "after")


@pytest.fixture(scope="module")
def samples(prefix):
    built = prefix.parent / "build"
    run("cmake", "-S", prefix / "share/rocprofiler-sdk/samples", "-B", built, "-GNinja",
        f"-DCMAKE_PREFIX_PATH={prefix}", f"-DROCM_PATH={ROCM}")
    run("cmake", "--build", built)
    return built / "samples"


@pytest.fixture
def demo_under(prefix, samples):
    def run_demo(tool, status=0, **env):
        env["LD_PRELOAD"] = f"{samples}/lib{tool}.so:{prefix}/lib/librocprofiler-sdk-hip-shim.so"
        return run(prefix / "bin/softgpu-run", PROGRAMS / "demo", env=env, status=status).stderr
    return run_demo


@software_gpu_only
def test_the_agents_sample_lists_each_gpu_with_its_memory_caches_and_links(prefix, samples):
    listing = run(prefix / "bin/softgpu-run", "--gpus", 3, samples / "list_agents",
                  env={"HIP_VISIBLE_DEVICES": "0,2"}).stdout
    cpu, *gpus = listing.split("\nnode ")
    assert cpu.startswith("node 0: CPU 0")
    assert len(gpus) == 3
    for index, gpu in enumerate(gpus):
        assert gpu.startswith(f"{index + 1}: GPU {index}, gfx90a")
        assert f"{416 // 4} compute units" in gpu and "memory: 65536 MiB" in gpu
        assert "level 2 caches: 1, 8192 KiB" in gpu and "link to node 0" in gpu
        assert ("hidden from HIP" in gpu) == (index == 1)


def test_the_callback_sample_prints_each_call_with_its_arguments(demo_under):
    printed = demo_under("callback_tracing")
    assert printed.count("numBlocks={x=8, y=8, z=1}, dimBlocks={x=16, y=16, z=1}") == 2 * 4
    assert printed.count("kind=hipMemcpyHostToDevice") == 5
    assert printed.count("roctxRangePushA(message=step)") == 4


def test_the_buffered_sample_prints_each_kernel_and_copy(demo_under):
    printed = demo_under("buffered_tracing")
    assert printed.count("kernel _Z5saxpyfPKfPf.kd") == 4
    assert printed.endswith("16 kernels, 7 copies\n")


def test_the_code_objects_sample_prints_the_programs_kernels_with_their_host_functions(demo_under):
    printed = demo_under("code_objects")
    assert dict(re.findall(r"kernel (\w+)\.kd: (\d+) bytes of LDS.*\n +launched", printed)) == {
        "_Z15matrix_multiplyPKfS0_Pf": str(2 * 16 * 16 * 4), "_Z9transposePKfPf": "0",
        "_Z5saxpyfPKfPf": "0", "_Z9histogramPKfPj": str(64 * 4)}
    assert re.findall(r"^(\w+) code object .*/demo#", printed, re.M) == ["loaded", "unloaded"]


def test_the_external_ids_sample_charges_kernels_to_their_ranges(demo_under):
    charged = re.findall(r"^(.*): ([1-9]\d*) kernels", demo_under("external_ids"), re.M)
    assert charged == [("step", "4")] * 4


# The demo's matrix kernels have 128 x 128 work-items, and its vector kernels 2 ** 18.
STEP_WAVES = [128 * 128 // 64] * 2 + [2 ** 18 // 64] * 2


@pytest.mark.parametrize("tool", ["callback_counting", "buffered_counting"])
@gfx90a_only
def test_the_dispatch_counting_samples_print_each_kernels_waves(demo_under, tool):
    printed = demo_under(tool, ROCPROFILER_ALONE_TIMEOUT_MS=600_000)
    rows = re.findall(r"^dispatch (\d+): SQ_WAVES=(\d+) SQ_INSTS_VALU=[1-9]", printed, re.M)
    assert sorted((int(dispatch), int(waves)) for dispatch, waves in rows) == list(
        enumerate(STEP_WAVES * 4, 1))
    assert len(printed.splitlines()) == len(rows)


@gfx90a_only
def test_the_device_counting_sample_sees_each_steps_waves(demo_under):
    totals = [int(waves) for waves in
              re.findall(r"^GPU 0: SQ_WAVES=(\d+)", demo_under("device_counting"), re.M)]
    # The last range is the download. In the first step the runtime also copies code, with a kernel.
    assert [after - before for before, after in zip(totals, totals[1:])][-4:-1] == [
        sum(STEP_WAVES)] * 3


@software_gpu_only
def test_without_aqlprofile_a_counting_tool_is_told_so_and_tracing_goes_on(prefix, samples):
    tools = f"{samples}/libcallback_counting.so:{samples}/libbuffered_tracing.so"
    printed = run(prefix / "bin/softgpu-run", "env", "-u", "LD_LIBRARY_PATH", PROGRAMS / "demo",
                  env={"LD_PRELOAD": tools}).stderr
    if "SQ_WAVES" in printed:
        pytest.skip("this ROCm has an aqlprofile of its own")
    assert printed.count("cannot be read without AMD's aqlprofile") == 1
    assert printed.endswith("16 kernels, 7 copies\n")


def test_the_intercept_sample_can_refuse_an_allocation(demo_under):
    assert demo_under("intercept_table").count("allowed") == 7
    printed = demo_under("intercept_table", status=1, ALLOCATION_LIMIT=128 * 128 * 4)
    assert printed.count("allowed") == 4 and f"{4 << 18} bytes: refused" in printed


def test_the_linked_tool_sees_only_the_part_that_it_asked_for(prefix, samples):
    result = run(prefix / "bin/softgpu-run", samples / "linked_tool")
    assert re.fullmatch(r"5 kernels took [1-9]\d* ns\n", result.stdout) and not result.stderr


def test_the_tutorial_works_as_written_in_forty_lines(prefix, tmp_path):
    page = (SOURCE / "docs/tutorial.md").read_text()
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", page, re.S))
    assert len(blocks["c"].splitlines()) <= 40
    (tmp_path / "tool.c").write_text(blocks["c"])
    (tmp_path / "program").symlink_to(PROGRAMS / "demo")
    result = run("sh", "-ec", blocks["sh"], cwd=tmp_path, env={"PREFIX": prefix})
    assert result.stdout == "demo: all results are correct\n"
    assert len(re.findall(r"^hipLaunchKernel took \d+ ns$", result.stderr, re.M)) == 16
