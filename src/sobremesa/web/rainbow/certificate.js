// A picture to keep after a win. It is drawn on a canvas, so that any phone can save or send it.
/** @import { Seat } from "../shell/types.js" */
/** @import { View } from "./types.js" */
import { avatar } from "../shell/kit/avatar.js";
import { render } from "../shell/kit/dom.js";
import { longDate, t } from "../shell/kit/i18n.js";
import { saveFile } from "../shell/kit/save.js";
import { colourOf, inks, MIDDLES } from "./colours.js";
import { SPRITES } from "./pictures.js";
import { drawingOf, treasureText } from "./treasure.js";

const [WIDTH, HEIGHT] = [1200, 1600];
const MIDDLE = WIDTH / 2;
const HORIZON = 760;
const TEXT_WIDTH = 980;
const SMALLEST_TYPE = 18;

/** @typedef {CanvasRenderingContext2D} Pen */

/** @param {View} view @param {number} date */
export async function saveCertificate(view, date) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  await drawSky(pen, view);
  await drawTeam(
    pen,
    view.seats.filter((_, seat) => view.standings[seat] === "in"),
  );
  write(pen, t("rainbow.name"), { y: 130, size: 84, style: "700" });
  write(pen, t("rainbow.certificate.text", { levels: view.options.levels }), {
    y: 1150,
    size: 40,
  });
  if (view.treasure)
    write(pen, treasureText(view.treasure), {
      y: 1310,
      size: 96,
      height: 230,
      style: "italic 700",
    });
  write(pen, longDate(date), { y: 1485, size: 40 });
  pen.strokeStyle = "#f2b632";
  pen.lineWidth = 14;
  pen.strokeRect(30, 30, WIDTH - 60, HEIGHT - 60);
  const picture = await new Promise((resolve) => canvas.toBlob(resolve));
  saveFile(`${t("rainbow.certificate.file")}.png`, picture);
}

/** @param {Pen} pen @param {View} view */
async function drawSky(pen, { treasure }) {
  const sky = pen.createLinearGradient(0, 0, 0, HORIZON);
  sky.addColorStop(0, "#9fd8f0");
  sky.addColorStop(1, "#fff3d2");
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, HORIZON);
  pen.lineWidth = 35;
  for (const [band, rank] of MIDDLES.entries()) {
    pen.strokeStyle = colourOf(rank).fill;
    pen.beginPath();
    pen.arc(MIDDLE, HORIZON, 510 - band * 34, Math.PI, 0);
    pen.stroke();
  }
  pen.fillStyle = inks.paper;
  pen.fillRect(0, HORIZON, WIDTH, HEIGHT);
  pen.drawImage(await symbol("sky", "sun"), 70, 210, 170, 170);
  pen.drawImage(await symbol("sky", "rain"), WIDTH - 240, 210, 170, 170);
  pen.drawImage(await symbol("sky", "chest-open"), MIDDLE - 130, HORIZON - 215, 260, 260);
  const prize = drawingOf(treasure);
  if (!prize) return;
  pen.beginPath();
  pen.arc(MIDDLE, HORIZON - 225, 115, 0, 2 * Math.PI);
  pen.fill();
  pen.drawImage(await symbol("treasures", prize), MIDDLE - 85, HORIZON - 310, 170, 170);
}

/** @param {Pen} pen @param {Seat[]} team */
async function drawTeam(pen, team) {
  const room = Math.min(260, 1080 / team.length);
  const size = Math.min(170, room - 20);
  for (const [place, person] of team.entries()) {
    const [x, y] = [MIDDLE + (place - (team.length - 1) / 2) * room, 920];
    const face = await portrait(person);
    pen.save();
    pen.beginPath();
    pen.arc(x, y, size / 2, 0, 2 * Math.PI);
    pen.fillStyle = "#ffe9a8";
    pen.fill();
    pen.clip();
    if (face) pen.drawImage(face, x - size / 2, y - size / 2, size, size);
    else write(pen, [...person.name][0].toUpperCase(), { x, y, size: size / 2, style: "700" });
    pen.restore();
    write(pen, person.name, {
      x,
      y: y + size / 2 + 45,
      size: 34,
      width: room - 12,
      height: 80,
      style: "700",
    });
  }
}

/** Null for one who has no animal. @param {Seat} person */
function portrait(person) {
  const holder = document.createElement("div");
  render(holder, avatar(person));
  const source = holder.querySelector("img")?.src;
  return source ? svgImage(source) : null;
}

/** @param {keyof typeof SPRITES} sprite @param {string} name */
const symbol = (sprite, name) => svgImage(SPRITES[sprite], `<use href="#${name}"/>`);

/** Some browsers draw an SVG on a canvas only if it states its size. @param {string} url */
async function svgImage(url, added = "") {
  const markup = (await (await fetch(url)).text())
    .replace("<svg", '<svg width="400" height="400"')
    .replace(/<\/svg>\s*$/, `${added}</svg>`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();
  return image;
}

/**
 * Centred on a point, in the largest size that fits the room.
 * @param {Pen} pen @param {string} text
 * @param {{ x?: number, y: number, size: number, width?: number, height?: number, style?: string }} room
 */
function write(pen, text, room) {
  const { x = MIDDLE, y, size, width = TEXT_WIDTH, height = size * 1.2, style = "" } = room;
  const family = getComputedStyle(document.documentElement).getPropertyValue("--font-display");
  Object.assign(pen, {
    font: `${style} ${size}px ${family}`,
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: inks.dark,
  });
  const lines = wrapped(pen, text, width);
  const isTooWide = lines.some((line) => pen.measureText(line).width > width);
  if ((isTooWide || lines.length * size * 1.2 > height) && size > SMALLEST_TYPE) {
    write(pen, text, { ...room, height, size: size - 2 });
    return;
  }
  for (const [index, line] of lines.entries()) {
    pen.fillText(line, x, y + (index - (lines.length - 1) / 2) * size * 1.2, width);
  }
}

/** A very long word may be broken. @param {Pen} pen @param {string} text @param {number} width */
function wrapped(pen, text, width) {
  const lines = [""];
  for (const word of text.replace(/[^\S\u00a0]+/g, " ").match(/[^ ]{1,24} ?/gu) ?? []) {
    const longer = lines[lines.length - 1] + word;
    if (lines[0] && pen.measureText(longer.trim()).width > width) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines.map((line) => line.trim());
}
