"""The manual's links, and the reference."""

import re

import pytest

from harness import BUILD, SOURCE, run

PAGES = [SOURCE / "README.md", *sorted(SOURCE.glob("docs/*.md"))]


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links_in(page):
    text = re.sub(r"```.*?```", "", page.read_text(), flags=re.S)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in links_in(page):
        assert target.exists() and (not anchor or anchor in anchors_in(target)), (target, anchor)


def test_every_page_is_linked_from_another():
    assert set(PAGES[1:]) <= {to for page in PAGES for to, _ in links_in(page) if to != page}


def test_the_reference_describes_every_exported_function():
    run("cmake", "--build", BUILD, "--target", "reference")
    pages = "".join(page.read_text() for page in
                    (BUILD / "share/doc/rocprofiler-sdk/reference").glob("*_8h.html"))
    described = re.findall(r'</a></span>(\w+)\(\)</h2>.*?class="memdoc">\s*(..)', pages, re.S)
    listing = run("nm", "-D", "--defined-only", BUILD / "lib/librocprofiler-sdk.so").stdout
    exported = set(re.findall(r" T (rocprofiler_\w+)", listing)) - {"rocprofiler_set_api_table"}
    assert exported and exported <= {name for name, text in described if text != "</"}
