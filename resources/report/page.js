// Tabs, and tables that sort by a click on a heading.
"use strict";

function chooseTab(kind, name) {
    for (const button of document.querySelectorAll(`[data-tab="${kind}"]`)) {
        button.setAttribute("aria-pressed", button.value === name);
    }
    for (const panel of document.querySelectorAll(`[data-panel="${kind}"]`)) {
        panel.hidden = panel.dataset.name !== name;
    }
}

function sortTable(heading) {
    const isNumber = heading.classList.contains("number");
    const order = heading.getAttribute("aria-sort");
    const ascends = order === null ? !isNumber : order === "descending";
    for (const other of heading.parentNode.children) {
        other.removeAttribute("aria-sort");
    }
    heading.setAttribute("aria-sort", ascends ? "ascending" : "descending");

    const body = heading.closest("table").tBodies[0];
    const collator = new Intl.Collator(undefined, { numeric: true });
    const compare = isNumber ? (one, other) => parseFloat(one) - parseFloat(other) : collator.compare;
    const textOf = (row) => row.cells[heading.cellIndex].textContent;
    const rows = [...body.rows].sort((one, other) => {
        const blanksLast = (textOf(one) === "") - (textOf(other) === "");
        return blanksLast || compare(textOf(one), textOf(other)) * (ascends ? 1 : -1);
    });
    rows.forEach((row) => body.append(row));
}

document.addEventListener("click", ({ target }) => {
    if (target.dataset.tab) {
        chooseTab(target.dataset.tab, target.value);
    } else if (target.closest("th")) {
        sortTable(target.closest("th"));
    }
});
