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

const bodyOf = (html) => new DOMParser().parseFromString(html, "text/html").body;

// The text of some HTML with a tab between cells and a mark before each item, or "" if it has no
// table or list. A plain copy would lose empty cells and a list's numbers, and break a row wherever
// a cell has two lines. A form feed stands for the empty line that ends a table or list.
function tabbed(html) {
  const body = bodyOf(html);
  const all = (selector) => [...body.querySelectorAll(selector)];
  const tables = all("table").filter((t) => t.rows[1] && !t.querySelector("table"));
  if (!tables.length && !all("li + li").length) return "";
  for (const unseen of all("style, script")) unseen.remove();
  const texts = body.ownerDocument.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(/\s+/g, " ");
  for (const block of all("br, p, div, li, h1, h2, h3, h4, h5, h6, caption")) {
    block.after(block.parentNode.closest("li") ? " " : "\n");
  }
  for (const item of all("li:not(td *)")) {
    const isNumbered = item.matches("ol > li:not(li *)");
    item.prepend(isNumbered ? `\n${[...item.parentNode.children].indexOf(item) + 1}. ` : "\n• ");
  }
  for (const list of all(":is(ol, ul):not(li *)")) list.after("\n\f\n");
  for (const table of tables) {
    const lines = cellsOf(table).map((row) => Array.from(row, (cell) => quoted(cell ?? "")).join("\t"));
    const title = table.caption ? `# ${table.caption.textContent}` : "";
    table.replaceWith(`\n${title}\n${lines.join("\n")}\n\f\n`);
  }
  const lines = body.textContent.split("\n").filter((line) => /[^ \t]/.test(line));
  return lines.join("\n").replaceAll("\f", "").replace(/\n+$/, "");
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
  unescape: (text) =>
    text.replace(/&#?\w+;|[ﬀ-ﬄ]/g, (sign) => (sign[1] ? bodyOf(`<p>${sign}`).textContent : sign.normalize("NFKC"))),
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
