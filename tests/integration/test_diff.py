"""rocprofv3 diff, on runs whose times the tests choose, and on two that really ran."""

import json

import pytest

from harness import PROGRAMS, ROCPROFV3, run
from journals import BEGUN, HSA, MARKER
from stories import MS, US, Story

SLOWER = 3
ODD = '=a,"b"\n\u202e'


def story_of(kernels, pid=100):
    story = Story(pid)
    for number, (name, times) in enumerate(kernels.items(), 10):
        story.kernel(number, name)
        for time in times:
            story.run(time, kernel_id=number)
    return story


def diff(tmp_path, before, after, *options, status=0):
    before.write(tmp_path / "a")
    after.write(tmp_path / "b")
    return run(ROCPROFV3, "diff", "a", "b", *options, cwd=tmp_path, status=status).stdout


def verdicts(text):
    return {change["name"]: change["verdict"] for change in json.loads(text)["changes"]}


def test_it_lists_what_got_slower_or_faster_appeared_or_vanished(tmp_path):
    text = diff(tmp_path,
                story_of({"up": [MS] * 4, "down": [4 * MS], "old": [MS], "flat": [MS]}),
                story_of({"up": [MS] * 6, "down": [MS], "new": [2 * MS], "flat": [MS]}),
                status=SLOWER)
    assert [" ".join(line.split()) for line in text.splitlines() if line] == [
        "A: a (1 journal file)", "B: b (1 journal file)",
        "Kernels count A count B total A total B change",
        "same (all) 7 9 10.0 ms 10.0 ms +0.0%", "slower up 4 6 4.00 ms 6.00 ms +50.0%",
        "appeared new 0 1 - 2.00 ms", "vanished old 1 0 1.00 ms -",
        "faster down 1 1 4.00 ms 1.00 ms -75.0%",
        "1 slower, 1 appeared, 1 vanished, 1 faster, 0 unsure, 2 same "
        "(threshold 10%, floor 100 us)"]


@pytest.mark.parametrize("before, after, options, verdict", [
    ([10 * MS], [11 * MS], [], "same"), ([10 * MS], [11 * MS + 1], [], "slower"),
    ([10 * MS], [15 * MS], ["--threshold", 50], "same"), ([10 * MS], [5 * MS], [], "faster"),
    ([US], [101 * US - 1], [], "same"), ([US], [101 * US], [], "slower"),
    ([US], [3 * US], ["--noise-floor", 2], "slower"),
    ([MS] * 9, [MS] * 8 + [9 * MS], [], "unsure"),  # one standard error
    ([MS] * 9, [MS] * 4 + [2 * MS] * 5, [], "slower"),  # 3.2
    ([MS, 100 * MS], [2 * MS, 200 * MS], [], "slower"),  # 0.5, but both ends have moved
])
def test_a_change_must_pass_the_threshold_the_floor_and_chance(tmp_path, before, after, options,
                                                               verdict):
    text = diff(tmp_path, story_of({"k": before}), story_of({"k": after}), "--json", *options,
                status=SLOWER * (verdict == "slower"))
    assert verdicts(text)["k"] == verdict and json.loads(text)["regressed"] == (verdict == "slower")


@pytest.mark.parametrize("time, status", [(MS, 0), (2 * MS, SLOWER)])
def test_a_renamed_kernel_fails_only_by_the_total(tmp_path, time, status):
    diff(tmp_path, story_of({"old": [MS]}), story_of({"new": [time]}), status=status)


def test_a_runs_dumps_count_only_if_one_is_named(tmp_path):
    story_of({"k": [MS] * 3}).write(tmp_path / "journals")
    for folder in "run", "run/dump_1", "run/hang_12":
        run(ROCPROFV3, "convert", "journals", "-f", "csv", "-d", folder, cwd=tmp_path)
    result = json.loads(run(ROCPROFV3, "diff", "run", "run/dump_1", "--json", cwd=tmp_path).stdout)
    assert {change[side]["count"] for change in result["changes"] for side in "ab"} == {3}


def test_a_slower_kernels_name_is_given_in_full(tmp_path):
    names = [f"void at::native::vectorized_elementwise_kernel<4, {functor}>()"
             for functor in ("Add\x1b", "Multiply")]
    text = diff(tmp_path, story_of(dict.fromkeys(names, [MS])),
                story_of({names[0]: [2 * MS], names[1]: [MS]}), status=SLOWER)
    assert names[0].replace("\x1b", "?") in text and "Multiply" not in text


@pytest.mark.parametrize("options, pids, warning", [
    ([], [100], ""), (["--truncate-kernels"], [100], "no kernel has the same name"),
    ([], [100, 101], "several runs adds them up")])
def test_it_warns_of_runs_that_are_unlike(tmp_path, options, pids, warning):
    for pid in pids:
        story_of({"_Z1fi.kd": [MS]}, pid).write(tmp_path / "journals")
    run(ROCPROFV3, "convert", "journals", "-d", "a", "-f", "pftrace", *options, cwd=tmp_path)
    story_of({"_Z1fi.kd": [MS]}).write(tmp_path / "one")
    run(ROCPROFV3, "convert", "one", "-d", "b", "-f", "pftrace", cwd=tmp_path)
    messages = run(ROCPROFV3, "diff", "a", "b", cwd=tmp_path).stderr
    assert warning in messages and bool(messages) == bool(warning)


def test_calls_of_set_up_are_unsure_and_kinds_choose_what_counts(tmp_path):
    stories = story_of({"k": [MS]}), story_of({"k": [MS]})
    for factor, story in enumerate(stories, 1):
        for name in ["hipMalloc"] * 2 + ["hipMemcpy"] * 3:
            story.call(name, factor * MS)
    stories[1].entry(MARKER, 1, 2, 0, text="m")
    assert verdicts(diff(tmp_path, *stories, "--json", status=SLOWER)) == {
        None: "same", "k": "same", "hipMalloc": "unsure", "hipMemcpy": "slower"}
    assert "Not compared: markers, which only B" in diff(tmp_path, *stories, "--kinds",
                                                         "kernel,marker")


def exported(tmp_path, *options):
    for pid in 100, 101:
        story = story_of({"_Z1fi.kd": [MS, 3 * MS], ODD: [pid]}, pid)
        story.call("hipMalloc", 7)
        story.call("hipFree", 0)
        story.copy(story.now, story.now + 5, 0, 64)
        story.entry(HSA, story.now, story.now + 9, 0)
        story.range(story.now, story.now + 11, 0, 0, ODD)
        story.dispatch(story.now, 0, 0, state=BEGUN)
        story.write(tmp_path / "journals")
    run(ROCPROFV3, "convert", tmp_path / "journals", "-d", tmp_path / "out", *options)


@pytest.mark.parametrize("merge", ["also", "only"])
@pytest.mark.parametrize("name", ["pftrace", "csv", "rocpd"])
def test_every_format_gives_each_finished_record_once(tmp_path, name, merge):
    exported(tmp_path, "-f", name, "--merge", merge)
    result = json.loads(run(ROCPROFV3, "diff", "--json", "journals", "out", cwd=tmp_path).stdout)
    assert result["b"]["format"] == name
    assert all(change["a"] == change["b"] for change in result["changes"])
    assert {(change["kind"], change["name"]): (change["b"]["count"], change["b"]["total_ns"])
            for change in result["changes"] if change["name"]} == {
        ("kernel", "f(int)"): (4, 8 * MS), ("kernel", ODD): (2, 201), ("marker", ODD): (2, 22),
        ("hip", "hipMalloc"): (2, 14), ("hip", "hipFree"): (2, 0), ("hsa", "hsa_init"): (2, 18),
        ("copy", "MEMORY_COPY_HOST_TO_DEVICE"): (2, 10)}


@pytest.mark.parametrize("name, pattern", [("pftrace", "*.pftrace"), ("rocpd", "*.db"),
                                           ("csv", "*kernel_trace*")])
def test_a_damaged_file_is_an_error_and_not_a_regression(tmp_path, name, pattern):
    exported(tmp_path, "-f", name, "--merge", "only")
    path = next((tmp_path / "out").rglob(pattern))
    whole = path.read_bytes()
    for data in whole[:-3][:5000], b"", b"\xff" * 99:
        path.write_bytes(data)
        result = run(ROCPROFV3, "diff", tmp_path / "journals", path, status=1)
        assert f"cannot read {path}" in result.stderr and not result.stdout


def test_what_cannot_be_compared_is_named(tmp_path):
    exported(tmp_path, "-f", "html")
    for words, status, message in [
            (["journals"], 2, "needs two runs"), (["journals", "no"], 1, "cannot read no"),
            (["journals", "out"], 1, "out has nothing to compare"),
            (["journals", "journals", "--kinds", "rccl"], 1, "in common"),
            (["journals", "journals", "--threshold", "x"], 2, "--threshold must be")]:
        assert message in run(ROCPROFV3, "diff", *words, cwd=tmp_path, status=status).stderr


def test_two_plain_runs_are_compared_by_their_directories(tmp_path):
    for version in "repaired", "bad":
        run(ROCPROFV3, "--softgpu", "-d", version, "--", PROGRAMS / "habits", "small-copies",
            version, cwd=tmp_path)
    result = run(ROCPROFV3, "diff", "repaired", "bad", "--json", cwd=tmp_path, status=None)
    assert result.returncode in (0, SLOWER), result.stderr
    copies, = (each for each in json.loads(result.stdout)["changes"] if each["name"] == "hipMemcpy")
    assert (copies["a"]["count"], copies["b"]["count"]) == (1, 300)
