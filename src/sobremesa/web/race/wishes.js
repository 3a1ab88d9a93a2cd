/** @import { Child } from "../shell/kit/dom.js" */
/** @import { Scene } from "./types.js" */
import { button, form, toggle } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { redraw } from "../shell/kit/redraw.js";
import { carPicker } from "./car-picker.js";
import { prose } from "./cards.js";
import { answerOffer, cardsAreOpen, cardsOnOffer, choicesOf, sendChoices } from "./choices.js";
import { draftField, draftOf, setDraft } from "./conversation/drafts.js";
import { deckNotices } from "./deck-notices.js";
import { canBeApart, distanceQuestion } from "./distance.js";
import { horizon } from "./horizon.js";
import { nameOf } from "./names.js";
import { nudgeButton } from "./nudge.js";
import { onDemand } from "./on-demand.js";
import { picture } from "./pictures.js";
import { addAtTable, tableMemory } from "./saved.js";
import { curtain } from "./scenes.js";

const LONGEST_WISH = 500;
const IDEAS = ["breakfast", "film", "letter", "picnic", "serenade", "surprise", "dinner", "dance"];

let idea = Math.floor(Math.random() * IDEAS.length);
let agreeing = false;

/** @param {Scene} scene */
export function wishesScreen(scene) {
  const { view, seat, me } = scene;
  if (scene.veiled) {
    return h(
      "div.veil",
      null,
      h("h1.unseen", null, t("race.wishes.title")),
      curtain(scene, t("race.curtain.wish", { name: nameOf(view, seat) })),
    );
  }
  return h(
    "div.wishes",
    null,
    h("div.wishes-view", null, horizon(view), carPicker(me)),
    h(
      "div.wishes-desk.wood",
      null,
      canBeApart(scene) && distanceQuestion(scene),
      savedCardsOffer(scene),
      step(scene),
      cardsAreOpen(scene) && deckNotices(scene),
      extras(scene),
    ),
  );
}

/** @param {Scene} scene */
function step(scene) {
  if (scene.me.find("propose")) return writing(scene);
  return scene.me.find("agree") ? reviewing(scene) : waiting(scene);
}

/** @param {string} key @param {string} title @param {...Child} children */
function sheetOfPaper(key, title, ...children) {
  const heading = h("h1", { tabindex: -1, "data-focus": true }, title);
  return h("section.wish-paper.panel", { key }, heading, children);
}

/** @param {Scene} scene */
function writing(scene) {
  const { me, view, seat, partner, table } = scene;
  const draft = `wish ${seat}`;
  const refused = tableMemory(table.code).proposed.includes(seat) && !me.pending("propose");
  function suggest() {
    idea = (idea + 1) % IDEAS.length;
    setDraft(scene, draft, t(`race.wishes.ideas.${IDEAS[idea]}`));
  }
  /** @param {unknown} _ @param {Event} tap */
  async function propose(_, tap) {
    const action = me.find("propose");
    const text = draftOf(scene, draft)?.trim() ?? "";
    const reply = action && (await me.act({ ...action, text }, tap));
    if (reply?.ok) addAtTable(table.code, "proposed", [seat]);
  }
  return sheetOfPaper(
    "writing",
    t("race.wishes.title"),
    refused && h("p.notice", null, t("race.wishes.refused", { name: nameOf(view, partner) })),
    form(
      propose,
      { class: "stack" },
      draftField(scene, draft, {
        label: t("race.wishes.label"),
        rows: 2,
        required: true,
        maxlength: LONGEST_WISH,
      }),
      h(
        "div.pair.wish-actions",
        null,
        button(t("race.wishes.idea"), suggest),
        button(t("race.wishes.pin"), null, { type: "submit", class: "primary" }),
      ),
    ),
  );
}

/** @param {Scene} scene */
function reviewing(scene) {
  const { me, view, partner } = scene;
  const [agreement, refusal] = [me.find("agree"), me.find("refuse")];
  /** The deal may follow at once, so the choices must be stored first. @param {Event} tap */
  async function agree(tap) {
    if (agreeing || !agreement) return;
    agreeing = true;
    redraw();
    if (await sendChoices(scene)) await me.act(agreement, tap);
    agreeing = false;
    redraw();
  }
  return sheetOfPaper(
    "reviewing",
    t("race.wishes.theirs", { name: nameOf(view, partner) }),
    prose(view.wishes[partner]?.text ?? ""),
    h("p.hint", null, t("race.wishes.promise")),
    h(
      "div.pair.wish-actions",
      null,
      button(t("race.wishes.refuse"), (tap) => refusal && !agreeing && me.act(refusal, tap)),
      button(t("race.wishes.agree"), agree, { class: "primary", "aria-disabled": agreeing }),
    ),
  );
}

/** @param {Scene} scene */
function waiting(scene) {
  const { view, seat, partner } = scene;
  const name = nameOf(view, partner);
  return sheetOfPaper(
    "waiting",
    t("race.wishes.pinned"),
    prose(view.wishes[seat]?.text ?? ""),
    h(
      "p.hint",
      null,
      view.wishes[partner]
        ? t("race.wishes.awaitYes", { name })
        : t("race.wishes.awaitWish", { name }),
    ),
    nudgeButton(scene),
  );
}

/** Play goes on without an answer, and without the cards. @param {Scene} scene */
function savedCardsOffer(scene) {
  const cards = cardsAreOpen(scene) && cardsOnOffer(scene);
  if (!cards) return null;
  const name = nameOf(scene.view, scene.partner);
  return h(
    "section.cards-offer.panel",
    { key: "offer" },
    h("p", null, t("race.own.offer", { count: cards.prompts.length, name })),
    h(
      "div.pair",
      null,
      button(t("race.own.uses.unused"), () => answerOffer(scene, false)),
      button(t("race.own.offerYes"), () => answerOffer(scene, true)),
    ),
  );
}

/** What lies beside the wish, and is never needed. @param {Scene} scene */
function extras(scene) {
  const { me, view, partner } = scene;
  const { cards, use, off, spicy } = choicesOf(scene);
  const theirs = me.notes.partner_cards.length;
  const chosen = [
    off.length && t("race.choices.off", { count: off.length }),
    spicy && t("race.choices.spicy"),
  ].filter(Boolean);
  return h(
    "div.extras",
    null,
    extra("lock", t("race.choices.title"), chosen.join(" · ") || t("race.choices.summary"), () =>
      onDemand(import("./choices-sheet.js"), (sheet) => sheet.openChoices(scene)),
    ),
    cardsAreOpen(scene) &&
      extra(
        "back",
        t("race.own.title"),
        cards && use !== "unused"
          ? t("race.own.count", { count: cards.prompts.length })
          : t("race.own.summary"),
        () => onDemand(import("./own-cards.js"), (sheet) => sheet.openOwnCards(scene)),
      ),
    theirs > 0 &&
      extra(
        "read",
        t("race.own.partner", { name: nameOf(view, partner) }),
        t("race.own.count", { count: theirs }),
        () => onDemand(import("./partner-cards.js"), (sheet) => sheet.openPartnerCards(scene)),
      ),
    houseRules(scene),
  );
}

/** R18. They are the table's, so both see them and either can change them. @param {Scene} scene */
function houseRules({ me, view, seat }) {
  const [swaps, goal] = [me.find("allow_swaps"), me.find("set_goal")];
  return h(
    "div.house-rule",
    null,
    goal &&
      toggle({
        label: t("race.short.title"),
        hint: t("race.short.hint", { square: Math.min(goal.goal, view.goal) }),
        checked: view.goal < goal.goal,
        onchange: (_, tap) => me.act(goal, tap),
      }),
    swaps &&
      toggle({
        label: t("race.swaps.title"),
        hint: t("race.swaps.hint", { count: swaps.swaps || view.swaps[seat] }),
        checked: !swaps.swaps,
        onchange: (_, tap) => me.act(swaps, tap),
      }),
  );
}

/** @param {string} symbol @param {string} title @param {string} summary @param {() => unknown} onclick */
function extra(symbol, title, summary, onclick) {
  return h(
    "button.extra",
    { key: symbol, type: "button", onclick },
    picture(symbol),
    h("span", null, h("b", null, title), h("small", null, summary)),
  );
}
