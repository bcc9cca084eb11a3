// Only one page of rows is ever in the document; the others wait, unrendered, in a template.
const body = document.querySelector("#utterances tbody");
const filters = document.querySelector("#filters");
const pager = document.querySelector("#pager");
const rowsPerPage = Number(body.dataset.rowsPerPage);
const rows = [...body.rows, ...document.querySelector("#later-rows").content.children];
const searchable = new Map();
let matches = rows;
let start = 0;

// Typing 47 finds ٤٧ and ۴۷ too, and vowel marks do not matter.
function fold(text) {
  return text
    .toLowerCase()
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => digit.charCodeAt(0) & 15)
    .replace(/[\u064b-\u0652\u0640]/g, "");
}

function holds(row, name, wanted) {
  if (name !== "search") return JSON.parse(row.dataset.facets)[name].includes(wanted);
  if (!searchable.has(row)) searchable.set(row, fold(row.textContent));
  return searchable.get(row).includes(fold(wanted.trim()));
}

function show() {
  const page = matches.slice(start, start + rowsPerPage);
  body.replaceChildren(...page);
  pager.elements.status.value = page.length
    ? `${start + 1} to ${start + page.length} of ${matches.length} utterances`
    : "No utterance matches.";
  pager.elements.previous.disabled = start === 0;
  pager.elements.next.disabled = start + rowsPerPage >= matches.length;
  pager.elements.previous.hidden = pager.elements.next.hidden = matches.length <= rowsPerPage;
}

function filter() {
  const chosen = [...new FormData(filters)].filter(([, wanted]) => wanted);
  matches = rows.filter((row) => chosen.every(([name, wanted]) => holds(row, name, wanted)));
  start = 0;
  show();
}

function turn(pages) {
  start += pages * rowsPerPage;
  show();
  filters.scrollIntoView();
}

filters.addEventListener("input", filter);
filters.addEventListener("submit", (event) => event.preventDefault());
pager.elements.previous.addEventListener("click", () => turn(-1));
pager.elements.next.addEventListener("click", () => turn(1));
body.addEventListener("play", (event) => {
  for (const audio of body.querySelectorAll("audio")) if (audio !== event.target) audio.pause();
}, true);
show();
