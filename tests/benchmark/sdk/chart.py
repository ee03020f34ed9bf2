"""The main figures as a bar chart in SVG."""

from collections.abc import Iterable

from results import Row

OURS, OTHER, FLOOR = "#1b7837", "#999999", "#5588bb"
REFERENCE = "ROCprofiler-SDK 1.0.0 (measured apart)"

# Each bar is a row's key, or clocks that this benchmark does not measure.
GROUPS: dict[str, list[tuple[str, str | float, str]]] = {
    "An API call with enter and exit callbacks": [
        (REFERENCE, 22, OTHER), ("This SDK", "hsa/callbacks", OURS)],
    "An API call, buffered and lossless": [
        (REFERENCE, 32, OTHER), ("LTTng-UST", "lttng", OTHER),
        ("This SDK, into rocprofv3's journal", "hsa/journal", OURS),
        ("Two TSC reads and a mapped file alone", "floor/file", FLOOR),
        ("This SDK", "hsa/buffered", OURS), ("Two TSC reads alone", "floor/ticks", FLOOR)],
    "A traced dispatch, on the launching thread": [
        (REFERENCE, 60, OTHER), ("This SDK, beyond the intercept queue", "dispatch/buffered", OURS),
        ("ROCr's intercept queue alone", "dispatch/bare", FLOOR)],
}
WIDTH, LINE, LABELS, PIXELS_PER_CLOCK, MARGIN = 760, 22, 290, 7, 12


def draw(rows: Iterable[Row]) -> str:
    values = {row.key: row.value for row in rows}
    parts, y = [], LINE

    def text(x: float, words: str, style: str = "") -> None:
        parts.append(f'<text x="{x:.0f}" y="{y}"{style}>{words}</text>')

    text(MARGIN, "Added cost, in calls of clock_gettime. Shorter is better.")
    for title, bars in GROUPS.items():
        y += LINE + MARGIN
        text(MARGIN, title, ' font-weight="bold"')
        for label, source, colour in bars:
            clocks = values.get(source) if isinstance(source, str) else source
            if clocks is None:
                continue
            y += LINE
            length = max(clocks, 0) * PIXELS_PER_CLOCK
            text(LABELS - MARGIN, label, ' text-anchor="end"')
            parts.append(f'<rect x="{LABELS}" y="{y - 13}" width="{length:.1f}" height="16" '
                         f'fill="{colour}"/>')
            text(LABELS + length + MARGIN / 2, f"{clocks:.2g}")
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y + LINE}" '
        'font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="white"/>', *parts, "</svg>\n"])
