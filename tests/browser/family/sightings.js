// Runs in the page. Notes every card that is ever drawn, named or labelled, and for whom.

const { colourName, RANKS } = await $modules["rainbow/colours.js"];
const EVERY_RANK = Array.from({ length: RANKS }, (_, index) => index + 1);
const sightings = new Set();

/** The person whose look this is part of, or null for all to see. */
function ownerOf(element) {
  const curtain = element.closest(".rb-curtain.open .rb-own-hand")?.closest(".rb-curtain");
  if (curtain) return curtain.querySelector("h1").textContent;
  return element.closest(".rb-peek")?.closest(".rb-edge").ariaLabel ?? null;
}

function ranksIn(element) {
  const texts = [...element.childNodes].map((node) => node.nodeValue);
  const words = [...texts, ...[...element.attributes].map(({ value }) => value)].join("|");
  const named = EVERY_RANK.filter((rank) => words.includes(colourName(rank)));
  const siblings = [...element.parentElement.children];
  const marked = element.matches(".rb-strip .marked") && siblings.indexOf(element) + 1;
  return [...named, Number(element.dataset.rank), marked].filter(Boolean);
}

function look() {
  for (const element of document.body.querySelectorAll("*:not(svg *)")) {
    for (const rank of ranksIn(element)) sightings.add(JSON.stringify([ownerOf(element), rank]));
  }
}

const everything = { subtree: true, childList: true, attributes: true, characterData: true };
new MutationObserver(look).observe(document.body, everything);

window.takeSightings = () => {
  look();
  const taken = [...sightings].map((sighting) => JSON.parse(sighting));
  sightings.clear();
  return taken;
};
