// Tables that can be sorted and filtered, and that draw only their first rows until asked.
/* global element, formatCount, formatDuration, formatPercent, nameElement */
/* exported countColumn, durationColumn, nameColumn, shareColumn, sortableTable, textColumn */
"use strict";

const FIRST_ROWS = 10;

// A column has a `title`, the `classes` of its cells, a row's `value` (null if it has none), and a
// way to `show` that.

function textColumn(title, value) {
    return {title, value, classes: ".text", isText: true, show: text => text};
}

function nameColumn(title, value, isFunction) {
    return {title, value, classes: ".text.wide", isText: true,
            show: name => nameElement(name, isFunction)};
}

function countColumn(title, value, classes = "") {
    return {title, value, classes: `.figure${classes}`, show: formatCount};
}

function durationColumn(title, value, classes = "") {
    return {title, value, classes: `.figure${classes}`, show: formatDuration};
}

function shareColumn(title, value, whole) {
    return {title, value, classes: "", show: part => {
        const bar = element("div.bar"), percent = formatPercent(part, whole);
        bar.style.setProperty("--share", percent);
        return element("div.share", bar, element("span", percent));
    }};
}

const COLLATOR = new Intl.Collator("en", {numeric: true});

function sortRows(rows, column, isAscending) {
    return rows.slice().sort((one, other) => {
        const a = column.value(one), b = column.value(other);
        if (a === null || b === null)
            return (a === null) - (b === null);
        return (column.isText ? COLLATOR.compare(a, b) : a - b) * (isAscending ? 1 : -1);
    });
}

function rowElement(columns, row) {
    return element("tr", ...columns.map(column => {
        const value = column.value(row);
        return element(`td${column.classes}`, value === null ? "–" : column.show(value, row));
    }));
}

// `rows` come sorted by the column `sortedBy`, if there is one. `others` is a row that stands for
// all that the page leaves out.
function sortableTable(label, columns, rows, {sortedBy, others} = {}) {
    const body = element("tbody"), more = element("button"), filter = element("input");
    const status = element("output.faint");
    let sorted = rows, showsAll = false;

    function draw() {
        const wanted = filter.value.toLowerCase();
        const matching = sorted.filter(row => !wanted || columns.some(
            column => column.isText && (column.value(row) || "").toLowerCase().includes(wanted)));
        const shown = showsAll ? matching : matching.slice(0, FIRST_ROWS);
        body.replaceChildren(...shown.map(row => rowElement(columns, row)));
        more.hidden = matching.length <= FIRST_ROWS;
        more.textContent = showsAll ? "Show fewer" : `Show all ${formatCount(matching.length)}`;
        status.textContent = wanted ? `${formatCount(matching.length)} found` : "";
    }

    const headings = columns.map(column => {
        const heading = element(`th${column.classes}`, element("button", column.title));
        heading.scope = "col";
        if (column.title === sortedBy)
            heading.setAttribute("aria-sort", "descending");
        heading.firstChild.onclick = () => {
            const before = heading.getAttribute("aria-sort");
            const isAscending = before ? before === "descending" : Boolean(column.isText);
            headings.forEach(each => each.removeAttribute("aria-sort"));
            heading.setAttribute("aria-sort", isAscending ? "ascending" : "descending");
            sorted = sortRows(rows, column, isAscending);
            draw();
        };
        return heading;
    });
    more.onclick = () => {
        showsAll = !showsAll;
        draw();
    };
    Object.assign(filter, {type: "search", placeholder: "Filter", oninput: draw});
    filter.setAttribute("aria-label", `Filter ${label}`);
    draw();

    const table = element("table", element("thead", element("tr", ...headings)), body,
                          others && element("tfoot", rowElement(columns, others)));
    table.setAttribute("aria-label", label);
    return element("div.card", element("div.scroller", table),
                   rows.length > FIRST_ROWS && element("div.controls", more, filter, status));
}
