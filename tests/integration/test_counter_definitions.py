"""Listing, defining, evaluating and splitting counters, on the topology files of real shapes."""

import json
import math
import os
import random
import subprocess
from pathlib import Path

import pytest

from counter_oracle import BLOCK_NUMBERS, FAMILIES, Oracle, instance_id, positions
from harness import BUILD, PROGRAMS, ROCM

CPU, GPU = 1, 2  # agent ids
INSTALLED_DEFINITIONS = BUILD / "share" / "rocprofiler-sdk" / "counter_defs.yaml"


def gpu(name, cus, engines, xccs=1, arrays=1):
    version = int(name[3:-2]) * 10000 + int(name[-2], 16) * 100 + int(name[-1], 16)
    return dict(gfx_target_version=version, simd_count=4 * cus, simd_per_cu=4, num_xcc=xccs,
                array_count=engines * arrays, simd_arrays_per_engine=arrays, wave_front_size=64,
                cu_per_simd_array=-(-cus // engines // arrays), max_waves_per_simd=8)


MI210 = gpu("gfx90a", 104, 8)
MI300X = gpu("gfx942", 304, 32, xccs=8)
MI300A = gpu("gfx942", 228, 24, xccs=6)
PARTITION = gpu("gfx942", 38, 4)


class Machine:
    def __init__(self, folder, gpus, env):
        self.folder, self.gpus = folder, gpus
        for number, properties in enumerate([{"cpu_cores_count": 4}, *gpus]):
            node = folder / str(number)
            node.mkdir()
            (node / "gpu_id").write_text(f"{number}\n")
            (node / "properties").write_text("".join(f"{k} {v}\n" for k, v in properties.items()))
        self.log = folder / "log"
        with self.log.open("w") as log:
            self.shell = subprocess.Popen(
                [PROGRAMS / "counter_shell", folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                stderr=log, encoding="utf-8", env={**os.environ, **env})

    def ask(self, *words, status="SUCCESS"):
        print(*words, sep="\t", file=self.shell.stdin, flush=True)
        answer = json.loads(self.shell.stdout.readline())
        assert answer["status"].endswith("_" + status), (answer["status"], answer["error"])
        return answer

    def counters(self, agent=GPU):
        return {counter["name"]: counter for counter in self.ask("list", agent)["counters"]}

    def ids(self, *names, agent=GPU):
        return [self.ask("find", agent, name)["id"] for name in names]

    def load(self, text, how="append", status="SUCCESS"):
        file = self.folder / "definitions.yaml"
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return self.ask("load", how, file, status=status)["error"]

    def values(self, counter, *raw, agent=GPU):
        config = self.ask("configure", agent, 0, counter)["id"]
        return [value for _, value, _ in self.ask("evaluate", config, *raw)["records"]]


@pytest.fixture
def start(tmp_path):
    """Starts the shell. Its aqlprofile knows only gfx906, whichever one the machine has."""
    machines = []

    def start_machine(*gpus, library=PROGRAMS / "odd_aqlprofile", **env):
        machines.append(Machine(tmp_path, gpus, {"LD_LIBRARY_PATH": str(library), **env}))
        return machines[0]

    yield start_machine
    for machine in machines:
        machine.shell.communicate(timeout=60)
        assert machine.shell.returncode == 0


def sizes(machine, name, agent=GPU):
    answer = machine.ask("describe", agent, *machine.ids(name, agent=agent))
    return {name[len("DIMENSION_"):]: size for name, size in answer["dimensions"].items()}


class Checker:
    """Gives the SDK and the oracle the same random values, a fifth of them 0 throughout."""

    def __init__(self, machine, architecture):
        self.machine, self.random, self.inputs = machine, random.Random(architecture), {}
        self.oracle = Oracle(architecture, machine.gpus[0], self.read)
        samples = {rest.split()[0]: name for name, rest in self.oracle.hardware.items()}
        self.positions = {BLOCK_NUMBERS[block]: positions(sizes(machine, name))
                          for block, name in samples.items()}

    def input(self, block, event, accumulation):
        key = block, event, accumulation
        if key not in self.inputs:
            limit = 1 if self.random.random() < 0.2 else 1 << 36
            self.inputs[key] = {position: self.random.randrange(limit)
                                for position in self.positions[block]}
        return self.inputs[key]

    def read(self, block, event, accumulation):
        return self.input(BLOCK_NUMBERS[block], event, accumulation)

    def check(self, expected):
        """`expected` has the value of each counter id. They are counted in the fewest passes."""
        split = self.machine.ask("split", GPU, *expected)
        assert split["is_fewest"]
        for number in range(split["pass_count"]):
            ids = [id for id, place in zip(expected, split["passes"]) if place == number]
            config = self.machine.ask("configure", GPU, 0, *ids)
            raw = [None] * config["raw_count"]
            for *event, _, first in config["events"]:
                values = self.input(*event).values()
                raw[first:first + len(values)] = values
            answer = self.machine.ask("evaluate", config["id"], *raw)
            wanted = [(instance_id(id, position), value)
                      for id in ids for position, value in sorted(expected[id].items())]
            assert answer["allocations"] == 0
            assert [record[0] for record in answer["records"]] == [id for id, _ in wanted]
            for (id, found, agent), (_, value) in zip(answer["records"], wanted):
                assert agent == GPU and math.isclose(found, value, rel_tol=1e-12), id >> 48


# Names such as gfx9 are in the tables, but no agent has one.
EVERY_GPU = {name: gpu(name, 8, 2, arrays=1 + (len(name) == 7))
             for members in FAMILIES.values() for name in members if len(name) > 5}
REAL_GPUS = [("gfx90a", MI210), ("gfx942", MI300X), ("gfx942", MI300A), ("gfx942", PARTITION)]


@pytest.mark.parametrize("architecture, properties", [*EVERY_GPU.items(), *REAL_GPUS])
def test_every_counter_has_the_value_that_an_independent_evaluator_finds(start, architecture,
                                                                         properties):
    machine = start(properties, library="" if architecture == "gfx906" else
                    PROGRAMS / "odd_aqlprofile")
    checker, counters = Checker(machine, architecture), machine.counters()
    assert {name for name, counter in counters.items() if counter["block"]} == set(
        checker.oracle.hardware)
    assert {name for name, counter in counters.items() if counter["is_derived"]} == set(
        checker.oracle.derived)
    checker.check({counter["id"]: checker.oracle.counter(name)
                   for name, counter in counters.items()})


@pytest.mark.parametrize("properties, hardware, derived", [(MI210, 261, 212), (MI300X, 265, 154)])
def test_the_current_gpus_have_all_their_counters_each_with_a_description(start, properties,
                                                                          hardware, derived):
    counters = start(properties).counters().values()
    assert sum(bool(counter["block"]) for counter in counters) == hardware
    assert sum(counter["is_derived"] for counter in counters) == derived
    for counter in counters:
        assert not counter["description"].startswith(("A hardware event", "Derived from"))
        assert counter["is_constant"] + counter["is_derived"] + bool(counter["block"]) == 1


@pytest.mark.parametrize("properties, xccs, engines, address_units, channels", [
    (MI210, {}, 8, 14, 32), (MI300X, {"XCC": 8}, 4, 11, 16), (MI300A, {"XCC": 6}, 4, 11, 16),
    (PARTITION, {}, 4, 11, 16)])
def test_dimensions_follow_the_shape_of_the_gpu(start, properties, xccs, engines, address_units,
                                                channels):
    machine = start(properties)
    for name, expected in {
        "GRBM_COUNT": {**xccs, "INSTANCE": 1},
        "SQ_WAVES": {**xccs, "SHADER_ENGINE": engines, "INSTANCE": 1},
        "TA_TA_BUSY": {**xccs, "SHADER_ENGINE": engines, "INSTANCE": address_units},
        "TCC_HIT": {**xccs, "INSTANCE": channels},
        "MfmaFlopsF64": {**xccs, "SHADER_ENGINE": engines, "INSTANCE": 1},
        "TCC_HIT_sum": {"INSTANCE": 1}, "simd_count": {"INSTANCE": 1},
    }.items():
        assert list(sizes(machine, name).items()) == list(expected.items())
        [id] = machine.ids(name)
        answer = machine.ask("describe", GPU, id)
        assert answer["old_dimensions"] == answer["dimensions"]
        assert answer["count"] == math.prod(expected.values())
        assert [instance[:2] for instance in answer["instances"]] == [
            [instance_id(id, position), id] for position in positions(expected)]
        assert answer["instances"][-1][2] == [[size - 1] * 2 for size in expected.values()]
    config = machine.ask("configure", GPU, 0, *machine.ids("TA_TA_BUSY"))
    assert [event[3] for event in config["events"]] == list(range(address_units))


def test_64_partitions_share_their_counters_and_keep_their_own_constants(start):
    machine = start(*({**PARTITION, "location_id": 0x500 + index} for index in range(64)))
    gpus = [agent for agent in machine.ask("agents")["agents"] if agent["is_gpu"]]
    assert [(agent["name"], agent["cu_count"], agent["engines"], agent["index"])
            for agent in gpus] == [("gfx942", 38, 4, index) for index in range(64)]
    assert machine.counters(gpus[-1]["id"]) == machine.counters()
    [location] = machine.ids("location_id")
    for agent in gpus:
        assert machine.values(location, agent=agent["id"]) == [0x500 + agent["index"]]


def test_an_id_serves_other_sizes_of_its_architecture_and_no_other_agent(start):
    machine = start(MI300X, PARTITION, MI210, gpu("gfx90c", 8, 1))
    waves, units = machine.ids("SQ_WAVES", "CU_NUM")
    assert sizes(machine, "SQ_WAVES", GPU + 1) == {"SHADER_ENGINE": 4, "INSTANCE": 1}
    assert machine.ask("describe", GPU + 1, waves)["count"] == 4
    assert (machine.values(units), machine.values(units, agent=GPU + 1)) == ([304], [38])
    machine.ask("configure", GPU + 2, 0, waves, status="METRIC_NOT_VALID_FOR_AGENT")
    machine.ask("list", GPU + 3, status="AGENT_ARCH_NOT_SUPPORTED")
    machine.ask("list", CPU, status="AGENT_ARCH_NOT_SUPPORTED")
    for agent in 0, GPU + 4:
        machine.ask("list", agent, status="AGENT_NOT_FOUND")
    for counter in 0, 65535, 1 << 40:
        machine.ask("configure", GPU, 0, counter, status="COUNTER_NOT_FOUND")
        machine.ask("describe", GPU, counter, status="COUNTER_NOT_FOUND")


def test_aqlprofile_decides_limits_instances_and_coordinates(start):
    machine = start(gpu("gfx906", 60, 4))
    ids = machine.ids("SQ_WAVES", "SQ_INSTS_VALU", "SQ_INSTS_SALU", "SQ_INSTS_SMEM")
    assert sizes(machine, "SQ_WAVES") == {"SHADER_ENGINE": 3, "INSTANCE": 2}
    assert machine.values(ids[0]) == [1000, 1100, 1001, 1101, 1002, 1102]
    assert "block SQ has 3 slots, and 4 are needed" in machine.ask(
        "configure", GPU, 0, *ids, status="EXCEEDS_HW_LIMIT")["error"]


def test_an_aqlprofile_that_is_too_old_or_broken_is_passed_over(start, tmp_path):
    broken = tmp_path / "libhsa-amd-aqlprofile64.so.1"
    broken.write_text("not a library")
    machine = start(gpu("gfx906", 60, 4),
                    library=f"{tmp_path}:{PROGRAMS}/old_aqlprofile:{PROGRAMS}/odd_aqlprofile")
    machine.ask("require")
    assert sizes(machine, "SQ_WAVES") == {"SHADER_ENGINE": 3, "INSTANCE": 2}
    assert machine.log.read_text() == ""


@pytest.mark.parametrize("library, cause", [
    ("", "libhsa-amd-aqlprofile64.so"),
    (PROGRAMS / "old_aqlprofile", "old_aqlprofile/libhsa-amd-aqlprofile64.so lacks aqlprofile_")])
def test_a_missing_aqlprofile_is_named_once_and_only_when_it_is_needed(start, library, cause):
    if any(any(prefix.glob("lib/**/libhsa-amd-aqlprofile64.so*")) for prefix in
           (ROCM, Path("/opt/rocm")) if prefix != Path("/usr")):
        pytest.skip("this machine has the library")
    machine = start(MI210, library=library)
    assert sizes(machine, "TCC_HIT") == {"INSTANCE": 32}
    assert machine.log.read_text() == ""
    for _ in range(2):
        machine.ask("require", status="NOT_AVAILABLE")
    [line] = machine.log.read_text().splitlines()
    assert cause in line and "Install" in line


@pytest.mark.parametrize("architecture, properties", REAL_GPUS)
def test_the_whole_language_agrees_with_the_independent_evaluator(start, architecture, properties):
    machine = start(properties)
    checker = Checker(machine, architecture)
    last_xcc = properties["num_xcc"] - 1
    expressions = [
        "1 - 2 - 3 * 4 / 5 / 2.5e-1", "-(.5 - -2) * num_xcc", "7 / 0", "SQ_WAVES / (1 - 1)",
        "100 - TCC_HIT", "1e9 / TCC_MISS", "TCC_HIT / (TCC_HIT + TCC_MISS)",
        *(f"reduce(TA_TA_BUSY, {how}{dimensions})" for how in ("sum", "min", "max", "avr")
          for dimensions in ("", ", [DIMENSION_XCC]", ", [DIMENSION_SHADER_ENGINE]",
                             ", [DIMENSION_INSTANCE, DIMENSION_XCC]")),
        "reduce(TA_TA_BUSY, sum, [DIMENSION_INSTANCE]) / SQ_WAVES",
        f"select(TA_TA_BUSY, [DIMENSION_XCC=[{last_xcc}], DIMENSION_INSTANCE=[10]])",
        "select(TA_TA_BUSY, [DIMENSION_SHADER_ENGINE=[3, 1]])",
        "reduce(select(TCC_HIT, [DIMENSION_INSTANCE=[0, 5, 15]]) * 2, max)",
        "accumulate(SQ_LEVEL_WAVES, HIGH_RES) - accumulate(SQ_LEVEL_WAVES, NONE)",
        "accumulate(SQ_LEVEL_WAVES, LOW_RES)", "+".join(["SQ_WAVES"] * 100),
    ]
    checker.check({machine.ask("create", GPU, f"MINE_{number}", text + " // a remark")["id"]:
                   checker.oracle.evaluate(text) for number, text in enumerate(expressions)})


def test_a_wrong_expression_is_refused_with_its_cause_and_position(start):
    machine = start(MI210)
    before = machine.counters()
    for text, position, cause in [
        ("", 1, "the expression ends"), ("1 +* 2", 4, 'not "*"'), ("(1", 3, 'expected ")"'),
        ("SQ_WAVES 2", 10, "expected an operator"), ("2 \u2212 1", 3, "ASCII"),
        ("1e999", 1, "too large"), ("2*SQ_WAVE", 3, "gfx90a has no counter named SQ_WAVE,"),
        ("1 + NEW", 5, "cycle, NEW -> NEW"), ("reduce(SQ_WAVES,avg)", 17, "sum, min, max or avr"),
        ("reduce(SQ_WAVES,sum,[SE])", 22, "expected a dimension"),
        ("SQ_WAVES + TCC_HIT", 10, "[DIMENSION_SHADER_ENGINE=8, DIMENSION_INSTANCE=1] against "
                                   "[DIMENSION_INSTANCE=32]"),
        ("select(TCC_HIT,[DIMENSION_INSTANCE=[32]])", 17, "DIMENSION_INSTANCE ends at 31"),
        ("select(TCC_HIT,[DIMENSION_INSTANCE=[64]])", 37, "above 63"),
        ("select(TCC_HIT,[DIMENSION_INSTANCE=[0:2]])", 38, "list its positions"),
        ("accumulate(TCC_HIT,HIGH_RES)", 12, "SQ block"),
        ("(" * 30000, 66, "nested more than 64"), ("-" * 30000, 66, "nested more than 64"),
        ("1+" * 40000, 1, "longer than 65536"),
    ]:
        error = machine.ask("create", GPU, "NEW", text, status="AST_GENERATION_FAILED")["error"]
        assert cause in error and f"at character {position} of" in error, error
    machine.ask("create", GPU, "TWO WORDS", "1", status="INVALID_ARGUMENT")
    assert machine.counters() == before
    answer = machine.ask("create", GPU, "NEW", "+".join("1" * 30000))
    assert (answer["error"], machine.values(answer["id"])) == ("", [30000])


def definitions(**expressions):
    """Counter number n has its expression on line 7 + 5 n."""
    return "rocprofiler-sdk:\n  counters:\n" + "".join(
        f"  - name: {name}\n    description: Mine\n    definitions:\n"
        f"    - architectures: [gfx90a, gfx942]\n      expression: {text}\n"
        for name, text in expressions.items())


SAVED = """\
# Mine
---
rocprofiler-sdk:
  counters-schema-version: 1
  counters:
    - name: WAVES_PER_CU
      description: "Waves started,
        per compute unit \u00b5"
      properties: []
      definitions:
        - architectures: &current [GFX90A, gfx942]
          expression: |
            reduce(MY_WAVES, sum) // defined below
              / CU_NUM
    - name: MY_WAVES
      definitions:
        - architectures: *current
          block: SQ
          event: "04"
        - {architectures: gfx1100, block: SQ, event: 5}
"""


@pytest.mark.parametrize("data", [
    SAVED.encode(), SAVED.replace("\n", "\r\n").encode("utf-8-sig"), SAVED.encode("utf-16"),
    SAVED.rstrip().encode() + b"\0", (definitions(OTHER=1) + SAVED).encode()], ids=len)
def test_files_load_as_people_save_them(start, data):
    machine = start(MI210)
    machine.load(data)
    counter = machine.counters()["WAVES_PER_CU"]
    assert counter["description"] == "Waves started, per compute unit \u00b5"
    assert machine.ask("configure", GPU, 0, counter["id"])["events"] == [[6, 4, 0, 0, 0]]
    assert machine.values(counter["id"], *[26] * 8) == [2]


def test_a_wrong_file_is_refused_with_its_line_and_changes_nothing(start):
    machine = start(MI210, MI300X)
    before, good = machine.counters(), definitions(A=1)
    hardware = good.replace("expression: 1", "block: SQ\n      event: 4")
    chain = {f"C{depth}": f"C{depth + 1}" for depth in range(70)}
    aliases = ("a: &a [" + "gfx1," * 2000 + "]\nb: &b [" +
               "{architectures: *a, expression: 1}," * 2000 + "]\n"
               "rocprofiler-sdk: {counters: [{name: A, definitions: *b}]}")
    for status, cases in {"AST_GENERATION_FAILED": [
        (definitions(A="B", B="2*C", C="1+A"),
         "line 17: counter C: the definitions form a cycle, A -> B -> C -> A, at character 3"),
        (definitions(A=1, B="A+C").replace("gfx90a, ", ""), "line 12: counter B: gfx942 has no"),
        (definitions(A="1+").replace("gfx90a, gfx942", "gfx1100"), "line 7: counter A: expected"),
        (definitions(**chain, C70=1), "more than 64 deep"),
        (definitions(C70=1, **dict(reversed(chain.items()))), "more than 64 deep"),
        (hardware.replace("SQ", "QS"), 'line 7: counter A: no block named "QS"'),
    ], "INVALID_ARGUMENT": [
        ("", "the file is empty"), ("A:\n  architectures:\n", '"rocprofiler-sdk" is missing'),
        (good.replace("    description", "\tdescription"), "line 4: not valid YAML"),
        (good.replace("Mine", "\u00b5").encode("latin-1"), "line 4: invalid leading UTF-8"),
        (good.replace("expression", "expresion"), 'line 6: counter A needs either "expression"'),
        (good.replace("[gfx90a, gfx942]", "gfx90a gfx942"), 'line 6: "gfx90a gfx942" is not an'),
        (good.replace("name: A", "name: [A]"), 'line 3: "name" must be text'),
        (good.replace("name: A", "name: A-1"), 'line 3: "A-1" cannot name'),
        (good + good, 'line 8: "rocprofiler-sdk" is given twice'),
        (hardware.replace("event: 4", "event: -4"), 'line 8: "event" must be a whole number'),
        ("[" * 100000, "nested more than 32"), (good + "#" * (4 << 20), "larger than 4 MiB"),
        (aliases, "expands to more than"),
    ]}.items():
        for text, message in cases:
            for how in "append", "replace":
                assert message in machine.load(text, how, status)
    assert machine.counters() == before


def test_definitions_can_be_added_and_replaced_while_configs_exist(start):
    machine = start(MI210)
    [units] = machine.ids("CU_NUM")
    config = machine.ask("configure", GPU, 0, units)["id"]
    machine.load(definitions(CU_NUM=5, TWICE="2*CU_NUM"))
    assert "CU_NUM is defined twice" in machine.log.read_text()
    assert machine.values(*machine.ids("TWICE")) == [208]
    assert machine.ask("create", GPU, "TWICE", "2*CU_NUM")["id"] == machine.ids("TWICE")[0]

    machine.load(definitions(CU_NUM="simd_count"), "replace")
    assert [name for name, counter in machine.counters().items()
            if not counter["is_constant"]] == ["CU_NUM"]
    assert machine.values(*machine.ids("CU_NUM")) == [416]
    assert machine.values(units) == [machine.ask("evaluate", config)["records"][0][1]] == [104]


def test_the_installed_file_holds_exactly_the_built_in_definitions(start):
    machine = start(*EVERY_GPU.values())

    def listing():
        return [[{**counter, "id": 0} for counter in machine.ask("list", GPU + index)["counters"]]
                for index in range(len(EVERY_GPU))]

    built_in = listing()
    for how in "append", "replace":  # what differed from a built-in counter would be added to it
        machine.ask("load", how, INSTALLED_DEFINITIONS)
        assert listing() == built_in


METRICS = """rocprofiler-sdk:
  counters:
    - {name: MINE, definitions: [{architectures: [gfx90a], expression: "%s * 2"}]}
"""


def test_the_metrics_path_replaces_the_built_in_definitions(start, tmp_path):
    (tmp_path / "counter_defs.yaml").write_text(METRICS % "simd_count")
    machine = start(MI210, ROCPROFILER_METRICS_PATH=str(tmp_path))
    counters = machine.counters()
    assert [name for name in counters if not counters[name]["is_constant"]] == ["MINE"]
    assert machine.values(counters["MINE"]["id"]) == [4 * 104 * 2]
    assert machine.log.read_text() == ""


@pytest.mark.parametrize("text, cause", [
    (None, "No such file"), (METRICS % "NOTHING", "no counter named NOTHING"),
    ("#" * (5 << 20), "larger than 4 MiB")], ids=["absent", "wrong", "large"])
def test_a_metrics_path_that_cannot_be_used_is_named(start, tmp_path, text, cause):
    if text:
        (tmp_path / "counter_defs.yaml").write_text(text)
    machine = start(MI210, ROCPROFILER_METRICS_PATH=str(tmp_path))
    counters = machine.counters()
    assert "SQ_WAVES" in counters and "MINE" not in counters
    warning = machine.log.read_text().splitlines()[-1]
    assert f"{tmp_path}/counter_defs.yaml" in warning and cause in warning


def test_a_config_counts_shared_events_once_and_names_the_block_that_is_full(start):
    machine = start(MI210)
    ids = machine.ids("GPU_UTIL", "GRBM_COUNT", "GRBM_COUNT", "GRBM_GUI_ACTIVE")
    config = machine.ask("configure", GPU, 0, *ids)
    assert len(config["events"]) == 2
    assert "block GRBM has 2 slots, and 3 are needed" in machine.ask(
        "configure", GPU, config["id"], *machine.ids("TaUtil"), status="EXCEEDS_HW_LIMIT")["error"]
    larger = machine.ask("configure", GPU, config["id"], *machine.ids("SQ_WAVES"))["id"]
    assert len(machine.ask("evaluate", larger, *[1] * 10)["records"]) == 8 + 3
    for no_config in larger, 0x5555557df490:  # destroyed; uninitialised, as PAPI passes it
        assert machine.ask("configure", GPU, no_config, *ids)["events"] == config["events"]


def test_an_accumulation_takes_two_slots_and_one_resolution(start):
    machine = start(MI210)
    latencies = machine.ids("VmemLatency", "LdsLatency", "SmemLatency")  # and a divisor each
    assert "block SQ has 8 slots, and 9 are needed" in machine.ask(
        "configure", GPU, 0, *latencies, status="EXCEEDS_HW_LIMIT")["error"]
    both = machine.ids("MeanOccupancyPerCU", "MeanOccupancyPerActiveCU")
    assert "both resolutions" in machine.ask(
        "configure", GPU, 0, *both, status="EXCEEDS_HW_LIMIT")["error"]
    assert machine.ask("split", GPU, *both)["passes"] == [0, 1]


def test_a_split_has_the_passes_that_the_fullest_block_needs(start):
    machine = start(MI210)
    # Each needs GRBM_GUI_ACTIVE and one more of GRBM's two slots.
    ids = machine.ids("GPU_UTIL", "TaUtil", "GRBM_TA_BUSY", "CU_NUM", "GPUBusy", "TcUtil")
    answer = machine.ask("split", GPU, *ids)
    assert (answer["pass_count"], answer["is_fewest"]) == (3, 1)
    assert machine.ask("split", GPU)["pass_count"] == 0

    hardware = [counter for counter in machine.counters().values() if counter["block"]]
    assert machine.ask("split", GPU, *(counter["id"] for counter in hardware))[
        "pass_count"] == math.ceil(sum(counter["block"] == "SQ" for counter in hardware) / 8)

    big = machine.ask("create", GPU, "BIG", "GRBM_COUNT+GRBM_TA_BUSY+GRBM_TC_BUSY")["id"]
    assert machine.ask("split", GPU, *ids, big, status="EXCEEDS_HW_LIMIT")["error"].startswith(
        "BIG cannot be counted in one pass: block GRBM")
