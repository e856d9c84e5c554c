// Makes every table sortable. The page is complete without this.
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
