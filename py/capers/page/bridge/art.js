// Adds each drawing to the page when a live screen first names it. Adding them all at start-up
// would slow it, because the browser copies out every <use> in them, shown or not.

const artSheet = document.querySelector("#sprites defs");

// Removes from `unaddedArt` each drawing that this markup names, and all that those are made of.
function takeArt(markup) {
  let drawings = "";
  for (const [, id] of markup.matchAll(/#([a-z][\w-]*)/g)) {
    const drawing = unaddedArt.get(id);
    if (unaddedArt.delete(id)) drawings += takeArt(drawing) + drawing;
  }
  return drawings;
}

// All markup from Python goes through this on its way into the page.
function withArt(markup) {
  const drawings = takeArt(markup);
  if (drawings) artSheet.insertAdjacentHTML("beforeend", drawings);
  return markup;
}
