// The studio has no rules. It asks Python what a race would make of a deck or a board.
/** @import { Deck, DeckReport, Draft } from "./types.js" */
import { history } from "../race/saved.js";
import { explain, request } from "../shell/kit/api.js";
import { redraw } from "../shell/kit/redraw.js";
import { toDraft } from "./kept.js";

/** @param {string} tool @param {object} body */
export const ask = (tool, body) => request("POST", `studio/race/${tool}`, { body });

/** The deck as a table or a printer takes it: with values only if they make an exact deck. @param {Draft} deck */
export async function playable(deck) {
  const { prompts, values } = deck;
  const faults = values && (await ask("deck", { deck: { prompts, values } })).faults;
  return { prompts, values: faults && !Object.keys(faults).length ? values : null };
}

/**
 * A question that a screen puts at every drawing. It is sent once its key has stood still for a
 * moment, and the last answer stays meanwhile.
 * @param {string} tool @param {number} [delay] In ms.
 */
export function standingQuestion(tool, delay = 0) {
  /** @type {string | null} */
  let asked = null;
  let timer = 0;
  const state = {
    answer: /** @type {any} */ (null),
    isCurrent: false,
    problem: "",
    retry() {
      asked = null;
      redraw();
    },
  };

  /** @param {string} key @param {() => object} body */
  async function send(key, body) {
    const outcome = await ask(tool, body()).then(
      (answer) => ({ answer, isCurrent: true }),
      (error) => ({ answer: null, problem: explain(error) }),
    );
    if (key === asked) Object.assign(state, outcome);
    redraw();
  }

  return (/** @type {string} */ key, /** @type {() => object} */ body) => {
    if (key !== asked) {
      asked = key;
      Object.assign(state, { isCurrent: false, problem: "" });
      clearTimeout(timer);
      timer = setTimeout(() => send(key, body), delay);
    }
    return state;
  };
}

/** @type {DeckReport} */
const NOTHING_TO_SAY = { faults: {}, played: [], colours: {} };

/** Gives the function that a screen calls, at every drawing, for what is known of a deck. */
export function deckWatcher() {
  const question = standingQuestion("deck");
  return (/** @type {Deck} */ deck) => {
    const played = history();
    const isPlain = !deck.boxed && !played.length && !deck.cards.some((card) => card.category);
    const key = `${deck.id} ${deck.revision} ${played.length}`;
    const state = isPlain ? null : question(key, () => ({ deck: toDraft(deck), history: played }));
    /** @type {DeckReport} */
    const report = state?.answer ?? NOTHING_TO_SAY;
    const isCurrent = state?.isCurrent ?? true;
    // Places change with the deck, so an older answer's would mark the wrong cards.
    return { ...state, ...report, played: isCurrent ? report.played : [], isCurrent };
  };
}
