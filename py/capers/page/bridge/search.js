// The passages' headings and text, in a MiniSearch index that is made at the first search.

const WAYS = {
  exact: {},
  prefix: { prefix: (term) => term.length > 2 || /\P{ASCII}/u.test(term) },
  fuzzy: { fuzzy: (term) => (term.length > 5 ? 2 : term.length > 3 ? 1 : false) },
};
let topics = null;
let searchIndex = null;

// Without case, Latin accents or apostrophes. Japanese has no spaces, so the browser finds words.
function wordsIn(text) {
  const plain = text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").normalize("NFC").toLowerCase();
  const parts = plain.replace(/['\u2019]/g, "").split(/[^\p{L}\p{N}]+/u).filter(Boolean);
  if (!Intl.Segmenter) return parts;
  const segmenter = new Intl.Segmenter(document.documentElement.lang, { granularity: "word" });
  return parts.flatMap((part) => [...segmenter.segment(part)].map(({ segment }) => segment));
}

function topicAt(heading, place) {
  const passage = heading.closest(".passage");
  const text = sectionUnder(heading).map((node) => node.textContent).join(" ");
  return {
    place,
    id: heading.id || passage.id,
    title: heading.textContent,
    asks: heading.dataset.asks ?? "",
    text: text.replace(/\s+/g, " ").trim(),
  };
}

function indexed() {
  if (!searchIndex) {
    topics = [...document.querySelectorAll("[data-search] :is(h1, h2)")].map(topicAt);
    for (const { id, dataset } of document.querySelectorAll(".passage[data-asks]")) {
      topics.push({ place: topics.length, id, title: dataset.title, asks: dataset.asks, text: "" });
    }
    searchIndex = new capersLibraries.search.default({ idField: "place", fields: ["title", "asks", "text"], tokenize: wordsIn });
    searchIndex.addAll(topics);
  }
  return searchIndex;
}

Object.assign(calls, {
  search_words: (text) => toJson(wordsIn(text)),
  look_up(word, how) {
    // Until the library has loaded there is nothing to find. The query is sent again then.
    const hits = capersLibraries.search ? indexed().search(word, { ...WAYS[how], boost: { title: 3, asks: 4 } }) : [];
    return toJson(hits.map(({ id, score, terms }) => [id, score, terms[0]]));
  },
  topic: (place) => toJson(topics[place]),
});
