// Runs in the page, after axe. Each measure gives a list of faults in words.

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const TARGETS = "button, a[href], input, select, textarea, summary, [role=button], [role=slider]";
const SMALLEST_TARGET = 43.5;

const describe = (element) => element.outerHTML.slice(0, 140);

async function settle() {
  // Two frames, since a resize observer runs after the first one's callbacks.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const ending = document.getAnimations().filter((animation) => {
    const { endTime } = animation.effect.getComputedTiming();
    return animation.playState === "running" && endTime < 5000;
  });
  await Promise.allSettled([
    ...ending.map((animation) => animation.finished),
    ...[...document.images].map((image) => image.decode()),
  ]);
}

async function accessibility() {
  await settle();
  const options = { runOnly: WCAG_22_AA, resultTypes: ["violations"], preload: false };
  const { violations } = await window.axe.run(options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 140)}\n${node.failureSummary}`),
  );
}

/** `overflow: hidden` counts where there are controls, since focusing one can scroll it. */
function scrollsSideways(element) {
  const { overflowX } = getComputedStyle(element);
  const scrolls =
    element === document.documentElement ||
    element.matches("main") ||
    /auto|scroll/.test(overflowX) ||
    (overflowX === "hidden" && !element.matches(".unseen") && element.querySelector(TARGETS));
  const clipped = element.matches("main") && cutsNothingOff(element);
  return scrolls && !clipped && element.scrollWidth > element.clientWidth + 1;
}

/** Scenery may run off the edge, where it is clipped; a control may not. */
function cutsNothingOff(main) {
  return [...main.querySelectorAll(TARGETS)].every((target) => {
    const { left, right } = target.getBoundingClientRect();
    return left >= -1 && right <= innerWidth + 1;
  });
}

function isTooSmall(target) {
  if (!target.checkVisibility({ visibilityProperty: true }) || target.closest("[inert]")) {
    return false;
  }
  const { width, height } = (target.closest("label") ?? target).getBoundingClientRect();
  return Math.min(width, height) < SMALLEST_TARGET;
}

async function fit() {
  await settle();
  const wide = [...document.querySelectorAll("*")].filter(scrollsSideways);
  const small = [...document.querySelectorAll(TARGETS)].filter(isTooSmall);
  return [
    ...wide.map((element) => `Too wide at ${innerWidth} px: ${describe(element)}`),
    ...small.map((element) => `Smaller than 44 px: ${describe(element)}`),
    ...window.measures.cutOff(),
  ];
}

window.measures = { settle, accessibility, fit };
