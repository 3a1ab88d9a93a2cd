// Runs in the page, after measures.js. Finds words that a player cannot read whole.

/** Links and people's own words, which may be of any length. */
const OWN_WORDS = ".plaque-name, .pinned, .afterword-words, .shell-mine b, .rb-name, bdi, .shell-address";
/** Cards in small, which a tap shows whole. */
const PREVIEWS = ".card-words, .held-card-words[data-cut], .studio-card-face";
const LONGEST_REAL_WORD = 30;
const SLACK = 1.5;
const AXES = [
  { overflow: "overflowX", from: "left", to: "right" },
  { overflow: "overflowY", from: "top", to: "bottom" },
];

function* shownTexts() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const holder = text.parentElement;
    const shown = holder.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (shown && /\p{L}/u.test(text.data) && !holder.closest(`.unseen, ${OWN_WORDS}`)) yield text;
  }
}

function rectsOf(text, start, end) {
  const range = new Range();
  range.setStart(text, start);
  range.setEnd(text, end);
  return [...range.getClientRects()].filter(({ width, height }) => width && height);
}

/** The element, and those of its ancestors that can clip it. */
function* containers(element) {
  for (let box = element; box && box !== document.body; ) {
    const style = getComputedStyle(box);
    if (!/^(inline|contents)$/.test(style.display)) yield { box, style };
    if (style.position === "fixed") return;
    box = (style.position === "absolute" && box.offsetParent) || box.parentElement;
  }
}

/** A letter's box has blank room above and below it, which may be clipped with no loss. */
function inkOf(text) {
  const blank = Number.parseFloat(getComputedStyle(text.parentElement).fontSize) / 4;
  const words = [...text.data.matchAll(/\S+/g)];
  const rects = words.flatMap(({ 0: word, index }) => rectsOf(text, index, index + word.length));
  const sideways = rects.some(({ height }) => height > blank * 8);
  const [x, y] = sideways ? [blank, 0] : [0, blank];
  return rects.map(({ left, right, top, bottom }) => ({
    left: left + x,
    right: right - x,
    top: top + y,
    bottom: bottom - y,
  }));
}

const isPainted = ({ backgroundColor, backgroundImage, borderLeftWidth }) =>
  backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none" || borderLeftWidth !== "0px";

/** What the text runs out of: a box that clips it, the button or card that it is on, or the screen. */
function overrun(text) {
  const ink = inkOf(text);
  for (const { overflow, from, to } of AXES) {
    const leaves = (edges) =>
      ink.some((word) => word[from] < edges[from] - SLACK || word[to] > edges[to] + SLACK);
    let scrolls = false;
    let loose = false;
    for (const { box, style } of containers(text.parentElement)) {
      scrolls = /auto|scroll/.test(style[overflow]);
      if (scrolls) break;
      const backs = !loose && (isPainted(style) || box.matches("button"));
      const clips = style[overflow] !== "visible";
      if ((backs || clips) && leaves(box.getBoundingClientRect())) return label(box);
      // A badge is placed over an edge on purpose.
      loose ||= backs || style.position === "absolute";
    }
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    if (!scrolls && leaves(screen)) return "the screen";
  }
}

const isRealWord = (word) => word.length <= LONGEST_REAL_WORD && /[aeiouyäöüé]/i.test(word);

/** A word that the browser would keep on one line but for `overflow-wrap` has no hyphen. */
function brokenWord(text) {
  const isSplit = ({ 0: word, index }) => rectsOf(text, index, index + word.length).length > 1;
  const split = [...text.data.matchAll(/[\p{Script=Latin}\u00ad]+[.,?!]?/gu)].filter(
    (match) => isRealWord(match[0]) && isSplit(match),
  );
  if (!split.length) return;
  const { style } = text.parentElement;
  style.overflowWrap = "normal";
  const broken = split.find((match) => !isSplit(match));
  style.overflowWrap = "";
  return broken?.[0];
}

function hidesItsPlaceholder(input) {
  const { font, paddingLeft, paddingRight } = getComputedStyle(input);
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.font = font;
  const room = input.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
  return input.checkVisibility() && pen.measureText(input.placeholder).width > room + SLACK;
}

function label(element) {
  const own = [element.localName, ...element.classList].join(".");
  return element.classList.length || !element.parentElement
    ? own
    : `${label(element.parentElement)} > ${own}`;
}

function cutOff() {
  const faults = [];
  for (const text of shownTexts()) {
    const where = `${label(text.parentElement)}: ${text.data.slice(0, 80)}`;
    const box = !text.parentElement.closest(PREVIEWS) && overrun(text);
    if (box) faults.push(`Cut off by ${box}, in ${where}`);
    const word = brokenWord(text);
    if (word) faults.push(`Broken word "${word}", in ${where}`);
  }
  const fields = [...document.querySelectorAll("input:placeholder-shown")];
  const hints = fields.filter(hidesItsPlaceholder).map((input) => input.placeholder);
  return [...faults, ...hints.map((hint) => `Cut off by its field: ${hint}`)];
}

window.measures.cutOff = cutOff;
