// How busy each GPU was, over time: a strip for each, on one axis.
/* global element, formatDuration, formatPercent */
/* exported timelineCard */
"use strict";

const SVG = "http://www.w3.org/2000/svg";
const STRIP_WIDTH = 1000, STRIP_HEIGHT = 100; // in its own units; the height is a percentage
const LEAST_HEIGHT = 4; // so that any work at all can be seen
const TICKS_MAX = 8, SEVERAL_LANES = 3, MANY_LANES = 17;

function outlineOf(lane, layer, {begin, end}) {
    const x = time => ((Math.min(time, lane.end) - begin) * STRIP_WIDTH / (end - begin)).toFixed(2);
    const steps = lane[layer].map((percent, bin, all) => percent === all[bin - 1] ? "" :
        `H${x(lane.begin + bin * lane.binWidth)}` +
        `V${STRIP_HEIGHT - (percent && Math.max(percent, LEAST_HEIGHT))}`);
    return `M${x(lane.begin)} ${STRIP_HEIGHT}${steps.join("")}H${x(lane.end)}V${STRIP_HEIGHT}Z`;
}

function areaElement(kind, outline) {
    const path = document.createElementNS(SVG, "path");
    path.setAttribute("class", kind);
    path.setAttribute("d", outline);
    return path;
}

// With as many decimals as tell times apart that differ by `step`.
function formatMoment(time, step, end) {
    const [size, unit] = [[1e9, "s"], [1e6, "ms"], [1e3, "µs"]].find(([each]) => end >= each) ||
                         [1, "ns"];
    const decimals = Math.max(0, Math.ceil(Math.log10(size / step) - 1e-9));
    return `${(time / size).toFixed(decimals)} ${unit}`;
}

function stripElement(lane, label, timeline, readout) {
    const {begin, end} = timeline, strip = document.createElementNS(SVG, "svg");
    strip.setAttribute("viewBox", `0 0 ${STRIP_WIDTH} ${STRIP_HEIGHT}`);
    strip.setAttribute("preserveAspectRatio", "none");
    strip.setAttribute("role", "img");
    strip.setAttribute("aria-label", `${label}: busy for ${formatDuration(lane.busy)}`);
    // The copies are what lies between the two outlines.
    const kernels = outlineOf(lane, "kernels", timeline), all = outlineOf(lane, "all", timeline);
    strip.append(areaElement("copies", all === kernels ? "" : all + kernels),
                 areaElement("kernels", kernels));
    strip.onpointermove = event => {
        const box = strip.getBoundingClientRect();
        const time = begin + (end - begin) * (event.clientX - box.left) / box.width;
        const percent = lane.all[Math.floor((time - lane.begin) / lane.binWidth)] || 0;
        readout.textContent =
            `${label} at ${formatMoment(time, (end - begin) / box.width, end)}: ${percent}% busy`;
    };
    strip.onpointerleave = () => readout.replaceChildren();
    return strip;
}

function axisElement({begin, end}) {
    const least = Math.max(1, (end - begin) / TICKS_MAX);
    const step = [1, 2, 5, 10].map(factor => factor * 10 ** Math.floor(Math.log10(least)))
        .find(each => each >= least);
    const axis = element("div.axis"), first = Math.ceil(begin / step);
    for (let i = 0; i <= TICKS_MAX && (first + i) * step <= end; i++) {
        const time = (first + i) * step, tick = element("span", formatMoment(time, step, end));
        tick.style.left = formatPercent(time - begin, end - begin, 2);
        axis.append(tick);
    }
    return axis;
}

function timelineCard(timeline, namesProcesses) {
    const {lanes, begin, end} = timeline, readout = element("output");
    const size = lanes.length >= MANY_LANES ? ".many" : lanes.length >= SEVERAL_LANES ? ".several" : "";
    const grid = element(`div.lanes${size}`);
    for (const lane of lanes) {
        const label = namesProcesses ? `${lane.process}, ${lane.gpu}` : lane.gpu;
        const heading = element("div.label", label, !size && element("div.note", lane.model));
        heading.title = `${label} ${lane.model}`;
        grid.append(heading, stripElement(lane, label, timeline, readout),
                    element("div.busy", formatPercent(lane.busy, end - begin, 0)));
    }
    grid.append(axisElement(timeline));
    return element("div.card",
                   element("div.legend.note", element("span.key.kernels", "Kernels"),
                           element("span.key.copies", "Only copies"), element("span.key", "Idle"),
                           readout),
                   grid);
}
