// The half of the benchmark that runs in the page.

const entry = (type, name) =>
  new Promise((found) => {
    new PerformanceObserver((list) => list.getEntriesByName(name).forEach(found)).observe({
      type,
      buffered: true,
    });
  });
const tap = (id) => document.getElementById(id).click();
const move = (name) => `move.make:${name}`;
// A task queued from an animation frame runs after that frame's style, layout and paint.
const painted = () =>
  new Promise((done) =>
    requestAnimationFrame(() => scheduler.postTask(done, { priority: "user-blocking" })),
  );

async function timed(id) {
  await new Promise((rested) => setTimeout(rested, 60));
  const start = performance.now();
  tap(id);
  await painted();
  return performance.now() - start;
}

// Plays whole games alone, giving `press` the id of each move in turn.
async function playAlone(games, press) {
  const moves = () => document.querySelectorAll(".current [data-move]:enabled");
  for (let game = 0; game < games; game++) {
    location.hash = "solo/new";
    for (let taps = 0; !(taps && document.querySelector("[data-finished]")); taps++) {
      // Round a secret, the screen is disabled for a moment.
      do await painted();
      while (!moves().length);
      await press(moves()[taps % moves().length].id);
    }
  }
}

entry("mark", "capers:ready").then(() => console.log("ready"));

globalThis.bench = {
  timeOf: async (name) => (await entry(name.includes("paint") ? "paint" : "mark", name)).startTime,

  // Each round plans a roll, makes it and undoes it, so the game keeps its length.
  async taps(rounds) {
    const times = { all: [], undo: [] };
    for (let round = 0; round < rounds; round++) {
      const who = move(`roller/${round % 6}`);
      const aid = move(`aid/${(round + 1) % 6}`);
      for (const id of [who, move("adjective/2"), aid, move("throw"), "history.undo:", who]) {
        times.all.push(await timed(id));
        if (id === "history.undo:") times.undo.push(times.all.at(-1));
      }
    }
    return times;
  },

  // Stand-ins bid when a scene is set, take a stance when a way is chosen, and accuse with the player.
  async tapsAlone(games) {
    const times = { move: [], accuse: [] };
    await playAlone(games, async (id) => {
      const name = document.getElementById(id).dataset.move;
      const time = await timed(id);
      if (["route", "next", "way", "send"].includes(name)) times.move.push(time);
      if (name === "accuse") times.accuse.push(time);
    });
    return times;
  },

  async memoryAlone(games) {
    await playAlone(games, tap);
    return Module.HEAPU8.length;
  },

  async repeat(id, count) {
    const times = [];
    while (times.length < count) times.push(await timed(id));
    return times;
  },

  // Watches the list fill, and counts the rows that move once they have been drawn.
  async rowsThatShift() {
    const tops = new Map();
    const moved = new Set();
    for (let frame = 0; frame < 60; frame++) {
      for (const { id, offsetTop } of document.querySelectorAll(".games > li")) {
        if ((tops.get(id) ?? offsetTop) !== offsetTop) moved.add(id);
        tops.set(id, offsetTop);
      }
      await painted();
    }
    return moved.size;
  },

  // Every third tap is a roll, so the game grows to over 1,700 actions.
  memoryAfter(taps) {
    const { setItem } = Storage.prototype;
    const round = ["roller/0", "needed/1", "throw/1"].map(move);
    [round[0], "move.real_dice:", round[0]].forEach(tap);
    for (let count = 3; count < taps; count++) {
      if (count === 101) {
        Storage.prototype.setItem = () => {
          throw new DOMException("Full", "QuotaExceededError");
        };
      }
      tap(round[count % 3]);
      if (count === 101 && !document.querySelector(".unsaved")) throw new Error("No save failed");
      Storage.prototype.setItem = setItem;
    }
    return Module.HEAPU8.length;
  },
};
