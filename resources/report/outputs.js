// The outputs side by side. Only one page of entries is ever in the document, and all text enters it as text.
"use strict";
{
    const pageSize = 20;
    const paletteSize = 8;
    const part = (id) => document.getElementById(id);
    const { language, systems, metrics, groupings, entries } = JSON.parse(part("data").textContent);
    const shown = new Set(systems.keys());
    let found = entries;
    let first = 0;

    const make = (tag, properties, ...children) => {
        const element = Object.assign(document.createElement(tag), properties);
        element.append(...children);
        return element;
    };

    /// A choice among `[title, value]` pairs, in sections that may have a label. Returns what gives the chosen value.
    const offer = (select, sections) => {
        const values = [];
        for (const [label, choices] of sections.filter(([, some]) => some.length > 0)) {
            const parent = label ? select.appendChild(make("optgroup", { label })) : select;
            for (const [title, value] of choices) {
                parent.append(make("option", {}, title));
                values.push(value);
            }
        }
        return () => values[select.selectedIndex];
    };

    // What to show.

    const chosenMetric = offer(part("metric"), [["", metrics.map(({ title }, index) => [title, index])]]);
    const scoreOf = (entry, system) => entry.outputs[system][1][chosenMetric()];
    const meritOf = (entry, system) => scoreOf(entry, system) * (metrics[chosenMetric()].lowerIsBetter ? -1 : 1);
    const meritsOf = (entry) => [...shown].map((system) => meritOf(entry, system));
    const leadOf = (entry, system) => {
        const others = [...shown].filter((other) => other !== system).map((other) => meritOf(entry, other));
        return meritOf(entry, system) - (others.length > 0 ? Math.max(...others) : 0);
    };
    const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
    const forSystems = (title, key) => systems.map((name, system) => [name + title, (entry) => key(entry, system)]);
    const ifSeveral = (choices) => (systems.length > 1 ? choices : []);

    const chosenKey = offer(part("order"), [
        ["", [
            ["Entry number", (entry) => entry.number],
            ["Worst scores", (entry) => sumOf(meritsOf(entry))],
            ["Best scores", (entry) => -sumOf(meritsOf(entry))],
        ]],
        ["", ifSeveral([
            ["Scores that differ most", (entry) => Math.min(...meritsOf(entry)) - Math.max(...meritsOf(entry))],
            ["Wording that differs most", (entry) => -entry.disagreement],
        ])],
        ["Furthest behind the others shown", ifSeveral(forSystems(" behind", leadOf))],
        ["Furthest ahead of the others shown", ifSeveral(forSystems(" ahead", (entry, system) => -leadOf(entry, system)))],
    ]);

    const spansShown = (entry) => entry.spans.filter((span) => shown.has(span.system));
    const categories = [...new Set(entries.flatMap((entry) => entry.spans.map((span) => span.category)))].sort();
    const chosenTest = offer(part("group"), [
        ["", [["All", () => true]]],
        ["Notes", [
            ["Starred", (entry) => entry.starred],
            ["With a note", (entry) => entry.note],
            ...categories.map((name) => [`Tagged ${name}`, (entry) => spansShown(entry).some((span) => span.category === name)]),
        ].filter(([, test]) => entries.some(test))],
        ...groupings.map(({ title, groups }) => [title, groups.map(({ name, numbers }) => {
            const members = new Set(numbers);
            return [`${title}: ${name} (${members.size})`, (entry) => members.has(entry.number)];
        })]),
    ]);

    /// Each word must be somewhere. Case does not count, an underscore is a space, and all apostrophes are one.
    const searchPatterns = () => part("search").value.normalize().split(/[\s_]+/).filter(Boolean).map((word) => {
        const literal = word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/['’‘ʼ]/g, "['’‘ʼ]");
        return new RegExp(literal, "giu");
    });

    const holds = (entry, pattern) => {
        const has = (text) => text.search(pattern) >= 0;
        return has(entry.category) || has(entry.note ?? "") || entry.references.some(has) ||
            entry.triples.some((triple) => triple.some(has)) || [...shown].some((system) => has(entry.outputs[system][0]));
    };

    // How to show it.

    /// Each mark is `{start, end, style}`, and may have a `label` to follow it. They may overlap.
    const marked = (text, ownMarks, patterns) => {
        const marks = ownMarks.concat(patterns.flatMap((pattern) => [...text.matchAll(pattern)].map((match) => (
            { start: match.index, end: match.index + match[0].length, style: "found" }))));
        const cuts = [...new Set([0, text.length, ...marks.flatMap(({ start, end }) => [start, end])])];
        return cuts.sort((one, other) => one - other).slice(1).flatMap((end, index) => {
            const over = marks.filter((mark) => mark.start < end && end <= mark.end);
            const labels = over.filter((mark) => mark.label && mark.end === end);
            return [
                make("span", { className: over.map((mark) => mark.style).join(" ") }, text.slice(cuts[index], end)),
                ...labels.map((mark) => make("sup", { className: "tag", lang: "", dir: "auto" }, mark.label)),
            ];
        });
    };

    const writingOf = (entry) => ({ lang: language, dir: entry.direction ?? "ltr" });

    const asideRow = (name, text, patterns, writing) => make("div", { className: "row aside" },
        make("div", { className: "name" }, name),
        make("div", { className: "text", ...writing }, ...marked(text, [], patterns)));

    const outputRow = (entry, system, patterns) => {
        const [text, , unmatched] = entry.outputs[system];
        const marks = entry.spans.filter((span) => span.system === system).map((span) => (
            { ...span, style: "tagged", label: span.comment ? `${span.category}: ${span.comment}` : span.category }));
        for (let index = 0; index < unmatched.length; index += 2) {
            marks.push({ start: unmatched[index], end: unmatched[index + 1], style: "unmatched" });
        }
        const isBest = shown.size > 1 && leadOf(entry, system) >= 0;
        return make("div", { className: "row" },
            make("div", { className: `name s${system % paletteSize}` }, make("span", {}, systems[system])),
            make("div", { className: "text", ...writingOf(entry) }, ...marked(text, marks, patterns)),
            make("div", { className: isBest ? "score best" : "score" }, scoreOf(entry, system).toFixed(1)));
    };

    const tripleLine = ([subject, predicate, object], patterns) => make("div", {},
        ...marked(`${subject} | `, [], patterns),
        make("b", {}, ...marked(predicate, [], patterns)),
        ...marked(` | ${object}`, [], patterns));

    const entryCard = (entry, patterns) => make("article", {},
        make("h3", {}, `${entry.starred ? "★ " : ""}Entry ${entry.number}`,
            make("span", {}, entry.category), make("span", {}, metrics[chosenMetric()].title)),
        make("div", { className: "triples" }, ...entry.triples.map((triple) => tripleLine(triple, patterns))),
        ...(entry.note ? [asideRow("Note", entry.note, patterns, { lang: "", dir: "auto" })] : []),
        ...entry.references.map((text) => asideRow("Reference", text, patterns, writingOf(entry))),
        ...[...systems.keys()].filter((system) => shown.has(system)).map((system) => outputRow(entry, system, patterns)));

    const showPage = () => {
        const patterns = searchPatterns();
        const page = found.slice(first, first + pageSize);
        part("entries").replaceChildren(...page.map((entry) => entryCard(entry, patterns)));
        part("count").textContent = page.length > 0 ? `${first + 1}–${first + page.length} of ${found.length}` : "No entry is found.";
        for (const button of document.querySelectorAll("[data-turn]")) {
            button.disabled = button.dataset.turn < 0 ? first === 0 : first + pageSize >= found.length;
        }
    };

    const findEntries = () => {
        const patterns = searchPatterns();
        const number = Number(part("search").value);
        const isFound = (entry) => entry.number === number || patterns.every((pattern) => holds(entry, pattern));
        const key = (entry) => (entry.number === number ? -Infinity : chosenKey()(entry));
        found = entries.filter(chosenTest()).filter(isFound).map((entry) => [key(entry), entry])
            .sort(([one], [other]) => one - other).map(([, entry]) => entry);
        first = 0;
        showPage();
    };

    part("systems").append(...systems.map((name, system) => make("label", { className: `s${system % paletteSize}` },
        make("input", {
            type: "checkbox",
            checked: true,
            oninput: ({ target }) => (target.checked ? shown.add(system) : shown.delete(system)),
        }),
        make("span", {}, ` ${name}`))));
    part("tag-key").hidden = categories.length === 0;
    part("outputs").addEventListener("input", findEntries);
    for (const button of document.querySelectorAll("[data-turn]")) {
        button.onclick = () => {
            first += pageSize * button.dataset.turn;
            showPage();
            part("outputs").scrollIntoView();
        };
    }
    for (const cell of document.querySelectorAll('[data-panel="grouping"] td:first-child')) {
        const title = `${cell.closest('[data-panel="grouping"]').dataset.name}: ${cell.textContent} (`;
        const onclick = () => {
            part("group").selectedIndex = [...part("group").options].findIndex((option) => option.textContent.startsWith(title));
            part("search").value = "";
            findEntries();
        };
        cell.replaceChildren(make("a", { href: "#outputs", title: "Read these entries", onclick }, cell.textContent));
    }
    findEntries();
}
