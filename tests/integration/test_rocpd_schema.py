"""librocprofiler-sdk-rocpd: what it loads, from where, and that SQLite makes the format of it."""

import ctypes
import shutil
import sqlite3

import pytest

from harness import BUILD
from rocpd_columns import TABLES, VIEWS

LIBRARY = BUILD / "lib/librocprofiler-sdk-rocpd.so"
SQLITE3, PERSIST_STRINGS, FOREIGN_KEYS = 1, 1, 2
FILES = ["rocpd_tables", "rocpd_indexes", "rocpd_views", "data_views", "summary_views",
         "marker_views"]


class Variables(ctypes.Structure):
    _fields_ = [("size", ctypes.c_uint64), ("uuid", ctypes.c_char_p), ("guid", ctypes.c_char_p)]


Callback = ctypes.CFUNCTYPE(None, *[ctypes.c_int] * 3, *[ctypes.c_void_p] * 4)


def status_name(status):
    function = ctypes.CDLL(LIBRARY).rocpd_get_status_name
    function.restype = ctypes.c_char_p
    return function(status)


def load(kind, *, engine=SQLITE3, options=0, variables=None, hints=(), library=LIBRARY,
         read=lambda address: ctypes.string_at(address).decode()):
    """The path and the SQL; or the name of the error."""
    calls = []

    def receive(*arguments):
        calls.append((*arguments[:3], arguments[6], read(arguments[4]), read(arguments[5])))

    paths = (ctypes.c_char_p * len(hints))(*(str(hint).encode() for hint in hints))
    status = ctypes.CDLL(library).rocpd_sql_load_schema(
        engine, kind, options, variables and ctypes.byref(variables), Callback(receive), paths,
        ctypes.c_uint64(len(hints)), ctypes.c_void_p(77))
    if status:
        assert not calls
        return status_name(status).decode().removeprefix("ROCPD_STATUS_ERROR_")
    [call] = calls
    assert call[:4] == (engine, kind, options, 77)
    return call[4:]


def test_the_parts_make_every_table_and_view_with_its_columns():
    database = sqlite3.connect(":memory:")
    for kind, name in enumerate(FILES, 1):
        path, sql = load(kind, options=FOREIGN_KEYS, variables=Variables(24, b"a-1", b"a-1"))
        assert path == f"{BUILD}/share/rocprofiler-sdk-rocpd/{name}.sql"
        database.executescript(sql)
    expected = {**TABLES, **VIEWS, **{f"{name}_a_1": TABLES[name] for name in TABLES}}
    names = database.execute("select name from sqlite_master where name not like 'sqlite%'")
    assert {name: [column[0] for column in database.execute(f"select * from {name}").description]
            for [name] in names.fetchall()} == {name: expected[name].split() for name in expected}

    database.execute("insert into rocpd_event_a_1 default values")
    assert database.execute("select id, guid, extdata from rocpd_event").fetchall() == [
        (1, "a-1", "{}")]
    with pytest.raises(sqlite3.IntegrityError, match="FOREIGN KEY"):
        database.execute("insert into rocpd_event_a_1 (category_id) values (5)")


@pytest.mark.parametrize("variables, expected", [
    (None, "t{{uuid}} {{guid}} {{other}}"),
    (Variables(24, b"a-b", b"a-b"), "t_a_b a-b {{other}}"),
    (Variables(24, b"_a", None), "t_a {{guid}} {{other}}"),
    (Variables(24, b"", b""), "t  {{other}}")])
def test_placeholders_are_replaced(tmp_path, variables, expected):
    (tmp_path / "data_views.sql").write_text("t{{uuid}} {{guid}} {{other}}")
    assert load(4, variables=variables, hints=[tmp_path])[1] == expected


def test_hints_come_before_the_variable_and_that_before_the_installation(tmp_path, monkeypatch):
    for folder, names in ("hint", FILES[:1]), ("variable", FILES[:2]):
        (tmp_path / folder).mkdir()
        for name in names:
            (tmp_path / folder / f"{name}.sql").write_text(folder)
    monkeypatch.setenv("ROCPD_SCHEMA_PATH", f":{tmp_path}/absent:{tmp_path}/variable")
    texts = [load(kind, hints=[tmp_path, tmp_path / "hint"])[1] for kind in (1, 2, 3)]
    assert texts[:2] == ["hint", "variable"] and "CREATE VIEW" in texts[2]


def test_strings_that_persist_outlive_later_calls():
    addresses = load(1, options=PERSIST_STRINGS, read=int)
    load(4)
    assert tuple(ctypes.string_at(address).decode() for address in addresses) == load(1)


def test_bad_arguments_and_a_missing_file_have_their_statuses(tmp_path):
    assert [load(1, engine=engine) for engine in (0, 2, -1)] == ["SQL_INVALID_ENGINE"] * 3
    assert [load(kind) for kind in (0, 7, -1)] == ["SQL_INVALID_SCHEMA_KIND"] * 3
    assert load(1, variables=Variables(0, b"a", b"a")) == "INVALID_ARGUMENT"
    (tmp_path / "lib").mkdir()
    assert load(1, library=shutil.copy(LIBRARY, tmp_path / "lib")) == "SQL_SCHEMA_NOT_FOUND"
    assert status_name(8) is None


def test_the_version_is_the_sdks():
    library = ctypes.CDLL(LIBRARY)
    triplet, major = (ctypes.c_uint32 * 3)(9, 9, 9), ctypes.c_uint32()
    assert library.rocpd_get_version_triplet(triplet) == 0 and list(triplet) == [1, 0, 0]
    assert library.rocpd_get_version(ctypes.byref(major), None, None) == 0 and major.value == 1
    assert status_name(library.rocpd_get_version_triplet(None)).endswith(b"INVALID_ARGUMENT")
