"""A stored journal of every kind must be read whole by every later release.

Expected values come from tests/programs/rocprofv3/every_kind.hip, which made it.
"""

import json
import re
import tarfile
from collections import Counter

import pytest

from harness import ROCPROFV3, SOURCE, run
from journal_reader import FINISHED, JournalFile
from readers import read_csv
from store_journals import RUNS, record

ARCHIVE = SOURCE / "tests/data/journals-1.0.0.tar.xz"
FORMATS = ["csv", "json", "pftrace", "rocpd", "otf2", "ctf"]
WAVES, ADDS_IN_A_WAVE, BYTES, MANAGED_BYTES = 3, 2000 * 50, 4 << 20, 2 << 20
SPINS, SPILLS = "spins(int)", "spills(int*, int)"


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """The path of each run's journal."""
    root = tmp_path_factory.mktemp("stored")
    with tarfile.open(ARCHIVE) as archive:
        for member in archive:
            (root / member.name).parent.mkdir()
            (root / member.name).write_bytes(archive.extractfile(member).read())
    return {path.parent.name: path for path in root.glob("*/*.journal")}


def export(path, out):
    """Writes every format, and returns the account and the process's JSON."""
    messages = run(ROCPROFV3, "convert", path.parent, "--kernel-rename", "-f", *FORMATS, "-d", out,
                   "-o", "t").stderr
    assert not re.search("damaged|left out|repaired: .* records|cannot", messages), messages
    [process] = json.loads((out / "t_results.json").read_text())["rocprofiler-sdk-tool"]
    return messages, process


def table(out, stem, *columns):
    return [tuple(row[column] for column in columns) for row in read_csv(out / f"t_{stem}.csv")]


def calls_in(process, array):
    """Each call's name, and its arguments if it has any."""
    names = process["strings"]["buffer_records"]
    return [(names[call["kind"]]["operations"][call["operation"]],
             {argument["name"]: argument["value"] for argument in call.get("args", [])})
            for call in sorted(process["buffer_records"][array],
                               key=lambda call: call["start_timestamp"])]


@pytest.mark.parametrize("source", ["stored", "made now"])
def test_every_traced_kind_is_read_back(stored, tmp_path, source):
    path = stored["traces"] if source == "stored" else record(RUNS["traces"], tmp_path / "run")
    messages, process = export(path, tmp_path)
    records = process["buffer_records"]
    finished = Counter(entry.kind for entry in JournalFile(path).entries()
                       if entry.state == FINISHED)
    del finished["MARKER_NAME_API"]  # it names a thread, and has no row
    assert sum(map(len, records.values())) == sum(finished.values())
    assert re.findall(r"unfinished: (.*) \(thread", messages) == ["range left open"]

    calls = [call for call in calls_in(process, "hip_api") if not call[0].startswith("__")]
    assert [name for name, _ in calls] == [
        "hipStreamCreate", "hipMalloc", "hipHostMalloc", "hipMemcpyAsync", "hipLaunchKernel",
        "hipStreamSynchronize", "hipLaunchKernel", "hipStreamSynchronize", "hipMallocManaged",
        "hipMemPrefetchAsync", "hipStreamSynchronize", "hipFree"]
    arguments = dict(calls)
    assert arguments["hipMalloc"]["size"] == arguments["hipMemcpyAsync"]["sizeBytes"] == str(BYTES)
    assert "HostToDevice" in arguments["hipMemcpyAsync"]["kind"]
    assert "hsa_queue_create" in dict(calls_in(process, "hsa_api"))
    assert [name for array in ("rccl_api", "rocdecode_api", "rocjpeg_api")
            for name, _ in calls_in(process, array)] == [
        "ncclAllGather", "rocDecCreateVideoParser", "rocJpegStreamCreate"]
    assert sorted(table(tmp_path, "marker_api_trace", "Function")) == [
        ('a "new", name',), ("last",), ("outer",), ("roctxProfilerPause",),
        ("roctxProfilerResume",)]
    assert table(tmp_path, "kernel_trace", "Kernel_Name", "Grid_Size_X", "Stream_Id") == [
        ('a "new", name', WAVES * 64, 1), (SPILLS, 64, 1)]
    assert {each["formatted_host_function_name"] for each in process["host_functions"]} >= {
        SPINS, SPILLS}

    cpu, gpu = process["agents"]
    assert gpu["name"] == "gfx90a" and len(gpu["caches"]) == gpu["caches_count"] > 0
    assert [(copy["bytes"], copy["src_agent_id"], copy["dst_agent_id"])
            for copy in records["memory_copy"]] == [(BYTES, cpu["id"], gpu["id"])]
    device = int(arguments["hipFree"]["ptr"], 16)
    assert [(each["allocation_size"], each["agent_id"]) for each in records["memory_allocation"]
            if int(each["address"], 16) == device] == [(BYTES, gpu["id"]), (0, {"handle": 0})]
    if source == "stored":  # the oldest runtime reports no scratch
        assert [each["agent_id"] for each in records["scratch_memory"]] == [gpu["id"]]
    managed = int(arguments["hipMemPrefetchAsync"]["dev_ptr"], 16)
    moves = [each["page_migrate_end"] for each in records["page_migration"]
             if "page_migrate_end" in each]
    assert sum(move["end_addr"] - move["start_addr"] for move in moves
               if managed <= move["start_addr"] < managed + MANAGED_BYTES
               and move["to_agent"] == gpu["id"]) == MANAGED_BYTES


def test_stored_counters_are_read_back(stored, tmp_path):
    _, process = export(stored["counters"], tmp_path)
    assert sorted(table(tmp_path, "counter_collection", "Kernel_Name", "Counter_Name",
                        "Counter_Value")) == [
        (SPILLS, "SQ_INSTS_VALU_ADD_F32", 0), (SPILLS, "SQ_WAVES", 1),
        (SPINS, "SQ_INSTS_VALU_ADD_F32", WAVES * ADDS_IN_A_WAVE), (SPINS, "SQ_WAVES", WAVES)]
    values = process["callback_records"]["counter_collection"][0]["records"]
    assert sum(len(counter["instances"]) for counter in process["counters"]) == len(values)


def test_stored_samples_are_read_back_and_decoded(stored, tmp_path):
    export(stored["samples"], tmp_path)
    samples = table(tmp_path, "pc_sampling_host_trap", "Dispatch_Id", "Instruction")
    assert len(samples) == sum(entry.kind == "HOST_TRAP_V0_SAMPLE"
                               for entry in JournalFile(stored["samples"]).entries())
    in_spins = [text for dispatch, text in samples if dispatch == 1]
    assert sum(text.startswith("v_add_f32") for text in in_spins) > 0.8 * len(in_spins)


def test_a_stored_thread_trace_is_read_back_and_decoded(stored, tmp_path):
    run(ROCPROFV3, "convert", stored["threads"].parent, "-d", tmp_path)
    [path] = tmp_path.glob("stats_ui_output_agent_*_dispatch_2.csv")
    heading, *instructions = read_csv(path)
    # It has one wave, and no branch.
    assert heading["Source"] == SPILLS and {row["Hitcount"] for row in instructions} == {1}
    assert instructions[-1]["Instruction"] == "s_endpgm"


def test_the_manual_describes_every_stored_note_and_none_has_a_path(stored):
    notes = re.search(r"### Notes\n(.*?)\n#", (SOURCE / "docs/journal.md").read_text(), re.S)[1]
    documented = {name for cell in re.findall(r"^\| (`.*?) \|", notes, re.M)
                  for name in re.findall(r"\w+", cell)}
    assert {note.type for path in stored.values()
            for note in JournalFile(path).all_notes} <= documented
    for path in stored.values():
        assert not re.search(rb"/(tmp|home|root|usr|opt|work)/", path.read_bytes())
