"""rocprofv3 --att and rocprofv3 decode: the files that ROCprof Compute Viewer reads."""

import csv
import json
import re
import resource
import signal
import struct
import subprocess
from collections import Counter, defaultdict
from copy import copy
from itertools import accumulate
from time import monotonic, sleep

import pytest

from code_objects import link
from harness import PROGRAMS, ROCPROFV3, SOFTGPU_RUN, SOURCE, run, software_gpu_only
from trace_streams import (EXEC, FIRST_TIME, IDLE, LOAD, STALL, UNREACHED, WAIT, Code, Stream,
                           captures, figures_of, function, path_of, stream_of)

pytestmark = software_gpu_only

COUNTED = PROGRAMS / "counted"
ADDS, MULTIPLIES = "_Z4addsILi7EEvv", "_Z10multipliesv"
# On the software GPU a kernel's first workgroup runs on compute unit 0 of shader engine 0.
TRACING = "--att --att-target-cu 0 --att-buffer-size 0x200000"
HEADER = "ISA, _, LineNumber, Source, Codeobj, Vaddr, Hit, Latency, Stall, Idle"
COLUMNS = ["CodeObj", "Vaddr", "Instruction", "Hitcount", "Latency", "Stall", "Idle", "Source"]


class Folder:
    """Reads one, and checks that its files agree with each other."""

    def __init__(self, path):
        self.path = path
        self.index, self.occupancy = self.read("filenames.json"), self.read("occupancy.json")
        assert (path / "filenames.json").read_text() == json.dumps(self.index, sort_keys=True,
                                                                   separators=(",", ":"))
        code = self.read("code.json")
        assert code["header"] == HEADER
        assert code["version"] == self.occupancy["version"] == "3.0.0"
        self.code = code["code"] or []
        assert [row[1:3] for row in self.code] == [[0, line] for line in range(len(self.code))]
        self.waves = [self.read_wave(entry, engine, simd, slot, ordinal)
                      for engine, simds in (self.index["wave_filenames"] or {}).items()
                      for simd, slots in simds.items() for slot, waves in slots.items()
                      for ordinal, entry in waves.items()]
        assert len(self.waves) == len(list(path.glob("se*_sm*.json")))
        self.kernels = [*self.occupancy["dispatches"].values()][1:]
        self.check_totals()
        self.check_states()

    def read(self, name):
        return json.loads((self.path / name).read_bytes().decode())

    def read_wave(self, entry, engine, simd, slot, ordinal):
        file = self.read(entry[0])
        wave = file.pop("wave")
        assert entry == [f"se{engine}_sm{simd}_sl{slot}_wv{ordinal}.json", wave["begin"],
                         wave["end"]]
        assert [str(wave[key]) for key in ("simd", "slot", "id")] == [simd, slot, ordinal]
        assert file == dict(name=f"SE{engine}", duration=wave["end"] - wave["begin"],
                            num_insts=len(wave["instructions"]),
                            num_stitched=sum(row[4] > 0 for row in wave["instructions"]))
        assert sum(cycles for _, cycles in wave["timeline"]) == file["duration"]
        return wave

    def check_totals(self):
        totals = defaultdict(lambda: [0] * 4)
        for wave in self.waves:
            busy_until = wave["begin"]
            for time, _, stall, duration, line in wave["instructions"]:
                for i, value in enumerate([1, duration, stall, max(time - busy_until, 0)]):
                    totals[line][i] += value * (line > 0)
                busy_until = max(busy_until, time + duration)
        assert [row[6:] for row in self.code] == [totals[line] for line in range(len(self.code))]
        name = self.path.name.replace("ui_output", "stats_ui_output") + ".csv"
        with open(self.path.with_name(name), newline="", encoding="utf-8") as file:
            heading, *self.rows = csv.reader(file, quoting=csv.QUOTE_NONNUMERIC)
        assert heading == COLUMNS
        assert [[*row[:7], row[7].removeprefix("'")] for row in self.rows] == [
            [*row[4:6], row[0], *row[6:], row[3]]
            for row in sorted(self.code, key=lambda row: row[4:6])]

    def check_states(self):
        changes = defaultdict(Counter)
        for wave in self.waves:
            time = wave["begin"]
            for state, cycles in wave["timeline"]:
                changes[state][time] += 1
                time += cycles
                changes[state][time] -= 1
        assert len(list(self.path.glob("wstates*"))) == len(changes)
        for state, steps in changes.items():
            times = sorted(steps)
            assert self.read(f"wstates{state}.json") == dict(
                name=f"wstates{state}.json", time=times,
                state=[*accumulate(steps[time] for time in times)])

    def texts(self, wave):
        return [self.code[row[4]][0] for row in wave["instructions"]]

    def hits(self, mnemonic):
        return sum(row[6] for row in self.code if row[0].startswith(mnemonic))


def folders_in(directory):
    """By dispatch id."""
    paths = {int(path.name.rpartition("_")[2]): path
             for path in directory.glob("ui_output_agent_*")}
    return {dispatch: Folder(paths[dispatch]) for dispatch in sorted(paths)}


def contents(directory):
    return {str(path.relative_to(directory)): path.read_bytes() for path in directory.rglob("*")
            if path.is_file() and ".rocprofv3" not in path.parts}


def raw_files_listed_in(*paths):
    return sorted(name for path in paths
                  for process in json.loads(path.read_text())["rocprofiler-sdk-tool"]
                  for key in ("att_filenames", "code_object_snapshot_filenames")
                  for name in process["strings"][key] if name)


@pytest.fixture(scope="module")
def code(tmp_path_factory):
    return Code(tmp_path_factory.mktemp("code") / "kernel.out")


def decode(directory, code, *streams, **options):
    paths = [directory / f"{number}.att" for number in range(len(streams))]
    for path, stream in zip(paths, streams):
        path.write_bytes(stream.whole() if isinstance(stream, Stream) else stream)
    return run(ROCPROFV3, "decode", *paths, f"{code.path}@{LOAD:#x}", "-d", directory / "out",
               **options)


def profile(directory, options, script, program=COUNTED, gpus=1, **more):
    return run(SOFTGPU_RUN, "--gpus", gpus, ROCPROFV3, *TRACING.split(), *options.split(),
               "-d", directory, "-o", "t", "--", program, *script.split(), **more)


@pytest.mark.parametrize("capture", captures())
def test_a_capture_from_hardware_gives_its_published_figures(capture, tmp_path):
    run(ROCPROFV3, "decode", capture.trace, f"{capture.code}@{capture.load:#x}", "-d", tmp_path)
    folder, = folders_in(tmp_path).values()
    assert sorted(map(figures_of, folder.waves)) == sorted(capture.waves)
    assert folder.kernels == [capture.kernel]
    assert len(folder.occupancy["0"]) == 2 * capture.wave_count
    for _, address, _, hits, *_ in folder.rows[1:]:
        assert hits == sum(count for first, last, count in capture.hits if first <= address <= last)
    assert {folder.texts(wave)[-1] for wave in folder.waves} == {"s_endpgm"}


def test_the_folder_lists_what_was_entered_and_each_waves_path_waits_and_place(code, tmp_path):
    first, second = stream_of(code, *[path_of(2)] * 11, engine=10), stream_of(code, engine=2)
    second.start(simd=3, slot=7, cu=5)
    second.counters(cu=5, bank=0, counts=[4, 3, 2, 1])
    second.time += 40
    second.end(simd=3, slot=7, cu=5)
    second.wave(code, path_of(1), simd=2, slot=9)
    result = decode(tmp_path, code, first, second)
    folder, = folders_in(tmp_path / "out").values()

    assert {**folder.index, "wave_filenames": list(folder.index["wave_filenames"])} == dict(
        counter_names=[], gfxip=9, gfxv="vega", global_begin_time=0, version="3.0.0",
        wave_filenames=["10", "2"])
    assert [row[0] for row in folder.code] == ["; _Z6kernelPf", *code.texts[:16], "; callee",
                                               *code.texts[16:]]
    assert folder.code[0][3] == "kernel(float*)" and folder.code[1 + UNREACHED][6] == 0
    assert [folder.texts(wave) for wave in folder.waves] == [
        [code.texts[line] for line in path] for path in [path_of(2)] * 11 + [path_of(1)]]
    # Lines count the label. vmcnt(1) leaves the second load; the last wait has two counts.
    assert folder.waves[-1]["waitcnt"] == [[3, [[1, 0]]], [7, [[4, 0]]], [9, [[6, 0]]],
                                           [9, [[5, 0]]]]
    assert folder.occupancy["dispatches"] == {"0": "0 / 0x0", "1": "_Z6kernelPf"}
    assert folder.occupancy["2"][:2] == [[FIRST_TIME, 5, 3, 7, 1, 1],
                                         [FIRST_TIME + 40, 5, 3, 7, 0, 1]]
    assert folder.read("se2_perfcounter.json") == {"data": [[FIRST_TIME - 20, 4, 3, 2, 1, 5, 0]]}
    assert "in 12 of 13 waves of 1 dispatch" in result.stderr and "not " not in result.stderr


def test_a_trace_with_no_instruction_names_the_busiest_compute_unit(code, tmp_path):
    stream = stream_of(code)
    for cu in 3, 7, 12, 7:
        stream.start(cu=cu)
        stream.end(cu=cu)
    assert "try --att-target-cu 7," in decode(tmp_path, code, stream).stderr


def test_waves_that_are_written_in_many_parts_are_whole(code, tmp_path):
    stream, path = stream_of(code), path_of(1500)
    for slot in 0, 1:
        stream.start(slot=slot)
    for at in range(0, len(path), 1000):
        for slot in 0, 1:
            stream.play(code, path[at:at + 1000], slot=slot, then=[*path, None][:at + 1001][-1])
            stream.mark(1, slot=slot)
    for slot in 0, 1:
        stream.end(slot=slot)
    decode(tmp_path, code, stream)
    folder, = folders_in(tmp_path / "out").values()
    assert [folder.texts(wave) for wave in folder.waves] == [
        [code.texts[line] for line in path]] * 2
    assert [len(wave["waitcnt"]) for wave in folder.waves] == [1 + 3 * 1500] * 2
    assert {state for state, _ in folder.waves[0]["timeline"]} == {IDLE, EXEC, WAIT, STALL}


def test_hostile_names_stay_text(tmp_path):
    source = tmp_path / 'a "b":c' / "x\\y.hip"
    source.parent.mkdir()
    source.write_text(function("NAME_OF_16_BYTES", "\nv_nop ; \x1b[2Jremark\ns_endpgm"))
    run("llvm-mc-15", "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-filetype=obj", "-g", source,
        "-o", tmp_path / "hostile.o")
    code = Code(link(tmp_path / "hostile.out"), None)
    code.path.write_bytes(code.path.read_bytes().replace(b"NAME_OF_16_BYTES",
                                                         b'="\\,\n\x1b[2J\xff../../'))
    result = decode(tmp_path, code, stream_of(code, [0, 1]))
    folder, = folders_in(tmp_path / "out").values()
    name = '="\\,\n\x1b[2J\ufffd../../'
    assert folder.kernels == [name] and folder.rows[0][7] == "'" + name
    assert folder.code[1][3] == f"{source}:7"
    tree = folder.read("snapshots.json")
    for part in source.parts:
        tree = tree[part]
    assert (folder.path / tree).read_text() == source.read_text()
    assert "remark" in result.stderr and "\x1b" not in result.stderr


def test_a_gpu_that_comgr_does_not_know_and_no_comgr_cost_only_the_text(code, tmp_path):
    expected = [code.texts[line] for line in path_of(1)]
    newer = copy(code)
    newer.path = tmp_path / "newer.out"
    data = bytearray(code.path.read_bytes())
    data[48] = 0x5f  # e_flags: gfx9-4-generic
    newer.path.write_bytes(data)
    result = decode(tmp_path, newer, stream_of(code, path_of(1)))
    folder, = folders_in(tmp_path / "out").values()
    assert folder.texts(folder.waves[0])[:8] == expected[:8]
    assert ("cannot disassemble" in result.stderr) == ("named as on gfx9" in result.stderr)

    result = decode(tmp_path, code, stream_of(code, path_of(1)),
                    env={"ROCPROFILER_COMGR_LIBRARY": "/nowhere"})
    folder, = folders_in(tmp_path / "out").values()
    texts = folder.texts(folder.waves[0])
    assert (len(texts), texts[1], texts[-1]) == (len(expected), ".long 0x7e0202ff, 0x12345678",
                                                 ".long 0xbf810000")
    assert len(folder.waves[0]["waitcnt"]) == 4 and "in hexadecimal" in result.stderr


def test_a_file_that_cannot_be_decoded_is_named_and_the_rest_are_decoded(code, tmp_path):
    gfx11 = struct.pack("<Q", 0x11 | 3 << 7) + bytes(64)
    result = decode(tmp_path, code, gfx11, stream_of(code, path_of(4)).whole()[:-75], status=1)
    assert re.search(r"0\.att: .*only gfx9", result.stderr) and "cut short: 1 " in result.stderr
    folder, = folders_in(tmp_path / "out").values()
    texts = folder.texts(folder.waves[0])
    assert len(texts) > 20 and texts == [code.texts[line] for line in path_of(4)][:len(texts)]

    for words, status, message in [([code.path], 2, "at least one file named *.att"),
                                   (["1.att", code.path], 1, "give the address"),
                                   (["1.att", f"{code.path}@x"], 1, "is no address"),
                                   (["1.att", "1.att@0"], 1, "not an ELF file"),
                                   (["none.att"], 1, "No such file")]:
        assert message in run(ROCPROFV3, "decode", *words, cwd=tmp_path, status=status).stderr


def test_a_folder_that_cannot_be_written_whole_is_not_left(code, tmp_path):
    result = decode(tmp_path, code, stream_of(code, path_of(200)), status=1,
                    preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000)))
    assert "File too large" in result.stderr and not list((tmp_path / "out").iterdir())


def test_the_first_launch_of_each_kernel_is_traced_and_the_raw_files_decode_alike(tmp_path):
    result = profile(tmp_path, "-f json --att-library-path /nowhere", "a1 m9 a1 m1")
    folders = folders_in(tmp_path)
    assert {dispatch: folder.kernels for dispatch, folder in folders.items()} == {
        1: [ADDS], 2: [MULTIPLIES]}
    assert [(folder.hits("v_add_f32"), folder.hits("v_mul_f32"), len(folder.occupancy["0"]))
            for folder in folders.values()] == [(7, 0, 2), (0, 5, 4)]
    assert "2 records; nothing dropped" in result.stderr

    results = json.loads((tmp_path / "t_results.json").read_text())
    strings = results["rocprofiler-sdk-tool"][0]["strings"]
    agent = folders[1].path.name.split("_")[3]
    assert strings["att_filenames"] == [f"t_{agent}_shader_engine_0_{id}.att" for id in (1, 2)]
    code_names = strings["code_object_snapshot_filenames"]
    assert code_names == ["", *(f"t_gfx90a_code_object_id_{number}.out"
                                for number in range(1, len(code_names)))]
    assert (tmp_path / code_names[folders[1].code[0][4]]).read_bytes() in COUNTED.read_bytes()

    run(ROCPROFV3, "decode", *strings["att_filenames"], *code_names[1:], "-d", "again",
        cwd=tmp_path)
    again = contents(tmp_path / "again")
    assert len(again) > 10 and again.items() <= contents(tmp_path).items()


@pytest.mark.parametrize("options, script, dispatches", [
    ("--kernel-include-regex adds --kernel-iteration-range 2-3", "m1 m1 a1 a1 a1 a1", 2),
    ("--selected-regions", "a1 resume m1 pause a1", 1)])
def test_filters_ranges_and_regions_choose_the_launches(tmp_path, options, script, dispatches):
    profile(tmp_path, options, script)
    assert [folder.kernels for folder in folders_in(tmp_path).values()] == [
        [ADDS if "adds" in options else MULTIPLIES]] * dispatches


def test_the_options_choose_the_gpu_engines_and_counters(tmp_path):
    result = profile(tmp_path, "--att-gpu-index 1 --att-shader-engine-mask 0x6 "
                     "--att-serialize-all --att-perfcounter-ctrl 1 "
                     "--att-perfcounters sq_insts_valu:0xf,SQ_NONE,SQ_WAVES:3", "m3 g1 a3", gpus=2)
    folder, = folders_in(tmp_path).values()
    assert folder.kernels == [ADDS] and list(folder.index["wave_filenames"]) == ["1", "2"]
    assert folder.index["counter_names"] == ["SQ_INSTS_VALU", "SQ_WAVES:3"]
    assert sum(row[1] for row in folder.read("se2_perfcounter.json")["data"]) == 7
    assert "has no counter SQ_NONE" in result.stderr


def test_activity_samples_eight_counters(tmp_path):
    profile(tmp_path, "--att-activity 1", "a1")
    folder, = folders_in(tmp_path).values()
    assert len(folder.index["counter_names"]) == 8
    assert {row[6] for row in folder.read("se0_perfcounter.json")["data"]} == {0, 1}


def test_a_full_buffer_gives_the_start_of_the_wave_beside_its_source(tmp_path):
    result = profile(tmp_path, "--att-buffer-size 0x100000", "loops", PROGRAMS / "sampled")
    path, = tmp_path.glob("ui_output_*")
    code = json.loads((path / "code.json").read_text())["code"]
    source = SOURCE / "tests/programs/rocprofv3/sampled.hip"
    line = next(number for number, text in enumerate(source.read_text().splitlines(), 1)
                if "the long loop" in text)
    adds = [row for row in code if row[0].startswith("v_add_f32")]
    assert len(adds) == 50 and {row[3] for row in adds} == {f"{source}:{line}"}
    assert 500 < adds[-1][6] <= adds[0][6] <= adds[-1][6] + 1 < 6000
    assert source.read_text() in [each.read_text() for each in path.glob("source_*_sampled.hip")]
    assert re.search(rf"Source lines\n +\d\d\.\d% +[\d,]+  sampled.hip:{line} +asm volatile",
                     result.stderr)
    assert "cut short: 1 waves" in result.stderr and "--att-buffer-size" in result.stderr


def test_a_trace_outlives_its_process_and_damage_to_the_journal_is_told(tmp_path):
    # Nothing that the program can wait for says that a trace has been stored.
    command = [ROCPROFV3, "--softgpu", *TRACING.split(), "-d", tmp_path / "run", "-o", "t", "--",
               COUNTED, "a1", "read", "kill"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as profiled:
        deadline = monotonic() + 120
        while not list(tmp_path.glob("early/*.att")):
            assert profiled.poll() is None and monotonic() < deadline
            sleep(0.1)
            run(ROCPROFV3, "convert", tmp_path / "run", "-d", tmp_path / "early", "-o", "t",
                status=None)
        profiled.communicate(b"\n")
    assert profiled.returncode == -signal.SIGKILL
    assert folders_in(tmp_path / "run")[1].hits("v_add_f32") == 7
    journal, = (tmp_path / "run").glob(".rocprofv3/*/*.journal")
    run(ROCPROFV3, "convert", journal, "-d", tmp_path / "again", "-o", "t")
    assert contents(tmp_path / "again") == contents(tmp_path / "run")

    data = bytearray(journal.read_bytes())
    stream = next((tmp_path / "run").glob("*_0_1.att")).read_bytes()
    data[data.index(stream) + 1] ^= 0x0f
    journal.write_bytes(data)
    result = run(ROCPROFV3, "convert", journal, "-d", tmp_path / "damaged", "-o", "t")
    assert "have changed in the journal" in result.stderr and "only gfx9" in result.stderr
    assert 1 not in folders_in(tmp_path / "damaged") and list(tmp_path.glob("damaged/*_0_1.att"))


def test_the_cuts_of_convert_choose_among_the_traces(tmp_path):
    # Dispatch 1 is another thread's, and is followed by two that are not traced.
    profile(tmp_path, "--marker-trace --att-shader-engine-mask 3 --keep-journal",
            "+second t1 m1 -")
    journal, = tmp_path.glob(".rocprofv3/*/*.journal")
    for number, (cut, kept, account) in enumerate([
            ("--range second", [4], "1 cut away"), ("--kinds att", [1, 4], "2 records"),
            ("--kinds marker", [], "2 cut away"), ("--from 1ns --to 1h", [1, 4], "3 records"),
            ("--from 1h", [], "thread traces: all were cut away"),
            ("--to 1ns", [], "thread traces: all were cut away")]):
        out = tmp_path / str(number)
        result = run(ROCPROFV3, "convert", journal, "-f", "json", "-d", out, "-o", "t",
                     *cut.split())
        assert list(folders_in(out)) == kept and account in result.stderr, cut
        raw = sorted(path.name for path in out.glob("t_*") if path.suffix != ".json")
        assert raw_files_listed_in(*out.glob("t_results.json")) == raw
        assert sum(name.endswith(".att") for name in raw) == 2 * len(kept)


def test_code_objects_that_were_unloaded_are_kept_and_told_apart(tmp_path):
    modules = [tmp_path / "v_add_f32.co", tmp_path / "v_mul_f32.co"]
    for module in modules:
        run("clang-15", "-x", "hip", "--cuda-device-only", "--no-gpu-bundle-output", "-nogpuinc",
            "-nogpulib", "--offload-arch=gfx90a", "-O2", "-c", "-", "-o", module,
            input=f"""extern "C" __attribute__((global)) void spin()
                      {{ asm volatile("{module.stem} v1, v1, v1" : : : "v1"); }}""")
    profile(tmp_path / "out", "", " ".join(map(str, modules)), PROGRAMS / "sampled")
    folders = list(folders_in(tmp_path / "out").values())
    assert [(each.hits("v_add_f32"), each.hits("v_mul_f32")) for each in folders] == [
        (1, 0), (0, 1)]
    for folder, module in zip(folders, modules):
        kept = tmp_path / f"out/t_gfx90a_code_object_id_{folder.code[0][4]}.out"
        assert kept.read_bytes() == module.read_bytes()


def test_processes_never_share_a_name_and_each_lists_its_own_raw_files(tmp_path):
    run(ROCPROFV3, "--softgpu", *TRACING.split(), "-f", "json", "-d", tmp_path, "-o", "t", "--",
        "sh", "-c", '"$0" a1; "$0" m1', COUNTED)
    folders = [Folder(path) for path in tmp_path.glob("*ui_output_*") if path.is_dir()]
    assert sorted(folder.kernels for folder in folders) == [[MULTIPLIES], [ADDS]]
    raw = sorted(path.name for path in tmp_path.iterdir() if path.suffix in (".att", ".out"))
    assert sum(name.endswith(".att") for name in raw) == 2
    assert raw_files_listed_in(*tmp_path.glob("*_results*.json")) == sorted(raw * 2)  # and merged
    assert not list(tmp_path.glob(".*.lock"))


@pytest.mark.parametrize("options, message", [
    ("--kernel-include-regex absent", "no thread traces: no launch matched the kernel patterns"),
    ("--att-target-cu 5", "try --att-target-cu 0,"),
    ("--att-shader-engine-mask 2", "1 dispatches had no wave on the traced shader engines"),
    ("--att-shader-engine-mask 0x100", "the --att options do not suit it")])
def test_the_account_says_why_there_is_nothing(tmp_path, options, message):
    assert message in profile(tmp_path, options, "a1").stderr
    assert not any(folder.waves for folder in folders_in(tmp_path).values())


@pytest.mark.parametrize("option, value, message", [
    ("--att-target-cu", "16", "from 0 to 15"), ("--att-simd-select", "0x10", "from 0 to 15"),
    ("--att-buffer-size", "4096", "from 1048576"), ("--att-shader-engine-mask", "0", "from 1"),
    ("--att-gpu-index", "999", "numbers of GPUs"),
    ("--att-perfcounters", "SQ_WAVES:1f", "NAME:MASK"),
    ("--att-perfcounters", "A B C D E F G H I", "at most 8")])
def test_a_setting_out_of_range_is_refused_before_the_program_runs(option, value, message):
    result = run(ROCPROFV3, "--att", option, value, "--", "echo", "ran", status=2)
    assert option in result.stderr and message in result.stderr and not result.stdout
