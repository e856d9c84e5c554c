// Makes every table sortable, and filters the longest. The page is complete without this.
"use strict";

// Numbers sort by their value, and always stand before text such as "past the cap".
function compareCells(a, b, direction) {
    const aIsNumber = "value" in a.dataset, bIsNumber = "value" in b.dataset;
    if (aIsNumber !== bIsNumber)
        return aIsNumber ? -1 : 1;
    return direction * (aIsNumber ? a.dataset.value - b.dataset.value
                                  : a.textContent.localeCompare(b.textContent));
}

function sortBy(heading) {
    const body = heading.closest("table").tBodies[0], column = heading.cellIndex;
    const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of heading.parentNode.cells)
        other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    const rows = Array.from(body.rows);
    rows.sort((a, b) => compareCells(a.cells[column], b.cells[column], direction));
    body.append(...rows);
}

for (const heading of document.querySelectorAll("th")) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    heading.addEventListener("click", () => sortBy(heading));
}

// A word that is a whole name or side matches only that, so that 16 does not find 160.
function filterRows(rows, text) {
    const keysOf = row => Array.from(row.cells).slice(0, 3).map(cell => cell.textContent.toLowerCase());
    const known = new Set(rows.flatMap(keysOf));
    const words = text.toLowerCase().split(/\s+/).filter(Boolean);
    const matches = (key, word) => known.has(word) ? key.split(" ").includes(word) : key.includes(word);
    for (const row of rows)
        row.hidden = !words.every(word => keysOf(row).some(key => matches(key, word)));
    return rows.filter(row => !row.hidden).length;
}

const filter = document.getElementById("filter");
if (filter) {
    const rows = Array.from(document.querySelectorAll("#details tbody tr"));
    const input = filter.querySelector("input"), count = filter.querySelector("output");
    const update = () => count.value = `${filterRows(rows, input.value)} of ${rows.length} rows`;
    input.addEventListener("input", update);
    update();
    filter.hidden = false;
}

// A link to a folded part opens it.
addEventListener("hashchange", () => document.getElementById(location.hash.slice(1))?.closest("details")?.setAttribute("open", ""));

// In one column, the panels of all the families would be half of the page.
if (innerWidth <= 600)
    document.getElementById("time")?.removeAttribute("open");
