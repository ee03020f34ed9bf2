"""The report of large runs: its page's size and time to open, and what the findings cost.

usage: report.py ROCPROFV3 MAKE_JOURNAL [RECORDS]

The runs have 20 million records unless RECORDS says otherwise, and each needs 3 GB in the temporary
directory. A page must have under 5 MB, and take at most five times as long to open as that of a
thousand records. The findings may add a quarter to the processor time of an export to Perfetto.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "integration"))
from browser import Browser  # noqa: E402

PAGE_MAX, OPENING_GOAL, OPENING_RATIO_MAX, FINDINGS_RATIO_MAX = 5e6, 2, 5, 1.25
NAMES, RANKS, FEW_RECORDS = 100_000, 256, 1000
PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def childrens_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def convert(rocprofv3, journals, out, *options):
    """Returns its processor time."""
    before = childrens_time()
    subprocess.run([rocprofv3, "convert", journals, "-d", out, "-o", "t", "--merge", "only",
                    *options], check=True, stderr=subprocess.DEVNULL)
    return childrens_time() - before


def make_page(rocprofv3, make_journal, out, records, names=(), ranks=1):
    with tempfile.TemporaryDirectory() as journals:
        for rank in range(ranks):
            subprocess.run([make_journal, journals, str(records // ranks), *map(str, names)],
                           check=True, env={**os.environ, "OMPI_COMM_WORLD_RANK": str(rank)})
        seconds = convert(rocprofv3, journals, out, "-f", "html")
    return next(out.glob("*.html")), seconds


def time_to_open(browser, page):
    start = time.monotonic()
    browser.open(page)
    browser.evaluate(PAINTED)
    elapsed = time.monotonic() - start
    assert browser.evaluate("!!document.querySelector('#account')") and not browser.complaints()
    return elapsed


def cost_of_findings(rocprofv3, make_journal, records):
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([make_journal, folder, str(records)], check=True)
        times = [[convert(rocprofv3, folder, f"{folder}/out", "-f", "pftrace",
                          f"--findings={wanted}")
                  for wanted in (0, 1)] for _ in range(5)]
    without, with_them = map(min, zip(*times))
    print(f"findings: {(with_them - without) / records * 1e9:.0f} ns a record, which makes an "
          f"export to Perfetto take {with_them / without:.2f} times the processor time")
    return with_them / without


def main(rocprofv3, make_journal, length="20000000"):
    records = int(length)
    passed = cost_of_findings(rocprofv3, make_journal, records // 10) <= FINDINGS_RATIO_MAX
    cases = {f"{FEW_RECORDS:,} records": {"records": FEW_RECORDS},
             f"{records:,} records": {"records": records},
             f"the same with {NAMES:,} names": {"records": records, "names": [NAMES]},
             f"the same in {RANKS} ranks": {"records": records, "ranks": RANKS}}
    with tempfile.TemporaryDirectory() as folder:
        pages = {case: make_page(rocprofv3, make_journal, Path(folder, str(i)), **options)
                 for i, (case, options) in enumerate(cases.items())}
        browser = Browser()
        try:
            openings = [min(time_to_open(browser, page) for _ in range(3))
                        for page, _ in pages.values()]
        finally:
            browser.close()
        for (case, (page, seconds)), opening in zip(pages.items(), openings):
            size = page.stat().st_size
            print(f"page of {case}: {size / 1e6:.2f} MB, made in {seconds:.1f} s; "
                  f"opens in {opening:.2f} s"
                  f"{'' if opening <= OPENING_GOAL else f' (over {OPENING_GOAL})'}")
            passed &= size < PAGE_MAX and opening <= OPENING_RATIO_MAX * openings[0]
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
