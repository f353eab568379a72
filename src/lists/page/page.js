"use strict";
const all = (selector) => [...document.querySelectorAll(selector)];
const rows = all("#list tbody tr");
const collator = new Intl.Collator();

for (const header of all("#list th")) {
  header.onclick = () => {
    const numeric = header.classList.contains("number");
    const descending = header.ariaSort ? header.ariaSort === "ascending" : numeric;
    for (const other of all("#list th")) other.ariaSort = null;
    header.ariaSort = descending ? "descending" : "ascending";
    const compare = numeric ? (one, other) => one - other : collator.compare;
    const keyed = rows.map((row) => [row.cells[header.cellIndex].textContent, row]);
    keyed.sort(([one], [other]) => (descending ? compare(other, one) : compare(one, other)));
    const body = rows[0].parentNode;
    body.replaceChildren();
    for (const [, row] of keyed) body.append(row);
  };
}

for (const filter of all("#list input")) {
  filter.oninput = () => {
    const wanted = filter.value.trim().toLowerCase();
    const has = (cell) => cell.textContent.toLowerCase().includes(wanted);
    // The last column of a ranked list holds examples, which would match nearly anything.
    const end = document.querySelector("#list .plain") ? undefined : -1;
    for (const row of rows) row.hidden = ![...row.cells].slice(0, end).some(has);
  };
}

// A headword leads through its hits in the texts.
const steps = document.getElementById("steps");
let marks = [];
let current = 0;

function show(index) {
  for (const mark of all("mark.current")) mark.classList.remove("current");
  current = (index + marks.length) % marks.length;
  const mark = marks[current];
  mark.classList.add("current");
  mark.closest("details").open = true;
  mark.scrollIntoView({ block: "center" });
  steps.querySelector("output").textContent = `${mark.dataset.headword}: ${current + 1} of ${marks.length}`;
  steps.hidden = false;
}

if (steps) {
  for (const { cells: [cell] } of rows) {
    const button = document.createElement("button");
    button.textContent = cell.textContent;
    button.onclick = () => {
      marks = all("#texts mark").filter((mark) => mark.dataset.headword === button.textContent);
      if (marks.length) show(0);
    };
    cell.replaceChildren(button);
  }
  for (const button of all("#steps button")) button.onclick = () => show(current + Number(button.dataset.step));
  const texts = all("details");
  if (texts.length === 1) texts[0].open = true;
}
