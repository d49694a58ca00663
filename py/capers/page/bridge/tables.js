// Pasted tables: from the clipboard's HTML, and through Papa Parse, which is loaded on first use.

let csvParser = null;
// Whether a text with quotation marks was split before the parser had arrived.
let wasSplitEarly = false;

function loadCsvParser() {
  csvParser ??= capersLibraries.addCsvParser().then(
    () => wasSplitEarly && send("page.redraw"),
    () => (csvParser = null),
  );
}

// A merged cell's words go in its first place, and the other places that it covers stay empty.
function cellsOf(table) {
  const rows = [...table.rows].map(() => []);
  [...table.rows].forEach((row, y) => {
    let x = 0;
    for (const cell of row.cells) {
      while (x in rows[y]) x++;
      for (const covered of rows.slice(y, y + (cell.rowSpan || 1))) {
        for (let n = 0; n < cell.colSpan; n++) covered[x + n] = "";
      }
      rows[y][x] = cell.textContent.replace(/\s+/g, " ").trim();
    }
  });
  // Markdown's rule under a header tells Python that it is one.
  const isHeader = (row) => [...row.cells].every((cell) => cell.tagName === "TH");
  if (isHeader(table.rows[0]) && !isHeader(table.rows[1])) rows.splice(1, 0, rows[0].map(() => "---"));
  return rows;
}

const quoted = (cell) => (cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : cell);

// The text of some HTML with a tab between cells, or "" if it has no table. A plain copy would
// lose empty cells, and break a row wherever a cell has two lines.
function tabbed(html) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const tables = [...body.querySelectorAll("table")].filter((t) => t.rows[1] && !t.querySelector("table"));
  if (!tables.length) return "";
  for (const unseen of body.querySelectorAll("style, script")) unseen.remove();
  const texts = body.ownerDocument.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(/\s+/g, " ");
  for (const block of body.querySelectorAll("br, p, div, li, h1, h2, h3, h4, h5, h6")) block.after("\n");
  for (const table of tables) {
    const lines = cellsOf(table).map((row) => Array.from(row, (cell) => quoted(cell ?? "")).join("\t"));
    table.replaceWith(`\n${table.caption?.textContent ?? ""}\n${lines.join("\n")}\n`);
  }
  return body.textContent.split("\n").filter((line) => line.trim()).join("\n");
}

document.addEventListener("paste", (event) => {
  const box = event.target;
  if (!box.matches?.("#form-pack textarea, textarea[name=players]")) return;
  const text = tabbed(event.clipboardData.getData("text/html"));
  if (!text) return;
  event.preventDefault();
  // Of the ways to put text in a box, only this one can be undone. It is slow for a long text.
  if (text.length < 5000 && document.activeElement === box && document.execCommand("insertText", false, text)) return;
  box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
});

Object.assign(calls, {
  reads_quotes() {
    loadCsvParser();
    return Boolean(globalThis.Papa);
  },
  rows(text, delimiter) {
    if (globalThis.Papa) {
      const { data, errors } = Papa.parse(text, { delimiter, newline: "\n" });
      if (!errors.length) return JSON.stringify(data);
    } else if (text.includes('"')) {
      wasSplitEarly = true;
      loadCsvParser();
    }
    return JSON.stringify(text.split("\n").map((line) => line.split(delimiter)));
  },
});
