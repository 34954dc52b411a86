// The libraries that people would otherwise pick, each on a canvas of the window's size.

import { buildSync } from "esbuild";
import { FILL, film, headline, PHOTOGRAPH } from "./pages.js";

const peer = (...paths) => paths.map((path) => `<script src="/bench/node_modules/${path}"></script>`).join("");

/** A module as a script that sets the global `library`. */
function bundled(name) {
  const stdin = { contents: `export * from "${name}"`, resolveDir: import.meta.dirname };
  const [{ text }] = buildSync({ stdin, bundle: true, minify: true, globalName: "library", write: false }).outputFiles;
  return `<script>${text}</script>`;
}

const vanta = (effect, options = "") => ({
  html: `${peer("three/build/three.min.js", `vanta/dist/vanta.${effect.toLowerCase()}.min.js`)}<div id="box" ${FILL}></div>
    <script>VANTA.${effect}({ el: "#box", ${options} })</script>`,
});

export const PEERS = {
  "jquery.ripples": {
    html: `${peer("jquery/dist/jquery.min.js", "jquery.ripples/dist/jquery.ripples-min.js")}
      <div id="box" style="position: fixed; inset: 0; background: center / cover"></div>
      <script>$("#box").ripples({ resolution: 352, imageUrl: "${PHOTOGRAPH}" })</script>`,
  },
  "Vanta waves": vanta("WAVES"),
  "Vanta birds": vanta("BIRDS", "quantity: 5"),
  "tsParticles 2000": {
    html: `${peer("@tsparticles/engine/tsparticles.engine.min.js", "@tsparticles/slim/tsparticles.slim.bundle.min.js")}
      <div id="box" ${FILL}></div><script>
      Promise.resolve(loadSlim(tsParticles)).then(() => tsParticles.load({ id: "box", options: {
        background: { color: "#04141f" },
        interactivity: { events: { onHover: { enable: true, mode: "repulse" } } },
        particles: { number: { value: 2000 }, move: { enable: true }, size: { value: 2 } },
      } }))</script>`,
  },
};

/** Its own defaults for Water, but one canvas pixel to a screen pixel, where it would take two. */
async function mountPaperWater(photograph) {
  const image = Object.assign(new Image(), { src: photograph });
  await image.decode();
  const look = { highlights: 0.07, layering: 0.5, edges: 0.8, waves: 0.3, caustic: 0.1, size: 1, image };
  const place = {
    fit: 2,
    scale: 1,
    rotation: 0,
    offsetX: 0,
    offsetY: 0,
    originX: 0.5,
    originY: 0.5,
    worldWidth: 0,
    worldHeight: 0,
  };
  const values = Object.entries({ ...look, ...place, colorBack: [0.56, 0.56, 0.56, 1], colorHighlight: [1, 1, 1, 1] });
  const uniforms = Object.fromEntries(values.map(([name, value]) => [`u_${name}`, value]));
  new library.ShaderMount(document.getElementById("box"), library.waterFragmentShader, uniforms, undefined, 1, 0, 1);
}

export const PAPER_WATER = {
  html: `${bundled("@paper-design/shaders")}<div id="box" ${FILL}></div><script>prepared = (${mountPaperWater})("${PHOTOGRAPH}")</script>`,
};

/** Its `sinewave` bends the element as waves do, though it simulates nothing. */
const vfx = (element) => ({
  html: `${bundled("@vfx-js/core")}<body style="background: #071a2e">${element}<script>
    prepared = Promise.resolve(window.prepared).then(() => new library.VFX({ pixelRatio: 1, scrollPadding: false })
      .add(document.querySelector("video, h1"), { shader: "sinewave" }))</script>`,
});

export const VFX = { "VFX-JS video": vfx(film(1280, 720, FILL)), "VFX-JS heading": vfx(headline("")) };
