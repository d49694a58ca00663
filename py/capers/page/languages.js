// Where a host has several languages: keep the reader's place across them, and offer the browser's.

const OFFER_KEY = "capybara-capers:language-chosen";
const LAST_KEY = "capybara-capers:language";
const pageLanguage = document.documentElement.lang;
const editions = [...document.querySelectorAll("#languages a")];
const languageOffer = document.getElementById("language-offer");

// The first of the browser's languages that has an edition: pt-BR, say, or failing that any pt.
function browsersEdition() {
  const base = (code) => code.split("-")[0];
  for (const wanted of navigator.languages) {
    const found =
      editions.find(({ lang }) => lang.toLowerCase() === wanted.toLowerCase()) ??
      editions.find(({ lang }) => base(lang) === base(wanted));
    if (found) return found;
  }
}

function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // Without storage, the offer is made again next time.
  }
}

// `control` is a link to a language, or the button that declines the offer.
function choose({ currentTarget: control }) {
  if (control.href) {
    control.hash = location.hash;
    remember(LAST_KEY, control.lang);
  }
  remember(OFFER_KEY, "true");
  languageOffer.hidden = true;
}

// The installed app always starts at the English page, so send it on to the language last read.
function resumeLastLanguage() {
  const last = editions.find(({ lang }) => lang === recall(LAST_KEY));
  const [arrival] = performance.getEntriesByType("navigation");
  const isLaunch = matchMedia("(display-mode: standalone)").matches && arrival?.type === "navigate";
  if (isLaunch && pageLanguage === "en" && last && last.lang !== "en") location.replace(last.href + location.hash);
  else remember(LAST_KEY, pageLanguage);
}

if (location.protocol === "file:") {
  // A copy that someone has saved has no other languages beside it.
  document.getElementById("languages").remove();
} else {
  resumeLastLanguage();
  const edition = browsersEdition();
  if (edition && edition.lang !== pageLanguage && !recall(OFFER_KEY)) {
    languageOffer.querySelector("a").replaceWith(edition.cloneNode(true));
    languageOffer.hidden = false;
  }
  for (const control of [...editions, ...languageOffer.querySelectorAll("a, button")]) control.onclick = choose;
}
