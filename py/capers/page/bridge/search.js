// The passages' headings and text, in a MiniSearch index that is made at the first search.
// web/actions/search.py looks up one word at a time, and does the ranking.

// MiniSearch's options for each way of matching a word.
const MATCHING = {
  exact: {},
  prefix: { prefix: (term) => term.length > 2 || /\P{ASCII}/u.test(term) },
  fuzzy: { fuzzy: (term) => (term.length > 5 ? 2 : term.length > 3 ? 1 : false) },
};
// A topic is a heading with the text under it, or a whole live screen. Its `place` is its index.
let topics = null;
let katakanaWords = null;
let searchIndex = null;

// Without case, Latin accents or apostrophes. Japanese has no spaces, so the browser finds words.
function wordsIn(text) {
  const plain = text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").normalize("NFC").toLowerCase();
  const parts = plain.replace(/['\u2019]/g, "").split(/[^\p{L}\p{N}]+/u).filter(Boolean);
  if (!Intl.Segmenter) return parts;
  const segmenter = new Intl.Segmenter(document.documentElement.lang, { granularity: "word" });
  return parts.flatMap((part) => [...segmenter.segment(part)].map(({ segment }) => segment));
}

function topicAt(heading) {
  const passage = heading.closest(".passage");
  const text = sectionUnder(heading).map((node) => node.textContent).join(" ");
  return {
    id: heading.id || passage.id,
    title: heading.textContent,
    asks: heading.dataset.asks ?? "",
    text: text.replace(/\s+/g, " ").trim(),
    isAuthors: "rule" in passage.dataset,
  };
}

function findTopics() {
  if (topics) return;
  const screens = [...document.querySelectorAll(".passage[data-asks]")];
  topics = [
    ...[...document.querySelectorAll("[data-search] :is(h1, h2)")].map(topicAt),
    ...screens.map(({ id, dataset: { title, asks } }) => ({ id, title, asks, text: "", isAuthors: false })),
  ].map((topic, place) => ({ ...topic, place }));
  const katakana = JSON.stringify(topics).match(/[\u30a1-\u30f6\u30fc]{2,}/g) ?? [];
  katakanaWords = [...new Set([...katakana, ...katakana.flatMap(wordsIn)])].filter((word) => word.length > 1);
  katakanaWords.sort((one, other) => other.length - one.length);
}

// A Japanese keyboard types hiragana, but the rules spell borrowed words in katakana. This respells
// those words, or the start of one, before the text is split: the browser would cut them to pieces.
function withKatakana(text) {
  findTopics();
  for (const word of katakanaWords) {
    const hiragana = word.replace(/[\u30a1-\u30f6]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 0x60));
    text = text.length > 1 && hiragana.startsWith(text) ? word.slice(0, text.length) : text.replaceAll(hiragana, word);
  }
  return text;
}

function indexed() {
  if (!searchIndex) {
    findTopics();
    searchIndex = new capersLibraries.search.default({ idField: "place", fields: ["title", "asks", "text"], tokenize: wordsIn });
    searchIndex.addAll(topics);
  }
  return searchIndex;
}

Object.assign(calls, {
  search_words: (text) => toJson(wordsIn(withKatakana(text))),
  look_up(word, how) {
    // Until the library has loaded there is nothing to find. The query is sent again then.
    const hits = capersLibraries.search ? indexed().search(word, { ...MATCHING[how], boost: { title: 3, asks: 4 } }) : [];
    return toJson(
      hits.map(({ id, score, terms, match }) => ({
        place: id,
        score,
        term: terms[0],
        in_heading: Object.values(match).flat().some((field) => field !== "text"),
        is_authors: topics[id].isAuthors,
      })),
    );
  },
  topic: (place) => toJson(topics[place]),
});
