"""The ways in which the SDK is delivered: as a sub-project, from source, and in packages."""

import json
import os
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from consumers import build_consumer
from harness import BUILD, ROCM, SOURCE, run


def test_a_project_that_fetches_the_sdk_gets_its_targets_and_nothing_else(tmp_path):
    origin, built = tmp_path / "origin", tmp_path / "build"
    shutil.copytree(SOURCE, origin, ignore=lambda folder, names: [
        name for name in names if Path(folder) == SOURCE and name.startswith((".", "build"))])
    git = ["git", "-C", origin, "-c", "user.name=test", "-c", "user.email=", "-c",
           "commit.gpgsign=false"]
    run(*git, "init", "-b", "main")
    run(*git, "add", ".")
    run(*git, "commit", "-m", "The sources")

    root = build_consumer(built, f"-DSDK_URL={origin.as_uri()}", "-DCMAKE_BUILD_TYPE=None",
                          "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", program="light_consumer")
    assert built in root.parents and not (root / "lib/librocprofiler-sdk.so").exists()
    steps = run("ninja", "-C", built, "-t", "commands", "consumer").stdout
    assert f"--build {root} " in steps and "--target rocprofiler-sdk\n" in steps
    for compilation in json.loads((built / "compile_commands.json").read_text()):
        assert not re.search(r" -(D_GNU|Wall|fPIC|fvisibility|std=gnu|O\d)", compilation["command"])
    assert "CMAKE_PROJECT_VERSION" not in (built / "CMakeCache.txt").read_text()
    assert "Total Tests: 0" in run("ctest", "--test-dir", built, "-N").stdout
    run("cmake", "--install", built, "--prefix", tmp_path / "prefix")
    assert all("consumer" in Path(line).name
               for line in (built / "install_manifest.txt").read_text().splitlines())


def configure(folder, *settings, **options):
    """Returns what was said to be left out, and the names of the targets."""
    said = run("cmake", "-S", SOURCE, "-B", folder, "-GNinja", *settings, **options).stderr
    targets = run("ninja", "-C", folder, "-t", "targets", "all", status=None).stdout
    return said, set(re.findall(r"^([\w-]+): phony", targets, re.MULTILINE))


def test_a_source_build_leaves_out_what_lacks_a_library_and_says_so(tmp_path):
    cache = (BUILD / "CMakeCache.txt").read_text()
    libdrm = re.search(r"^libdrm_INCLUDE_DIR:PATH=(.*)", cache, re.MULTILINE)[1]
    said, targets = configure(tmp_path, f"-DROCM_PATH={ROCM}", f"-DCMAKE_IGNORE_PATH={libdrm}",
                              "-DROCPROFILER_WITHOUT=jansson")
    assert "Leaving out the software GPU: it needs libdrm (libdrm-dev)\n" in said
    assert "Leaving out the JSON library: it needs jansson, which ROCPROFILER_WITHOUT" in said
    assert "Leaving out the tests: they need every part\n" in said
    assert {"rocprofiler-sdk", "rocprofiler-sdk-roctx"} <= targets
    assert not {"softgpu", "rocprofiler-sdk-json", "test-programs"} & targets
    assert "softgpu-run" not in (
        tmp_path / "lib/cmake/rocprofiler-sdk/rocprofiler-sdk-extras.cmake").read_text()

    said, _ = configure(tmp_path, "-DROCPROFILER_REQUIRE_ALL=ON", status=1)
    assert "Cannot build the software GPU: it needs libdrm" in said


def test_without_rocm_the_marker_library_still_builds_and_installs(tmp_path):
    said, _ = configure(tmp_path / "build", f"-DROCM_PATH={tmp_path}", "-DCMAKE_BUILD_TYPE=None",
                        "-DROCPROFILER_WITHOUT=libiberty;hip")
    assert re.search("Leaving out the SDK: it needs HSA's headers in ROCM_PATH.* and hip", said)
    assert "Leaving out rocprofv3: it needs rocprofiler-sdk and libiberty" in said
    run("cmake", "--build", tmp_path / "build")
    run("cmake", "--install", tmp_path / "build", "--prefix", tmp_path / "prefix")
    assert [path.name for path in (tmp_path / "prefix/lib").glob("*.so")] == [
        "librocprofiler-sdk-roctx.so"]


def test_the_deb_has_the_whole_tree_and_names_what_it_needs(tmp_path):
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", "DEB", "-B", tmp_path,
        "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=gzip", timeout=600)
    [package] = tmp_path.glob("*.deb")
    assert package.name == "independent-rocprofiler-sdk_1.0.0_amd64.deb"
    depends = run("dpkg-deb", "--field", package, "Depends").stdout
    assert "libc6 (>= " in depends and "libjansson4" in depends and "hsa" not in depends

    run("dpkg-deb", "--extract", package, tmp_path / "root")
    assert os.listdir(tmp_path / "root") == ["usr"]
    usr = tmp_path / "root/usr"
    for path in ("include/rocprofiler-sdk/rocprofiler.h", "lib/librocprofiler-sdk.so",
                 "lib/cmake/rocprofiler-sdk/rocprofiler-sdk-config.cmake",
                 "lib/pkgconfig/rocprofiler-sdk.pc", "share/doc/rocprofiler-sdk/LICENSE",
                 "lib/rocprofiler-sdk/librocprofiler-sdk-tool.so"):
        assert (usr / path).is_file()
    assert "1.0.0" in run(usr / "bin/rocprofv3", "--version").stdout
    run(usr / "bin/softgpu-run", "test", "-c", "/dev/kfd")


@pytest.mark.skipif("OLD_GLIBC_PREFIX" not in os.environ,
                    reason="./dev test provides the headers, with conda-forge's ROCm")
def test_the_sources_use_nothing_that_glibc_2_28_lacks(tmp_path):
    sysroot = Path(os.environ["OLD_GLIBC_PREFIX"], "x86_64-conda-linux-gnu/sysroot")
    for entry in Path("/usr/include").iterdir():  # other libraries' headers, but not sys/ or bits/
        if not (sysroot / "usr/include" / entry.name).exists():
            (tmp_path / entry.name).symlink_to(entry)
    old = ["-fsyntax-only", "-nostdinc", "-Werror=implicit-function-declaration",
           "-isystem", run("cc", "-print-file-name=include").stdout.strip(),
           "-isystem", sysroot / "usr/include", "-idirafter", tmp_path]

    newer = run("cc", *old, "-D_GNU_SOURCE", "-xc", "-", status=1,
                input="#include <unistd.h>\nint main(void) { return gettid(); }")
    assert "gettid" in newer.stderr

    commands = {entry["file"]: shlex.split(entry["command"])
                for entry in json.loads((BUILD / "compile_commands.json").read_text())
                if SOURCE / "lib" in Path(entry["file"]).parents}
    assert len(commands) > 100
    for file, words in commands.items():
        run("cc", *old, *(word for word in words[1:words.index("-o")] if word[:2] != "-O"), file)


@pytest.fixture
def bundling(tmp_path):
    """A tree whose command needs libouter, which needs libinner; and a conda prefix with both."""
    tree, prefix = tmp_path / "tree", tmp_path / "prefix"
    for folder in (tree / "bin", prefix / "lib", prefix / "conda-meta", tmp_path / "info/licenses"):
        folder.mkdir(parents=True)
    (tmp_path / "info/licenses/COPYING").write_text("terms")
    (prefix / "conda-meta/both.json").write_text(json.dumps({
        "name": "both", "version": "1", "license": "MIT", "extracted_package_dir": str(tmp_path),
        "files": ["lib/libouter.so", "lib/libinner.so"]}))

    def link(output, source, *flags):
        run("cc", "-shared", "-fPIC", "-xc", "-", "-o", output, f"-L{prefix}/lib", *flags,
            input=source)

    link(prefix / "lib/libinner.so", "int inner(void) { return 42; }")
    link(prefix / "lib/libouter.so", "int inner(void); int outer(void) { return inner(); }",
         "-linner", "-Wl,-rpath,$ORIGIN")
    link(tree / "bin/user.so", "int outer(void); int use(void) { return outer(); }", "-louter",
         "-Wl,-rpath,$ORIGIN/../lib/rocprofiler-sdk")
    return tree, prefix, link


def bundle(tree, prefix, **options):
    return run(sys.executable, "-B", SOURCE / "cmake/bundle.py", tree, prefix, **options).stderr


def test_the_tarball_takes_in_the_libraries_that_it_needs_with_their_licences(bundling):
    tree, prefix, _ = bundling
    bundle(tree, prefix)
    shutil.rmtree(prefix)
    run(sys.executable, "-c", f"import ctypes; exit(ctypes.CDLL('{tree}/bin/user.so').use())",
        status=42)
    assert (tree / "share/doc/rocprofiler-sdk/licenses/both/COPYING").read_text() == "terms"


def test_the_tarball_is_refused_if_it_would_not_run_on_a_cluster(bundling):
    tree, prefix, link = bundling
    link(tree / "bin/odd.so", "int gettid(void); int use(void) { return gettid(); }")
    assert "needs GLIBC_2.30, which is newer than GLIBC_2.28" in bundle(tree, prefix, status=1)
    link(tree / "bin/odd.so", "int unused;", f"-Wl,-rpath,{prefix}")
    assert "does not move with it" in bundle(tree, prefix, status=1)
    (tree / "bin/odd.so").unlink()
    shutil.rmtree(tree / "lib")
    (prefix / "lib/libinner.so").unlink()
    assert "needs libinner.so, which is not in" in bundle(tree, prefix, status=1)
