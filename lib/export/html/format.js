// Figures for people, and elements. The run's texts reach the page only as text nodes.
/* exported element, formatCount, formatDuration, formatPercent, formatValue, nameElement, plural */
"use strict";

const LONG_NAME = 40; // characters; a longer one may be clipped

// `tag` may have classes, as in "p.note". Children are nodes or texts; others are left out.
function element(tag, ...children) {
    const [name, ...classes] = tag.split(".");
    const node = document.createElement(name);
    if (classes.length)
        node.classList.add(...classes);
    node.append(...children.filter(child => child instanceof Node || typeof child === "string"));
    return node;
}

const COUNT_FORMAT = new Intl.NumberFormat("en-US", {maximumFractionDigits: 0});

function formatCount(count) {
    return COUNT_FORMAT.format(count);
}

function plural(count, one, many = `${one}s`) {
    return `${formatCount(count)} ${count === 1 ? one : many}`;
}

function formatDuration(nanoseconds) {
    const units = ["ns", "µs", "ms", "s"];
    let value = nanoseconds, unit = 0;
    for (; value >= 999.5 && unit + 1 < units.length; unit++)
        value /= 1000;
    const digits = value >= 99.95 || !unit ? formatCount(value) : value.toPrecision(3);
    return `${digits} ${units[unit]}`;
}

function formatPercent(part, whole, decimals = 1) {
    return `${(whole ? 100 * part / whole : 0).toFixed(decimals)}%`;
}

// Of a counter.
function formatValue(value) {
    const isWhole = Number.isInteger(value) || Math.abs(value) >= 1e4;
    return isWhole && Math.abs(value) < 1e15 ? formatCount(value) : value.toPrecision(4);
}

// In a C++ function's name, what follows the name proper is fainter.
function nameElement(name, isFunction) {
    const parts = isFunction && /^((?:\(anonymous namespace\)|[^<(])+)([<(].*[)>.])$/.exec(name);
    const node = parts
        ? element("span.name", parts[1], element("span.faint", parts[2]))
        : element("span.name", name);
    if (name.length > LONG_NAME)
        node.tabIndex = 0;
    return node;
}
