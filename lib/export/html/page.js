// Lays out the report's sections from the data that exporter.c has put into the page.
/* global countColumn, durationColumn, element, formatCount, formatDuration, formatPercent,
   formatValue, nameColumn, nameElement, plural, shareColumn, sortableTable, textColumn,
   timelineCard */
"use strict";

const report = JSON.parse(document.getElementById("data").textContent);
const hasSeveralProcesses = report.processCount > 1;

function addSection(id, title, ...contents) {
    const section = element("section", element("h2", title), ...contents);
    const link = element("a", title);
    section.id = id;
    link.href = `#${id}`;
    document.querySelector("main").append(section);
    document.querySelector("nav").append(link);
}

function note(...texts) {
    const kept = texts.filter(Boolean);
    return kept.length > 0 && element("p.note", kept.join(" "));
}

function addHeader() {
    const {timeline, processes} = report, span = timeline.end - timeline.begin;
    const kernels = report.tables.find(table => table.id === "kernel");
    // Processes may share a GPU or follow one another, so this is not the share of any one GPU.
    const busyLabel = timeline.laneCount > 1
        ? `Busy, mean of ${plural(timeline.laneCount, "strip")}` : "GPU busy in that";
    const figures = [
        ["Recorded", formatDuration(report.duration)],
        span > 0 && ["First to last GPU work", formatDuration(span)],
        span > 0 && [busyLabel, formatPercent(timeline.busy, span * timeline.laneCount, 0)],
        kernels && ["Kernel launches", formatCount(kernels.count)],
        hasSeveralProcesses && ["Processes", formatCount(report.processCount)],
        ["Records", formatCount(report.records)],
    ].filter(Boolean);
    const place = report.hostCount > 1 ? plural(report.hostCount, "host") : processes[0].host;
    const date = new Date(report.startedAt)
        .toLocaleString("en-GB", {dateStyle: "medium", timeStyle: "short"});
    document.title = `${report.program} – rocprofv3 report`;
    document.querySelector("header").append(
        element("p.note", ["rocprofv3 report", place, date, report.isCut && "a part of the run"]
            .filter(Boolean).join(" · ")),
        element("h1", report.program),
        element("div.faint", nameElement(report.command)),
        element("dl.figures", ...figures.map(
            ([name, value]) => element("div", element("dt", name), element("dd", value)))));
}

function findingCard(finding) {
    const where = hasSeveralProcesses && finding.id !== "slow-rank" && (finding.processCount > 1
        ? `In ${finding.processCount} processes, and most of all in ${finding.process}: `
        : `In ${finding.process}: `);
    return element(
        "article.card.finding",
        element("div.stake.note", "up to", element("strong", formatDuration(finding.stake)),
                `${formatPercent(finding.stake, finding.workingTime, 0)} of ` +
                formatDuration(finding.workingTime)),
        element("div", element("h3", finding.title),
                element("p", where, finding.evidence.replace(/(\d) us\b/g, "$1 µs")),
                element("p", element("b", "What to do. "), finding.advice),
                note(`At stake: ${finding.meaning}.`)));
}

function addFindings() {
    const none = element("div.card", element("h3.good", "No findings"), element(
        "p.faint", "None of the patterns that were looked for costs 5% of the working time."));
    addSection("findings", "Findings",
               ...report.findings.length ? report.findings.map(findingCard) : [none],
               note(report.omissions));
}

function perfettoPointer() {
    const {file, command} = report.perfetto;
    if (!file) {
        return element("p.note", "For the full timeline, ",
                       command ? "make a Perfetto file: " : "run again with ",
                       element("code", command || "-f html pftrace"));
    }
    const link = element("a", file), viewer = element("a", "ui.perfetto.dev");
    link.href = encodeURIComponent(file);
    Object.assign(viewer, {href: "https://ui.perfetto.dev", rel: "noreferrer", target: "_blank"});
    return element("p.note", "For the full timeline, open ", link, " in ", viewer, ".");
}

function addTimeline() {
    const {timeline} = report, hidden = timeline.laneCount - timeline.lanes.length;
    const absence = report.hasKernelTrace
        ? "No kernel or copy was recorded."
        : "Kernels were not traced. Add --kernel-trace and --memory-copy-trace to see this.";
    addSection("activity", "GPU activity",
               timeline.end > timeline.begin ? timelineCard(timeline, hasSeveralProcesses)
                   : element("div.card.faint", absence),
               note(hidden > 0 && `${plural(hidden, "other strip is", "other strips are")} not drawn.`,
                    timeline.hasPauses && "Recording was paused at times, and those count as idle here.",
                    timeline.isApproximate &&
                    "Some records were too far out of order to count, so the GPUs were busier than this."),
               perfettoPointer());
}

function addProcesses() {
    const {processes} = report, hidden = report.processCount - processes.length;
    const most = Math.max(...processes.map(process => process.computing));
    const columns = [
        nameColumn("Process", process => process.label),
        report.hostCount > 1 && textColumn("Host", process => process.host),
        durationColumn("Recorded", process => process.duration, ".minor"),
        durationColumn("GPU busy", process => process.busy),
        countColumn("Launches", process => process.kernelCount, ".minor"),
        processes.some(process => process.communicating) &&
            durationColumn("In RCCL's kernels", process => process.communicating),
        durationColumn("In own kernels", process => process.computing),
        shareColumn("Of the longest", process => process.computing, most),
    ].filter(Boolean);
    const title = report.hasRanks ? "Ranks" : "Processes";
    addSection("processes", title, sortableTable(title, columns, processes, {sortedBy: "In own kernels"}),
               note(hidden > 0 && `Not listed: ${plural(hidden, "other")}, with less time in kernels.`));
}

function foldingNote(others) {
    return others && `The page lists the largest, and folds ${plural(others.names, "name")} into "others".`;
}

function othersRow(others) {
    return others && {name: `(${plural(others.names, "other")})`, min: null, max: null, deviation: null,
                      place: null, source: null, ...others};
}

function addTimeTable(table) {
    const columns = [
        nameColumn("Name", row => row.name, table.id === "kernel"),
        {...shareColumn("Share", row => row.total, table.total), classes: ".minor"},
        durationColumn("Total", row => row.total),
        countColumn("Count", row => row.count),
        durationColumn("Mean", row => row.total / row.count),
        durationColumn("Min", row => row.min, ".minor"),
        durationColumn("Max", row => row.max, ".minor"),
        durationColumn("Deviation", row => row.count > 1 ? row.deviation : null, ".minor"),
    ];
    addSection(table.id, table.title,
               sortableTable(table.title, columns, table.rows,
                             {sortedBy: "Total", others: othersRow(table.others)}),
               note(table.id === "marker" && "A range's time includes that of the ranges inside it.",
                    foldingNote(table.others),
                    table.others && "--stats writes them all."));
}

function counterColumn(name) {
    const counterOf = kernel => kernel.counters.find(counter => counter.name === name);
    const format = value => value === null ? "not a number" : formatValue(value);
    return {title: name, classes: ".figure", value: kernel => (counterOf(kernel) || {mean: null}).mean,
            show: (mean, kernel) => {
                const {min, max, launches} = counterOf(kernel), cell = element("span", format(mean));
                cell.title = `${format(min)} to ${format(max)}, in ${plural(launches, "launch", "launches")}`;
                return cell;
            }};
}

function addCounters({kernels, kernelCount}) {
    const names = new Set(kernels.flatMap(kernel => kernel.counters.map(counter => counter.name)));
    const columns = [nameColumn("Kernel", kernel => kernel.name, true),
                     durationColumn("Time", kernel => kernel.time),
                     ...[...names].sort().map(counterColumn)];
    const hidden = kernelCount - kernels.length;
    const lacksSome = kernels.some(kernel => kernel.counterCount > kernel.counters.length);
    addSection("counters", "Counters", sortableTable("Counters", columns, kernels, {sortedBy: "Time"}),
               note("Each is the mean for one launch.", lacksSome && "Not every counter fits here.",
                    hidden > 0 && `Not listed: ${plural(hidden, "other")}, which ran for less time.`));
}

function addSamples(samples) {
    const tableOf = (label, {rows, others}, ...columns) => sortableTable(
        label, [...columns, shareColumn("Share", row => row.count, samples.total),
                countColumn("Samples", row => row.count)],
        rows, {sortedBy: "Samples", others: othersRow(others)});
    const hasLines = samples.lines.rows.some(row => row.place);
    const place = {...textColumn("Line", row => row.place), show: (text, row) => {
        const cell = element("code", text);
        cell.title = row.file;
        return cell;
    }};
    const address = {...textColumn("Address", row => row.address || null),
                     show: text => element("code", text)};
    addSection("samples", "Hot code",
               note(`${plural(samples.total, "PC sample")}.`,
                    samples.undecoded > 0 && `${formatCount(samples.undecoded)} could not be decoded.`,
                    !hasLines && "For source lines, compile with -g or -gline-tables-only."),
               hasLines && tableOf("Source lines", samples.lines, place,
                                   nameColumn("Source", row => row.source || row.name)),
               tableOf("Functions", samples.functions, nameColumn("Function", row => row.name, true)),
               tableOf("Instructions", samples.instructions,
                       nameColumn("Instruction", row => row.name),
                       address, ...hasLines ? [place] : []));
}

addHeader();
addFindings();
addTimeline();
if (hasSeveralProcesses)
    addProcesses();
if (report.samples)
    addSamples(report.samples);
if (report.counters)
    addCounters(report.counters);
report.tables.forEach(addTimeTable);
addSection("account", "Account", element("div.card", element("pre", report.account)));
