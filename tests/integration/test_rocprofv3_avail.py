"""rocprofv3-avail and rocprofv3 --list-avail, on the software GPU."""

import os
import re

import pytest

from harness import BUILD, ROCPROFV3, SOFTGPU_RUN, run, software_gpu_only

pytestmark = software_gpu_only

AVAIL = BUILD / "bin" / "rocprofv3-avail"
THREE_OF_GRBM = ["GRBM_COUNT", "GRBM_GUI_ACTIVE", "GRBM_CP_BUSY"]  # which has two slots


def avail(*words, **options):
    return run(AVAIL, "--softgpu", *words, **options)


def on_two_gpus(*words, **options):
    return run(SOFTGPU_RUN, "--gpus", 2, AVAIL, *words, **options)


def fields(text, width):
    return [(key.rstrip(), value)
            for key, value in re.findall(rf"^(.{{{width}}}):\t(.*)$", text, re.MULTILINE)]


def test_every_listing_has_the_counters_that_the_installed_definitions_give_gfx90a():
    heading, names = avail("list").stdout.split(f"{'PMC':30}:\n")
    assert fields(heading, 30) == [("GPU", "0"), ("Name", "gfx90a")]
    assert max(map(len, names.splitlines())) <= 120
    definitions = (BUILD / "share" / "rocprofiler-sdk" / "counter_defs.yaml").read_text()
    defined = {entry.split()[0].strip('"') for entry in definitions.split("- name:")[1:]
               if re.search(r"\bgfx90a\b", entry.partition("definitions:")[2])}
    assert len(defined) > 400 and defined <= set(names.split())

    details = avail("info", "--pmc").stdout
    assert [value for key, value in fields(details, 20) if key == "Counter_Name"] == names.split()
    assert avail("info").stdout.endswith(names)
    assert run(ROCPROFV3, "--softgpu", "-L").stdout.startswith(details + "GPU     :")


def test_a_program_may_follow_the_listing(tmp_path):
    result = run(ROCPROFV3, "--softgpu", "--list-avail", "--", "echo", "ran", cwd=tmp_path)
    assert result.stdout.startswith("GPU:0\nName:gfx90a\n") and result.stdout.endswith("\nran\n")


def test_a_counter_is_described_by_its_block_or_expression_and_its_dimensions(tmp_path):
    (tmp_path / "extra.yaml").write_text(
        "rocprofiler-sdk: {counters: [{name: MINE, description: \"two\\nlines\", definitions: "
        "[{architectures: [gfx90a], expression: 'reduce(SQ_WAVES,max)'}]}]}")
    text = avail("-E", tmp_path / "extra.yaml", "info", "--pmc", "SQ_WAVES", "MINE",
                 "simd_count").stdout
    waves, mine, constant = (dict(fields(part, 20)) for part in text.strip().split("\n\n"))
    assert waves["Block"] == "SQ" and "Expression" not in waves
    assert waves["Dimensions"] == "DIMENSION_SHADER_ENGINE[0:7] DIMENSION_INSTANCE[0:0]"
    assert mine == dict(Counter_Name="MINE", Description="two lines",
                        Expression="reduce(SQ_WAVES,max)", Dimensions="DIMENSION_INSTANCE[0:0]")
    assert list(constant) == ["Counter_Name", "Description"]


def test_agents_are_listed_one_or_all():
    assert re.findall(r"^GPU:\d", on_two_gpus("list", "--agent", "true").stdout, re.MULTILINE) == [
        "GPU:0", "GPU:1"]
    agent = dict(fields(on_two_gpus("-d", 1, "list", "--agent").stdout, 30))
    assert len(agent) == 24 and (agent["name"], agent["logical_node_type_id"]) == ("gfx90a", "1")
    assert int(agent["simd_count"]) == int(agent["cu_count"]) * int(agent["simd_per_cu"])
    assert agent["workgroup_max_dim"] == "{'x': 1024, 'y': 1024, 'z': 1024}"


def test_a_set_that_fits_is_confirmed_for_each_gpu():
    lines = on_two_gpus("pmc-check", "SQ_WAVES:device=0,device=1", "GRBM_COUNT:device=1").stdout
    assert re.findall("GPU:.*", lines) == ["GPU:0\tSQ_WAVES", "GPU:1\tSQ_WAVES\tGRBM_COUNT"]


def test_a_plan_has_each_counter_once_in_passes_that_fit():
    passes = [line.split()[1:] for line in avail("pmc-plan", *THREE_OF_GRBM).stdout.splitlines()]
    assert sorted(map(len, passes)) == [1, 2] and sorted(sum(passes, [])) == sorted(THREE_OF_GRBM)


@pytest.mark.parametrize("words, status, message", [
    (["pmc-check", *THREE_OF_GRBM], 1, "Fatal error: GPU 0 needs 2 passes.*GRBM"),
    (["pmc-check", "sq_wavs"], 1, "Fatal error: .* no counter sq_wavs; the nearest: SQ_WAVES\\b"),
    (["pmc-check", "ZZZZ"], 1, "no counter ZZZZ; rocprofv3-avail list shows"),
    (["pmc-check", "Z" * 5000], 1, "no counter ZZZZ"),
    (["pmc-check", "SQ_WAVES:device=1"], 1, "Fatal error: .*no such GPU; the last is 0"),
    (["pmc-check", "device=0"], 1, "is not a counter"),
    (["pmc-check"], 1, "no counter is named"),
    (["info", "--pmc", "FETCHSIZ"], 1, "the nearest: FetchSize, FETCH_SIZE"),
    (["-d", "3", "list"], 1, "there is no GPU 3"),
    (["-d", "-1", "list"], 2, "--device must be a GPU's number"),
    (["list", "-d"], 2, "-d needs a value"),
    (["list", "--pcm"], 2, "unknown option --pcm"),
    (["list", "SQ_WAVES"], 2, "unexpected argument"),
    (["lost"], 2, "unknown command"),
])
def test_bad_requests_name_their_cause(words, status, message):
    assert re.search(message, avail(*words, status=status).stderr)


@pytest.mark.skipif(os.path.exists("/dev/kfd"), reason="this machine has a GPU")
def test_with_no_gpu_the_listing_says_so_and_the_program_still_runs(tmp_path):
    assert "--softgpu" in run(AVAIL, "list", status=1).stderr
    result = run(ROCPROFV3, "--pmc", *THREE_OF_GRBM, "--", "echo", "ran", cwd=tmp_path)
    assert result.stdout == "ran\n" and "neither checked nor divided" in result.stderr
