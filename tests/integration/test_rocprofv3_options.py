"""rocprofv3's command line and variables, and its help, man page and completion."""

import ast
import re

import pytest

from harness import BUILD, PROGRAMS, ROCPROFV3, SOURCE, not_sanitized, run
from readers import files_in, read_csv

SCRIPT = PROGRAMS / "marker_script"
TOOL = BUILD / "lib/rocprofiler-sdk/librocprofiler-sdk-tool.so"
MAN_PAGE = BUILD / "share/man/man1/rocprofv3.1"
COMPLETION = BUILD / "share/bash-completion/completions/rocprofv3"
COMMON = "KERNEL MEMORY_ALLOCATION MEMORY_COPY RCCL ROCDECODE ROCJPEG SCRATCH_MEMORY"


def variables(options, **more):
    """The program's environment."""
    printed = run(ROCPROFV3, *options.split(), "--", "env", "-0", **more).stdout
    return dict(item.split("=", 1) for item in printed.split("\0") if item)


@pytest.mark.parametrize("words, status, message", [
    ("", 1, "Fatal error: no program"),
    ("--kernel-trace --", 1, "Fatal error: no program"),
    ("--kernel-trace=false --stats -- true", 1, "Fatal error: --stats needs"),
    ("--kernel-trace=false -u sec -- true", 1, "Fatal error: --summary-units needs"),
    ("--kernel-trace=false -- true", 0, "Warning: every trace option is off"),
    ("--kernel-tr -- true", 2, "unknown option --kernel-tr; the nearest is --kernel-trace"),
    ("-Z -- true", 2, "unknown option -Z"),
    ("--kernel-trace ./app", 2, 'not "./app"; put -- before the program'),
    ("-f csv ./app", 2, 'not "./app"; put -- before the program'),
    ("./app", 2, "put -- before the program"),
    ("-d -- true", 2, "--output-directory needs a value"),
    ("-f -- true", 2, "--output-format needs a value"),
    ("-f xml -- true", 2, 'csv, json, pftrace, rocpd, otf2, ctf or html, not "xml"'),
    ("-A gpu -- true", 2, 'relative, absolute or type-relative, not "gpu"'),
    ("-P 1:2 -- true", 2, 'DELAY:DURATION:REPEAT, as in 10:0.5:3, not "1:2"'),
    ("-P 1:inf:1 -- true", 2, 'not "1:inf:1"'),
    ("-P 1:1e30:1 -- true", 2, "longer than the clock can count"),
    ("--profile-mpi-ranks 3-1 -- true", 2, 'ranks, as in 0,2-3, not "3-1"'),
    ("--att --att-activity 17 -- true", 2, 'from 0 to 16, not "17"'),
    ("--att --att-target-cu 0x -- true", 2, 'not "0x"'),
    ("--att --att-activity 8 --att-perfcounter-ctrl 2 -- true", 1, "cannot be used with them"),
    ("--att --att-activity 8 --pmc SQ_WAVES -- true", 1, "cannot be used together"),
    ("--att-target-cu 2 -- true", 0, "Warning: --att-target-cu does nothing without --att"),
    ("--summary-groups ( -- true", 1, "Fatal error: "),
    ("-p 1:2:3 -- true", 1, "write -P"),
    ("--rocm-root absent -- true", 1, "--rocm-root: absent: No such file"),
    ("--rocm-root . -- true", 1, "has no lib/rocprofiler-sdk/librocprofiler-sdk-tool.so"),
    ("--from 1s -- true", 2, "--from is only for convert"),
    ("convert", 2, "needs a directory"),
    ("convert . .", 2, 'unexpected argument "."'),
    ("convert . --kernel-trace", 2, "is not for convert"),
    ("convert --stats absent", 1, "cannot read absent"),
    ("-- ./absent", 127, "cannot run ./absent: No such file"),
    ("-- /", 126, "cannot run /"),
])
def test_a_bad_command_line_gets_its_cause_and_status(tmp_path, words, status, message):
    result = run(ROCPROFV3, *words.split(), status=status, cwd=tmp_path)
    assert message in result.stderr and result.stdout == ""
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name, value, options, message", [
    ("ROCPROF_STATS", "maybe", "", 'ROCPROF_STATS must be true or false, not "maybe"'),
    ("ROCPROF_OUTPUT_FORMAT", "csv,xml", "", "ROCPROF_OUTPUT_FORMAT must be csv, json"),
    ("ROCPROF_MINIMUM_OUTPUT_BYTES", "1k", "", 'a whole number, not "1k"'),
    ("ROCPROFILER_CI", "on", "--kernel-trace=off", "ROCPROFILER_CI makes an error"),
])
def test_a_bad_variable_stops_the_run_before_the_program(name, value, options, message):
    result = run(ROCPROFV3, *options.split(), "--", "echo", "ran", env={name: value}, status=1)
    assert message in result.stderr and result.stdout == ""


@pytest.mark.parametrize("options, inherited, expected", [
    ("", {}, f"HIP_RUNTIME MARKER {COMMON}"),
    ("--hip-trace ON", {}, "HIP_COMPILER HIP_RUNTIME"),
    ("--hsa-trace --hsa-image-trace=n", {}, "HSA_AMD_EXT HSA_CORE HSA_FINALIZER_EXT"),
    ("--hsa-trace=0 -s --marker-trace f", {}, f"HIP_COMPILER HIP_RUNTIME {COMMON}"),
    ("", {"ROCPROF_KERNEL_TRACE": "yes"}, "KERNEL"),
    ("--kernel-trace=off --marker-trace", {"ROCPROF_KERNEL_TRACE": 1}, "KERNEL MARKER"),
    ("--kokkos-trace", {}, "MARKER"),
])
def test_options_and_variables_decide_what_is_traced(options, inherited, expected):
    traced = {match[1] for name, value in variables(options, env=inherited).items()
              if value == "1" and (match := re.fullmatch(r"ROCPROF_(\w+?)(?:_API)?_TRACE", name))}
    assert traced == set(expected.split())


@pytest.mark.parametrize("options, expected", [
    ("-M -T --kernel-rename -A TYPE_RELATIVE --group-by-queue --output-config",
     dict(DEMANGLE_KERNELS="0", TRUNCATE_KERNELS="1", KERNEL_RENAME="1",
          AGENT_INDEX="type-relative", GROUP_BY_QUEUE="1", OUTPUT_CONFIG_FILE="1")),
    ("-S -D -u msec --summary-groups A|B C --summary-output-file s --minimum-output-data 3",
     dict(STATS_SUMMARY="1", STATS_SUMMARY_PER_DOMAIN="1", STATS_SUMMARY_UNITS="msec",
          STATS_SUMMARY_GROUPS="A|B##@@##C", STATS_SUMMARY_OUTPUT="s",
          MINIMUM_OUTPUT_BYTES="3072")),
    ("-P 0.1:.25:3 2:1e1:0 --selected-regions",
     dict(COLLECTION_PERIOD="100000000:250000000:3;2000000000:10000000000:0",
          SELECTED_REGIONS="1")),
    ("-P 1.5:2:1 --collection-period-unit hour",
     dict(COLLECTION_PERIOD=f"{5400 * 10**9}:{7200 * 10**9}:1")),
    ("--perfetto-backend system --perfetto-buffer-size 5 --perfetto-shmem-size-hint 6 "
     "--perfetto-buffer-fill-policy ring_buffer --disable-signal-handlers --readlink --realpath "
     "--sdk-soversion 1 --sdk-version 1.0.0 --pc-sampling-beta-enabled --pmc --preload",
     dict(PERFETTO_BACKEND="system", PERFETTO_BUFFER_SIZE_KB="5", PERFETTO_SHMEM_SIZE_HINT_KB="6",
          PERFETTO_BUFFER_FILL_POLICY="ring_buffer", SIGNAL_HANDLERS="0", COUNTERS=None)),
    ("--advanced-thread-trace --att-target-cu 0x2 --att-simd-select 0xF "
     "--att-buffer-size 0x1000000 "
     "--att-shader-engine-mask 3 --att-gpu-index 0,1 --att-perfcounters sq_waves:0xa "
     "--att-perfcounter-ctrl 4 --att-serialize-all",
     dict(ADVANCED_THREAD_TRACE="1", ATT_PARAM_TARGET_CU="2", ATT_PARAM_SIMD_SELECT="15",
          ATT_PARAM_BUFFER_SIZE=str(2**24), ATT_PARAM_SHADER_ENGINE_MASK="3",
          ATT_PARAM_GPU_INDEX="0,1", ATT_PARAM_PERFCOUNTERS="SQ_WAVES:0XA",
          ATT_PARAM_PERFCOUNTER_CTRL="4", ATT_PARAM_SERIALIZE_ALL="1", KERNEL_TRACE="0")),
    ("--att --att-activity 8", dict(
        ATT_PARAM_PERFCOUNTER_CTRL="8",
        ATT_PARAM_PERFCOUNTERS="SQ_BUSY_CU_CYCLES SQ_VALU_MFMA_BUSY_CYCLES " + " ".join(
            f"SQ_ACTIVE_INST_{unit}" for unit in "VALU LDS VMEM FLAT SCA MISC".split()))),
    ("--benchmark-mode SDK-Buffer-Overhead --log-level error",
     dict(BENCHMARK_MODE="sdk-buffer-overhead", LOG_LEVEL="error")),
])
def test_options_reach_the_program_as_the_variables_that_users_also_set(options, expected):
    found = variables(options)
    assert {name: found.get(f"ROCPROF_{name}") for name in expected} == expected


@not_sanitized("a program that has libm ahead of the runtime crashes")
def test_libraries_are_added_after_the_users_own_and_only_the_first_dashes_split():
    printed = run(ROCPROFV3, "--kernel-trace", "--preload", "libdl.so.2", "librt.so.1", "--", "sh",
                  "-c", 'echo "$LD_PRELOAD" "$ROCP_TOOL_LIBRARIES" "$@"', "sh", "--", "-h",
                  env={"LD_PRELOAD": "libm.so.6", "ROCP_TOOL_LIBRARIES": "mine.so",
                       "ROCPROF_PRELOAD": "replaced.so"}).stdout
    assert printed.split() == [
        f"libdl.so.2:librt.so.1:libm.so.6:{TOOL}:{BUILD}/lib/librocprofiler-sdk.so.1:"
        f"{BUILD}/lib/librocprofiler-sdk-hip-shim.so:"
        f"{BUILD}/lib/rocprofiler-sdk/librocprofiler-sdk-redirect.so",
        f"mine.so:{TOOL}", "--", "-h"]


@pytest.mark.parametrize("options, expected", [
    ("--marker-trace", True), ("--kernel-trace --selected-regions", True),
    ("--kernel-trace --kernel-rename", True), ("--marker-trace --suppress-marker-preload", False)])
def test_the_marker_library_is_preloaded_for_all_that_markers_govern(options, expected):
    assert ("roctx" in variables(options)["LD_PRELOAD"]) == expected


def test_kokkos_is_given_our_tool_first():
    found = variables("--kokkos-trace", env={"KOKKOS_TOOLS_LIBS": "mine.so"})
    assert found["KOKKOS_TOOLS_LIBS"] == f"{TOOL.parent}/librocprofiler-sdk-tool-kokkosp.so;mine.so"
    assert found["ROCPROF_KERNEL_RENAME"] == "1"


def test_a_root_with_amds_tool_library_lends_only_its_runtimes(tmp_path):
    (tmp_path / "lib/rocprofiler-sdk").mkdir(parents=True)
    (tmp_path / "lib/rocprofiler-sdk" / TOOL.name).touch()
    found = variables(f"--rocm-root {tmp_path}")
    assert found["ROCP_TOOL_LIBRARIES"] == str(TOOL)
    assert f"{tmp_path}/lib" in found["LD_LIBRARY_PATH"].split(":")


@pytest.mark.parametrize("options, inherited, stems", [
    ("", {}, "results.pftrace"),
    ("--marker-trace", {}, "results.db"),
    ("--marker-trace -f CSV", {"ROCPROF_OUTPUT_FORMAT": ";pftrace"},
     "agent_info.csv marker_api_trace.csv results.pftrace"),
])
def test_formats_add_up_and_have_a_default(tmp_path, options, inherited, stems):
    run(ROCPROFV3, *options.split(), "-ot", "--", SCRIPT, "mark", "a",
        env={**inherited, "ROCPROF_OUTPUT_PATH": tmp_path})
    assert files_in(tmp_path) == [f"t_{stem}" for stem in stems.split()]


def test_results_can_follow_the_programs_output_on_stdout(tmp_path):
    result = run(ROCPROFV3, "--marker-trace", "-fcsv", "-d", "stdout", "--", SCRIPT,
                 *"pid mark needle".split(), cwd=tmp_path)
    assert re.match(r"\d+\n", result.stdout) and '"needle"' in result.stdout
    assert list(tmp_path.iterdir()) == []
    result = run(ROCPROFV3, "-S", "--summary-output-file", "STDOUT", "--", SCRIPT, "mark", "needle",
                 cwd=tmp_path)
    assert "ROCPROFV3 SUMMARY" in result.stdout and "needle" not in result.stderr


def test_convert_passes_its_cuts_on(tmp_path):
    run(ROCPROFV3, "--marker-trace", "--keep-journal", "-fcsv", "--", SCRIPT,
        *"mark a push step mark b pop mark c".split(), cwd=tmp_path)
    run(ROCPROFV3, "convert", ".", "-fcsv", "-ot", "--range", "step", "--kinds", "marker",
        "--from", "0s", "--to", "1000s", cwd=tmp_path)
    rows = read_csv(tmp_path / "t_marker_api_trace.csv")
    assert [row["Function"] for row in rows] == ["step", "b"]


def test_echo_prints_the_command_as_python_would_and_does_not_run_it(tmp_path):
    words = ["touch", "it's", 'a "b" \'c\'', "\\\n\x01é", ""]
    printed = run(ROCPROFV3, "--echo", "--", *words, cwd=tmp_path).stdout
    assert printed == f"command: {words}\n" and list(tmp_path.iterdir()) == []
    assert ast.literal_eval(run(ROCPROFV3, "--echo").stdout.removeprefix("command: ")) == []


@pytest.mark.parametrize("level, shows_options, shows_variables", [
    ("error", False, False), ("config", True, False), ("env", False, True), ("info", True, True)])
def test_the_log_level_shows_the_settings(level, shows_options, shows_variables):
    messages = run(ROCPROFV3, "--kernel-trace", "--log-level", level, "--", "true").stderr
    assert bool(re.search(r"- kernel_trace += True", messages)) == shows_options
    assert ("- ROCPROF_KERNEL_TRACE=1" in messages) == shows_variables
    assert ("- ROCTX_LOG_LEVEL=info" in messages) == (level == "info")
    assert "- PATH=" not in messages and "HIP_COMPILER_API" not in messages


def test_messages_are_also_kept_in_the_log_directory(tmp_path):
    result = run(ROCPROFV3, "--marker-trace", "--", SCRIPT, "pid", "mark", "a", cwd=tmp_path,
                 env={"ROCPROFILER_LOG_LEVEL": "loud", "ROCPROFILER_LOG_DIR": tmp_path / "logs"})
    line = (tmp_path / f"logs/rocprofiler-sdk.{int(result.stdout)}.log").read_text()
    assert '"loud"' in line and line in result.stderr


def options_in_help(*words):
    text = run(ROCPROFV3, *words, "--help-all").stdout
    return set(re.findall(r"^  (?:-\w, |    )(--[\w-]+)", text, re.M))


def test_help_is_short_names_every_option_and_goes_to_stdout_like_the_version():
    short = run(ROCPROFV3, "-h").stdout
    assert len(short.splitlines()) < 90 and max(map(len, short.splitlines())) <= 100
    assert len(options_in_help()) > 80 and options_in_help() <= set(short.split())
    assert "--from" in options_in_help("convert") - options_in_help()
    lines = [line.strip().split(": ") for line in run(ROCPROFV3, "--version").stdout.splitlines()]
    assert lines[0] == ["version", "1.0.0"] and lines[-1][0] == "rocm_version" and len(lines) == 9


def test_the_man_page_formats_cleanly_and_it_and_the_manual_have_every_option():
    result = run("groff", "-man", "-ww", "-Tascii", "-P-cbou", MAN_PAGE)
    assert result.stderr == ""
    subcommands = re.findall(r"^ {7}rocprofv3 (\w+)", run(ROCPROFV3, "-h").stdout, re.M)
    options = options_in_help().union(*map(options_in_help, subcommands))
    assert options == set(re.findall(r"^ {7}(?:-\w, )?(--[\w-]+)", result.stdout.partition(
        "\n   General\n")[2].partition("\nJOB FILES")[0], re.M))
    manual = "".join(page.read_text() for page in SOURCE.glob("docs/*.md"))
    assert options - set(re.findall(r"--[\w-]+", manual)) == set()


def completions(line, cwd=None):
    script = ('source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _rocprofv3; '
              'printf "%s\\n" "${COMPREPLY[@]}"')
    return set(run("bash", "-c", script, COMPLETION, "rocprofv3", *line.split(" "),
                   cwd=cwd).stdout.split())


def test_bash_completes_subcommands_options_values_and_programs(tmp_path):
    (tmp_path / "jobs.json").touch()
    (tmp_path / "journals").mkdir()
    assert completions("con") == {"convert"}
    assert completions("-") >= options_in_help()
    assert completions("convert . -") == options_in_help("convert")
    assert completions("-r --summary-u") == {"--summary-units"}
    assert completions("-f csv r") == {"rocpd"}
    assert completions("--agent-index = a") == {"absolute"} and completions("-u sec m") == set()
    assert completions("-i jo", tmp_path) == {"jobs.json", "journals"}
    assert completions("-d jo", tmp_path) == {"journals"}
    assert "printf" in completions("-r -- printf") and completions("-- ls --ker") == set()
