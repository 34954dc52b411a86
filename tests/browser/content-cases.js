// Content that every browser is tested with, and how a copy is compared with it.

import { join } from "node:path";
import { PNG } from "pngjs";
import { ROOT } from "../../npm/scripts/shell.js";

export const FONT_PATH = join(
  ROOT,
  "node_modules/@fontsource-variable/fraunces/files/fraunces-latin-full-normal.woff2",
);

export const TYPE_CSS = `@font-face { font-family: Variable; src: url(/variable.woff2); font-weight: 100 900 }
  #words { position: absolute; left: 60.3px; top: 70.4px; width: 420px; margin: 0; color: white; font: 34px/1.3 sans-serif }`;

/** `isPortable` is false where only Chromium's canvas has the settings, so that others may leave the real text. */
export const TYPE_CASES = {
  "mixed styles": {
    isPortable: true,
    html: `An <i style="font: italic 41px serif">official</i> <b style="color: gold">bold</b> AVATAR,
      <span style="text-transform: uppercase; font-size: 17px">quay</span> H<sub>2</sub>O 🐟`,
  },
  "letter spacing": { html: '<span style="letter-spacing: 0.12em">Wide open water</span>' },
  "a capital that is two letters": { html: '<span style="text-transform: uppercase">Am Straßenrand</span>' },
  "a variable font": {
    html: `<span style="font: 340 64px Variable; font-variation-settings: 'SOFT' 100, 'WONK' 1, 'opsz' 40">Harbour hymn</span>`,
  },
  "wrapped Japanese": {
    isPortable: true,
    html: '<span lang="ja">静かな水は深く流れる。「月」の光が海を照らし、舟はゆっくりと港へ帰ってゆく。</span>',
  },
  "joined Arabic": {
    isPortable: true,
    html: '<span dir="rtl" lang="ar" style="display: block">المياه الساكنة عميقة منذ 2027 والقمر يضيء البحر</span>',
  },
  "a logo": {
    isPortable: true,
    html: `<svg viewBox="0 0 40 20" width="200" height="100" style="fill: currentColor; display: block; position: relative; left: 90px">
      <linearGradient id="shine"><stop stop-color="gold"/><stop offset="1" stop-color="tomato"/></linearGradient>
      <circle cx="10" cy="10" r="9"/><path d="M22 19 31 1 40 19z" fill="url(#shine)"/></svg>`,
  },
};

/** Has copies stand in over water that is still level, and says whether the real element is hidden. It runs in the page. */
export function standIn() {
  const sea = document.querySelector("wake-sea");
  sea.reset();
  sea.splash(1, 1, 0.001);
  sea.advance(1 / 60);
  return getComputedStyle(document.getElementById("words")).opacity === "0";
}

/** How much a copy differs from the real thing, as a share of its ink. `bare` is the scene with neither. */
export function inkDifference(real, copy, bare) {
  let [ink, error] = [0, 0];
  for (let at = 0; at < real.data.length; at++) {
    ink += Math.abs(real.data[at] - bare.data[at]);
    error += Math.abs(real.data[at] - copy.data[at]);
  }
  return error / ink;
}

/** A smooth picture in which every place has a colour of its own. */
export function chart(width, height, blue = 90) {
  const image = new PNG({ width, height });
  for (let at = 0; at < width * height; at++)
    image.data.set([(255 * (at % width)) / width, (255 * at) / width / height, blue, 255], 4 * at);
  return { body: PNG.sync.write(image), contentType: "image/png" };
}

/** Each is the style of a picture. */
export const FITS = [
  "object-fit: cover",
  "object-fit: cover; object-position: 85% 20%",
  "object-fit: contain; object-position: right 10px top 5px",
  "object-fit: contain",
  "object-fit: none; object-position: -40px calc(50% - 25px)",
];

/** The sea's export, as a data URL. It runs in the page. */
export function exported() {
  const sea = document.querySelector("wake-sea");
  const canvas = Object.assign(document.createElement("canvas"), { width: sea.clientWidth, height: sea.clientHeight });
  sea.drawTo(canvas.getContext("2d"));
  return canvas.toDataURL();
}

export const decode = (url) => PNG.sync.read(Buffer.from(url.split(",").pop(), "base64"));
