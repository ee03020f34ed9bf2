"""Job files: what they mean, how people save them, what is refused, and their schema."""

import json
import re
import signal

import jsonschema
import pytest

from harness import BUILD, PROGRAMS, ROCPROFV3, not_sanitized, run
from readers import files_in, read_csv

SCRIPT = PROGRAMS / "marker_script"
SCHEMA = json.loads((BUILD / "share/rocprofiler-sdk/rocprofv3-jobs.schema.json").read_text())
KEYS = SCHEMA["definitions"]["job"]["properties"]


def write(directory, name, content):
    (directory / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def check(directory, name, content, *options, status=0):
    """Has the file read, and nothing run. Returns the messages."""
    write(directory, name, content)
    return run(ROCPROFV3, "-i", name, "--echo", "--log-level=config", *options, cwd=directory,
               status=status).stderr


def settings(directory, name, content, *options):
    messages = check(directory, name, content, *options)
    assert "Warning" not in messages
    jobs = [dict(re.findall(r"^    - (\w+) += (.*)", part, re.M))
            for part in messages.split("- rocprofv3 configuration")[1:]]
    return [{key: value for key, value in job.items() if key not in ("input", "echo", "log_level")}
            for job in jobs]


JSON = """{"jobs": [
  {"kernel_trace": true, "output_format": ["csv", "json"], "output_file": "é#//"},
  {"pmc": ["SQ_WAVES", "GRBM_COUNT"], "kernel_iteration_range": "1-2", "minimum_output_data": 16}
]}
"""
YAML = """jobs:
  - kernel_trace: true
    output_format: [csv, json]
    output_file: é#//
  - pmc:
      - SQ_WAVES
      - GRBM_COUNT
    kernel_iteration_range: "1-2"
    minimum_output_data: 16
"""
MEANING = [
    dict(kernel_trace="True", output_format="csv json", output_file="é#//",
         output_directory="pass_1"),
    dict(pmc="SQ_WAVES GRBM_COUNT", kernel_iteration_range="1-2", minimum_output_data="16",
         output_directory="pass_2")]
TEXT = "# é\npmc: SQ_WAVES GRBM_COUNT # pmc: no\n\n  # pmc: A\nPMC :\tSQ_INSTS_VALU"
TEXT_MEANING = [dict(pmc="SQ_WAVES GRBM_COUNT", output_directory="pmc_1"),
                dict(pmc="SQ_INSTS_VALU", output_directory="pmc_2")]


@pytest.mark.parametrize("name, text, meaning", [
    ("j.json", JSON, MEANING), ("J.YML", YAML, MEANING), ("j.Txt", TEXT, TEXT_MEANING)],
    ids=["json", "yaml", "text"])
def test_each_form_is_read_in_any_encoding_and_with_any_line_end(tmp_path, name, text, meaning):
    for content in [text, "\ufeff" + text, text.replace("\n", "\r\n"), text.replace("\n", "\r"),
                    ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
                    ("\ufeff" + text).encode("utf-16-be"), text.replace(": ", ":\xa0")]:
        assert settings(tmp_path, name, content) == meaning, content


@pytest.mark.parametrize("name, content", [
    ("j.json", """// two jobs
     {"$schema": "s.json", "JOBS": [ /* the first,
        of two */ {"Kernel-Trace": True, "outputFormat": "CSV, Json", "output_file": "é#//",},
       {"pmc": "SQ_WAVES GRBM_COUNT", "kernel_iteration_range": ["1-2"], "stats": null,
        "minimum_output_data": 16.0, "kernel_exclude_regex": "", "preload": []}, # done
     ]}"""),
    ("j.yaml", """---
shared: &shared {minimum_output_data: 0x10, pmc: REPLACED}
Jobs:
- {KERNEL_TRACE: Yes, output_format: csv json, output_file: "é#//"}
- <<: *shared
  pmc: SQ_WAVES GRBM_COUNT
  kernel_iteration_range: [[1-2]]
...
""")], ids=["json", "yaml"])
def test_what_people_type_means_the_same(tmp_path, name, content):
    assert settings(tmp_path, name, content) == MEANING


def test_groups_are_lists_of_counters(tmp_path):
    messages = check(tmp_path, "j.yaml", "jobs: {pmc_groups: [[A, B], C], pmc_group_interval: 2}",
                     "--log-level=env")
    assert "ROCPROF_COUNTER_GROUPS=pmc: A B\npmc: C\n" in messages
    assert "ROCPROF_COUNTER_GROUPS_INTERVAL=2\n" in messages and "pass_1" not in messages


def in_second_job(text):
    return '{"jobs": [ /* a\n comment */ {"kernel_trace": true},\n{\n%s}]}' % text


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 14))

REFUSALS = [
    ("j.json", in_second_job('"kernel_trace": "yes"'),
     'j.json:4: "kernel_trace" must be true or false, not "yes"'),
    ("j.json", in_second_job('"pmc": ["A",\n5]'), 'j.json:5: "pmc" must be text, not 5'),
    ("j.json", in_second_job('"output_file": ["a"]'), ':4: "output_file" must be text, not a list'),
    ("j.json", in_second_job('"output_format": [\n"csv",\n"xml"]'), 'j.json:6: "output_format"'),
    ("j.json", in_second_job('"pmc_group_interval": 1.5'), "a whole number from 1, not 1.5"),
    ("j.json", in_second_job('"kernel_include_regex": "("'), "j.json:4: --kernel-include-regex"),
    ("j.json", in_second_job('"kernel_iteration_range": "3-1"'), ":4: --kernel-iteration-range"),
    ("j.json", in_second_job('"summary_groups": "("'), "j.json:4: "),
    ("j.json", in_second_job('"extra_counters": "absent"'), "j.json:4: cannot read absent"),
    ("j.json", in_second_job('"pmc": "A", "pmc_groups": "B"'), "j.json:4: --pmc and --pmc-groups"),
    ("j.json", in_second_job('"pc_sampling_interval": 1'), "j.json:3: give all of"),
    ("j.json", in_second_job('"pmc": "A:device=x"'), "j.json:3: this job's counters"),
    ("j.json", in_second_job('"merge": "off"'), "j.json:4: this conflicts with the command line"),
    ("j.json", in_second_job('"stats": true,\n"stats": true'), "j.json:5: duplicate"),
    ("j.json", in_second_job('"stats": true,\n"Stats": null'), ':5: duplicate key "Stats", first '),
    ("j.json", in_second_job('"stats" true'), "j.json:4: ':' expected"),
    ("j.json", in_second_job("'stats': true"), "straight double quotes"),
    ("j.json", in_second_job('"pmc": [,]'), "j.json:4: "),
    ("j.json", in_second_job("/* open"), "j.json:4: this comment has no */"),
    ("j.json", in_second_job('"output_file": "é"').encode("latin-1"), "j.json:4: unable to decode"),
    ("j.json", JSON.encode("utf-16-le"), "j.json:1: there is a NUL here"),
    ("j.json", JSON.encode("utf-16")[:-1], "j.json:4: this is not valid UTF-16"),
    ("j.json", "[{}]", 'the file must be an object with a list "jobs", not a list'),
    ("j.json", " // nothing", "the file is empty"),
    ("j.json", "```json\n{}\n```", "Markdown"),
    ("j.json", "[" * 500000, "nested more than 16 deep"),
    ("j.json", " " * 2**20 + "{}", "larger than 1 MiB"),
    ("j.json", json.dumps({"jobs": [{}] * 1001}), "more than 1000 jobs"),
    ("j.yaml", "jobs:\n- stats: 2", 'j.yaml:2: "stats" must be true or false, not "2"'),
    ("j.yaml", "jobs:\n- pmc: A\n  pmc: B", 'j.yaml:3: duplicate key "pmc", first given on line 2'),
    ("j.yaml", "jobs: []\njobs: []", 'j.yaml:2: duplicate key "jobs"'),
    ("j.yaml", "jobs:\n- {}\n-\n", "j.yaml:3: a job must be an object"),
    ("j.yaml", "jobs:\n\t- pmc: A", "indent with spaces"),
    ("j.yaml", "jobs: []\n---\njobs: []", "j.yaml:3: a second document"),
    ("j.yaml", 'jobs:\n- output_file: "a\\0"', "j.yaml:2: text cannot hold a NUL"),
    ("j.yaml", "\njobs: é".encode("latin-1") + b"\n", "j.yaml:2: "),
    ("j.yaml", "jobs: &a [*a]", "*a names no anchor"),
    ("j.yaml", BOMB, "with its aliases spelt out"),
    ("j.yaml", "a0: &a0 []\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 99)),
     "nested more than 16 deep"),
    ("j.yaml", "[" * 500000, "nested more than 16 deep"),
    ("j.txt", "pmc: A\npmc: # none", 'j.txt:2: no counter follows "pmc:"'),
    ("j.xml", "", "must end in .json, .yaml, .yml or .txt"),
]


@pytest.mark.parametrize("name, content, message", REFUSALS, ids=range(len(REFUSALS)))
def test_a_wrong_file_is_refused_by_line_before_any_job_runs(tmp_path, name, content, message):
    write(tmp_path, name, content)
    result = run(ROCPROFV3, "-i", name, "--merge=also", "--", "touch", "ran", cwd=tmp_path,
                 status=1)
    assert "Fatal error: " in result.stderr and message in result.stderr
    assert files_in(tmp_path) == [name]


@pytest.mark.parametrize("name, content, messages", [
    ("j.json", in_second_job('"kernal_trace": true,\n"colour": 1'),
     [':4: unknown key "kernal_trace" is ignored; the nearest is "kernel_trace"',
      ':5: unknown key "colour" is ignored']),
    ("j.yaml", "job: []\nstats: true", [':1: unknown key "job" is ignored; the nearest is "jobs"',
                                        ':2: "stats" is ignored here; it belongs in a job, in the '
                                        'list "jobs"', " has no jobs, so the program runs once, "
                                        "as the command line says"]),
    ("j.txt", "pmc: A\nrange: 1:4", [':2: "range: 1:4" is ignored, since it has no "pmc:"']),
], ids=["json", "yaml", "text"])
def test_what_is_ignored_gets_a_warning(tmp_path, name, content, messages):
    assert re.findall(f"Warning: {name}(.*)", check(tmp_path, name, content)) == messages


def marks_in(directory):
    return [row["Function"] for row in read_csv(directory / "t_marker_api_trace.csv")]


@not_sanitized("a program that has libm ahead of the runtime crashes")
def test_each_job_gets_a_run_a_subdirectory_the_flags_the_input_and_only_its_own_keys(tmp_path):
    write(tmp_path, "j.yaml", "jobs:\n- {stats: true, preload: libm.so.6, output_format: csv}\n"
                              "- {output_directory: other}")
    shell = ('read -r text; "$0" mark "$text${ROCPROF_STATS:-}"; echo "${LD_PRELOAD%%:*}"; '
             "exec grep ^Sig[BI] /proc/self/status")
    result = run(ROCPROFV3, "-i", "j.yaml", "--marker-trace", "-fCSV", "-ot", "--", "bash", "-c",
                 shell, SCRIPT, cwd=tmp_path, input="word\n")
    assert marks_in(tmp_path / "pass_1") == ["word1"]
    assert marks_in(tmp_path / "other/pass_2") == ["word"]
    assert [name for name in files_in(tmp_path) if "domain_stats" in name] == [
        "pass_1/t_domain_stats.csv"]
    lines = result.stdout.splitlines()
    assert lines[0] == "libm.so.6" != lines[3] and lines[1:3] == lines[4:]


def test_jobs_do_not_share_an_absolute_name(tmp_path):
    write(tmp_path, "j.json", '{"jobs": [{}, {}]}')
    run(ROCPROFV3, "-i", "j.json", "-fcsv", "-o", tmp_path / "t", "--", SCRIPT, "mark", "a",
        cwd=tmp_path)
    assert marks_in(tmp_path / "pass_1") == marks_in(tmp_path / "pass_2") == ["a"]


@pytest.mark.parametrize("jobs, script, status, folder", [
    (1, "exit 5", 5, "."), (1, "raise 15", -signal.SIGTERM, "."), (2, "exit 5", 1, "pass_1")])
def test_one_job_ends_as_its_program_and_several_end_at_the_first_failure(tmp_path, jobs, script,
                                                                          status, folder):
    write(tmp_path, "j.json", json.dumps({"jobs": [{"marker_trace": True}] * jobs}))
    result = run(ROCPROFV3, "-i", "j.json", "-fcsv", "-ot", "--", SCRIPT, "mark", "a",
                 *script.split(), cwd=tmp_path, status=status)
    assert marks_in(tmp_path / folder) == ["a"] and not (tmp_path / "pass_2").exists()
    assert ("job 1 of 2 ended with status 5" in result.stderr) == (jobs == 2)


def test_each_line_of_counters_is_collected_into_its_own_directory(tmp_path):
    write(tmp_path, "j.txt", "pmc: SQ_WAVES, GRBM_COUNT\n#pmc: SQ_CYCLES\npmc: sq_insts_valu\n")
    run(ROCPROFV3, "--softgpu", "-i", "j.txt", "-fcsv", "-d", "out", "-ot", "--",
        PROGRAMS / "counted", "a1", cwd=tmp_path)
    assert {path.parent.name: {row["Counter_Name"] for row in read_csv(path)}
            for path in tmp_path.glob("out/*/t_counter_collection.csv")} == {
                "pmc_1": {"SQ_WAVES", "GRBM_COUNT"}, "pmc_2": {"SQ_INSTS_VALU"}}


FIRST_FORMAT = dict(
    dict.fromkeys("hip_trace hip_runtime_trace hip_compiler_trace marker_trace kernel_trace "
                  "memory_copy_trace scratch_memory_trace stats hsa_trace hsa_core_trace "
                  "hsa_amd_trace hsa_finalize_trace hsa_image_trace sys_trace mangled_kernels "
                  "truncate_kernels list_metrics".split(), False),
    pmc=["A"], kernel_include_regex="a", kernel_exclude_regex="b", kernel_iteration_range="[1-2]",
    output_file="f", output_directory="d", output_format=["csv", "json", "pftrace"],
    log_level="error", preload=["libm.so.6"])


def test_the_schema_is_draft_7_and_has_every_option_and_every_key_of_the_first_format(tmp_path):
    jsonschema.Draft7Validator.check_schema(SCHEMA)
    options = re.findall(r"^  (?:-\w, |    )--([\w-]+)", run(ROCPROFV3, "--help-all").stdout, re.M)
    assert {name.replace("-", "_") for name in options} - set(KEYS) == {
        "help", "help_all", "version", "input"}
    assert set(FIRST_FORMAT) <= set(KEYS)
    jsonschema.validate({"jobs": [FIRST_FORMAT, {"unknown": 1}]}, SCHEMA)
    write(tmp_path, "j.json", json.dumps({"jobs": [FIRST_FORMAT]}))
    assert run(ROCPROFV3, "-i", "j.json", "--echo", cwd=tmp_path).stderr == ""


@pytest.mark.parametrize("key, good, bad", [
    ("kernel_trace", False, "yes"), ("output_file", "a", 5), ("output_format", "csv", ["xml"]),
    ("pmc", ["A"], [1]), ("pmc_groups", [["A"], "B"], [[1]]), ("att_activity", "0x8", 17),
    ("pmc_group_interval", 1, 0), ("collection_period", [".5:1e1:0"], "1:2"),
    ("profile_mpi_ranks", [0, "2-3"], "all"), ("kernel_iteration_range", [1, "3-4"], True),
    ("log_level", "env", "loud")])
def test_the_schema_and_the_reader_agree(tmp_path, key, good, bad):
    for value, is_valid in (good, True), (bad, False):
        document = {"jobs": [{key: value}]}
        assert jsonschema.Draft7Validator(SCHEMA).is_valid(document) == is_valid
        write(tmp_path, "j.json", json.dumps(document))
        run(ROCPROFV3, "-i", "j.json", "--echo", cwd=tmp_path, status=0 if is_valid else 1)
