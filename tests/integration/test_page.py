"""The page of -f html, as headless Chromium shows it."""

import os
import re
import shlex

import pytest

from browser import CHROMIUM, Browser
from harness import IS_ROCM_5, PROGRAMS, ROCPROFV3, SOURCE, run, sized
from journals import BEGUN, HIP, MARKER
from stories import MS, US, Story, findings_in

pytestmark = pytest.mark.skipif(
    IS_ROCM_5 and not os.environ.get("TEST_PAGE") or not CHROMIUM and not os.environ.get("CI"),
    reason="it needs Chromium, and is the same with every ROCm: TEST_PAGE=1 runs it with ROCm 5")

HOSTILE = [
    "</script><script>alert(1)</script>", "<img src=x onerror=alert(1)>", "<!--<script>", "]]>",
    "\"'`${alert(1)}\\u0041\\", "&lt;&amp;", "@DATA@ @SCRIPT@", "__proto__", "javascript:alert(1)",
    "a\u2028b\u2029c", "</style><link rel=stylesheet href=other.css>"]
DISGUISED = {b"bell\x07 escape\x1b[2J line\n\xc2\x85.": "bell? escape?[2J line??.",
             b"bad \xff\xc0 \xed\xa0\x80": "bad \ufffd\ufffd \ufffd\ufffd\ufffd",
             "gpj.\u202eexe\u2066\u200f".encode(): "gpj.?exe??",
             b"<" * 300_000: "<" * 1497 + "..."}


@pytest.fixture(scope="module")
def browser():
    started = Browser()
    yield started
    started.close()


class Page:
    def __init__(self, browser, directory):
        self.browser, self.directory = browser, directory

    def of(self, *stories, options=(), **window):
        for story in stories:
            story.write(self.directory / "journals")
        self.messages = run(ROCPROFV3, "convert", self.directory / "journals", "-d", self.directory,
                            "-o", "t", "--merge", "only", "-f", "html", *options).stderr
        return self.open(f"t_results{'_merged' * (len(stories) > 1)}.html", **window)

    def open(self, name, **window):
        self.path = self.directory / name
        self.browser.open(self.path, **window)
        assert self.browser.requests() == [self.path.as_uri()] and not self.browser.complaints()
        assert self.path.stat().st_size < 5e6
        assert not re.search(r"\b(NaN|undefined|null|Infinity|false)\b", self.text("body"))
        return self

    def each(self, selector, expression):
        return self.browser.evaluate(
            f"[...document.querySelectorAll({selector!r})].map(it => {expression})")

    def text(self, selector):
        return "\n".join(self.each(selector, "it.innerText"))

    def rows(self, section, part="tbody"):
        return self.each(f"#{section} {part} tr", "[...it.cells].map(cell => cell.textContent)")

    def names(self, section):
        return [row[0] for row in self.rows(section)]

    def figures(self):
        return dict(self.each(".figures div", "[...it.children].map(part => part.textContent)"))

    def fits_window(self):
        return self.browser.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture
def page(browser, tmp_path):
    return Page(browser, tmp_path)


def mixed():
    """Of 100 ms, kernels take the first 40 (10 of them twice over), and a copy the last 10."""
    story = Story()
    story.kernel(9, "_ZN2ns5scaleIiEEvPf.kd")
    story.range(story.now, story.now + 100 * MS, 1, 9, "step")
    story.dispatch(story.now + 5 * MS, story.now + 15 * MS, 0, kernel_id=9, queue=2)
    story.run(10 * MS)
    story.run(30 * MS)
    story.call("hipMalloc", 1500)
    story.copy(story.began + 90 * MS, story.began + 100 * MS, 0, 1 << 30)
    story.entry(HIP, story.began + 95 * MS, 0, 77, state=BEGUN)
    return story


def test_the_tables_have_the_totals_of_each_kind(page):
    page.of(mixed())
    assert page.rows("kernel") == [
        ["solve(float*)", "80.0%", "40.0 ms", "2", "20.0 ms", "10.0 ms", "30.0 ms", "14.1 ms"],
        ["void ns::scale<int>(float*)", "20.0%", "10.0 ms", "1", *["10.0 ms"] * 3, "–"]]
    assert page.rows("copy")[0][:4] == ["MEMORY_COPY_HOST_TO_DEVICE", "100.0%", "10.0 ms", "1"]
    assert page.rows("hip")[0][:3] == ["hipMalloc", "100.0%", "1.50 µs"]
    assert page.rows("marker")[0][:3] == ["step", "100.0%", "100 ms"]
    assert page.figures() == {"Recorded": "100 ms", "First to last GPU work": "100 ms",
                              "GPU busy in that": "50%", "Kernel launches": "3", "Records": "6"}
    assert page.each("nav a", "document.querySelector(it.hash + ' h2').textContent") == [
        "Findings", "GPU activity", "Kernels", "Copies", "HIP calls", "Markers", "Account"]


def test_the_timeline_is_filled_where_the_gpu_was_busy(page):
    page.of(mixed())
    filled = "[...Array(100).keys()].filter(x => it.isPointInFill(new DOMPoint(10 * x + 5, 50)))"
    assert page.each("path.kernels", filled) == [list(range(40))]
    assert page.each("path.copies", filled) == [list(range(90, 100))]
    assert page.each(".axis span", "[it.textContent, it.style.left]") == [
        [f"{time} ms", f"{time}%"] for time in range(0, 101, 20)]


@pytest.mark.parametrize("time, is_said", [(0, False), (50 * MS, True)])
def test_it_says_when_a_pause_may_pass_for_idle_time(page, time, is_said):
    story = mixed()
    story.note("switch", time=story.began + time, is_on=1)
    assert ("was paused" in page.of(story).text("#activity")) == is_said


def test_the_account_is_the_terminals(page):
    page.of(mixed())
    assert "unfinished: HIP call hipLaunchKernel (thread 100, correlation id 77)" in page.messages
    assert page.text("pre").strip() == page.messages.rpartition("rocprofv3: ")[2].strip()


def test_it_leads_with_the_terminals_findings(page):
    story = Story()
    for _ in range(21):
        story.run(MS, scratch=128)
        story.call("hipHostRegister", MS)
    page.of(story)
    assert page.each("section", "it.id")[0] == "findings"
    assert page.each(".stake strong", "it.textContent") == ["17.0 ms", "21.0 ms"]
    assert page.each(".finding h3 + p", "it.textContent") == [
        text.split(" At stake")[0] for text in findings_in(page.messages).values()]


def test_a_table_is_sorted_filtered_and_unfolded_from_the_keyboard(page, browser):
    story = Story()
    for number in range(1, 13):  # the more launches, the less time
        story.kernel(10 + number, f"k{number}")
        for _ in range(number):
            story.run(100 * MS // number**2, kernel_id=10 + number)
    page.of(story)

    def press(*keys):
        for key in keys:
            browser.press(key)
        return page.names("kernel")

    names = [f"k{number}" for number in range(1, 13)]
    assert page.names("kernel") == names[:10]
    page.each("#kernel th:first-child button", "it.focus()")
    assert press("Enter", "Enter") == names[::-1][:10]
    assert press("Tab", "Tab", " ") == names[:10]  # Total
    assert press("Tab", "Enter") == names[::-1][:10]  # Count
    assert page.each("#kernel [aria-sort]", "[it.textContent, it.ariaSort]") == [
        ["Count", "descending"]]
    assert press("Enter", *["Tab"] * 5, "Enter") == names
    press("Tab")
    browser.call("Input.insertText", text="K1")
    assert page.names("kernel") == ["k1", "k10", "k11", "k12"]


@pytest.mark.parametrize("width", [360, 1200])
def test_hostile_names_are_only_text(page, browser, width):
    story = Story(program=HOSTILE[1], host="<svg onload=alert(1)>\u202e")
    names = [name.encode() for name in HOSTILE] + list(DISGUISED)
    for number, name in enumerate(names):
        story.kernel(10 + number, name)
        story.entry(MARKER, story.now, story.now + (99 - number) * MS, 0, text=name)
        story.entry(MARKER, story.now, 0, 0, text=name, state=BEGUN)
        story.run((99 - number) * MS, kernel_id=10 + number, scratch=64)
    page.of(story, width=width)
    page.each(".controls button", "it.click()")
    assert page.names("kernel") == page.names("marker") == HOSTILE + list(DISGUISED.values())
    assert HOSTILE[0] in page.text(".finding") and HOSTILE[0] in page.text("pre")
    assert page.text("h1") == HOSTILE[1] and page.fits_window()
    assert page.each("script, img, link, style", "it.tagName") == [
        "LINK", "STYLE", "SCRIPT", "SCRIPT"]
    assert not re.search("[\0-\x08\x0b-\x1f\x7f-\x9f\u200f\u202e\u2066]",
                         page.path.read_text("utf-8"))
    assert browser.requests() == [page.path.as_uri()] and not browser.complaints()


def test_a_long_name_is_clipped_until_it_has_the_focus(page):
    story = Story()
    story.kernel(9, "void f<" + "std::vector<int>, " * 60 + "int>()")
    story.run(MS, kernel_id=9)
    is_clipped = "it.scrollHeight > it.clientHeight"
    assert page.of(story).each("#kernel .name", is_clipped) == [True]
    assert page.each("#kernel .name", f"(it.focus(), {is_clipped})") == [False]


def test_its_policy_stops_other_scripts_and_every_request(page, browser):
    page.of(mixed())
    assert browser.evaluate("""new Promise(done => {
        const refused = [], script = document.createElement('script');
        addEventListener('securitypolicyviolation', event => {
            if (refused.push(event.effectiveDirective) == 3)
                done(refused.sort());
        });
        script.textContent = 'window.hasRun = true';
        document.body.append(script);
        new Image().src = 'picture.png';
        fetch('data.json').catch(() => {});
    })""") == ["connect-src", "img-src", "script-src-elem"]
    assert browser.evaluate("window.hasRun") is None


def test_it_follows_the_systems_light_or_dark(page):
    def brightness(name):
        colour = page.each("body", f"getComputedStyle(it).{name}")[0]
        return sum(map(int, re.findall(r"\d+", colour))) / (3 * 255)

    page.of(mixed(), scheme="light")
    assert brightness("backgroundColor") > 0.8 and brightness("color") < 0.2
    page.open(page.path.name, scheme="dark")
    assert brightness("backgroundColor") < 0.2 and brightness("color") > 0.8


def test_a_run_of_only_markers_says_what_is_missing(page):
    story = Story(kinds=[MARKER])
    story.entry(MARKER, story.now, story.now, 1, text="")
    page.of(story)
    assert page.each("section", "it.id") == ["findings", "activity", "marker", "account"]
    assert "Not looked for without --kernel-trace" in page.text("#findings")
    assert "Kernels were not traced" in page.text("#activity")


@pytest.mark.parametrize("padding", [0, 1000])
def test_very_many_names_are_folded_into_others(page, padding):
    count, story = 1200 if padding else sized(3000, 100_000), Story()
    for number in range(1, count + 1):
        name = f"{number}" + "<" * padding
        story.kernel(10 + number, name)
        story.entry(MARKER, story.now, story.now + number, 0, text=name)
        story.run(number, kernel_id=10 + number)
    page.of(story).each(".controls button", "it.click()")
    for section in "kernel", "marker":
        rest = count - len(page.names(section))
        assert 50 < count - rest <= 1000 and page.names(section)[0].rstrip("<") == str(count)
        share = rest * (rest + 1) / (count * (count + 1))
        (name, percent, _, launches, *_), = page.rows(section, "tfoot")
        assert (name, percent, launches) == (f"({rest:,} others)", f"{share:.1%}", f"{rest:,}")
        assert f"folds {rest:,} names" in page.text(f"#{section}")


def test_ranks_are_side_by_side_on_one_clock(page):
    stories = [Story(100 + rank, rank=rank, host=f"node{rank}", booted=10**18 + rank * 50 * MS)
               for rank in range(3)]
    for story, work in zip(stories, (20, 100, 40)):
        story.run(work * MS)
        story.run(10 * MS, kernel_id=story.COLLECTIVE)
    page.of(*stories)
    assert page.rows("processes") == [
        ["rank 1", "node1", "110 ms", "110 ms", "2", "10.0 ms", "100 ms", "100.0%"],
        ["rank 2", "node2", "50.0 ms", "50.0 ms", "2", "10.0 ms", "40.0 ms", "40.0%"],
        ["rank 0", "node0", "30.0 ms", "30.0 ms", "2", "10.0 ms", "20.0 ms", "20.0%"]]
    edges = "[it.getBBox().x, it.getBBox().x + it.getBBox().width].map(x => Math.round(x * .16))"
    assert page.each("path.kernels", edges) == [[0, 30], [50, 160], [100, 150]]
    assert page.rows("kernel")[0][:4] == ["solve(float*)", "84.2%", "160 ms", "3"]
    assert page.figures()["Busy, mean of 3 strips"] == f"{(30 + 110 + 50) / 3 / 160:.0%}"
    assert "rank 1 ran for 100 ms" in page.text(".finding")


def test_of_very_many_ranks_some_are_not_drawn_and_it_says_so(page):
    stories = [Story(100 + rank, rank=rank) for rank in range(260)]
    for story in stories:
        story.run(500 * US)
    page.of(*stories)
    assert len(page.each(".lanes svg", "0")) == 256 and page.figures()["Processes"] == "260"
    assert "4 other strips are not drawn" in page.text("#activity")


def test_counters_are_the_mean_of_each_kernels_launches(page):
    story = Story()
    story.counters({1: "SQ_WAVES", 2: "<b>RATE"})
    story.counted(1, [(1, 1000), (1, 2000), (2, 0.25)])
    story.counted(2, [(1, 5000), (2, 0.5)])
    page.of(story)
    assert page.rows("counters", "thead") == [["Kernel", "Time", "<b>RATE", "SQ_WAVES"]]
    assert page.rows("counters") == [["solve(float*)", "100 ns", "0.3750", "4,000"]]


@pytest.mark.skipif(IS_ROCM_5, reason="its runtime cannot sample")
def test_a_sampled_run_shows_its_hot_source_lines(page):
    run(ROCPROFV3, "--softgpu", "--pc-sampling", "-f", "html", "csv", "-d", page.directory, "-o",
        "t", "--", PROGRAMS / "sampled", "loops")
    place, source, _, count = page.open("t_results.html").rows("samples")[0]
    lines = (SOURCE / "tests/programs/rocprofv3/sampled.hip").read_text().splitlines()
    assert source == lines[int(place.removeprefix("sampled.hip:")) - 1].strip()
    samples = (page.directory / "t_pc_sampling_host_trap.csv").read_text()
    assert count == f"{len(re.findall(rf'{place}[^0-9].*', samples)):,}"
    assert "run again with -f html pftrace" in page.text("#activity")


def test_it_points_to_its_own_perfetto_file_or_makes_one(page):
    command = shlex.split(page.of(mixed()).text("#activity code"))
    assert command[0] == "rocprofv3"
    run(ROCPROFV3, *command[1:], cwd=page.directory)
    assert (page.directory / "host/100_results.pftrace").exists()

    other = Story(101, began=2 * 10**9)
    other.run(MS)
    page.of(mixed(), other, options=["pftrace", "--merge", "also"])
    for stem in "t_results_merged", "t_results", "t-101_results":
        link = page.open(f"{stem}.html").each("#activity a", "it.href")[0]
        assert link == (page.directory / f"{stem}.pftrace").as_uri()
        assert (page.directory / f"{stem}.pftrace").exists()
