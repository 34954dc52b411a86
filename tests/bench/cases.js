// The pages that the benchmark times. Each fills a 1280×720 window unless it says otherwise.

const FILL = 'style="position: fixed; inset: 0"';
const peer = (...paths) => paths.map((path) => `<script src="/bench/node_modules/${path}"></script>`).join("");

/** A page with one tag. `onFrame` is a function's source, given the tag and the frame's number. */
export function ours(tag, attributes = "", { children = "", onFrame, ...rest } = {}) {
  const loop = `<script>
    { const tag = document.querySelector("${tag}"); let frame = 0;
      requestAnimationFrame(function loop() { (${onFrame})(tag, frame++); requestAnimationFrame(loop); }); }</script>`;
  const html = `<script src="/dist/${tag}.js"></script><${tag} seed="1" ${attributes} ${FILL}>${children}</${tag}>`;
  return { html: html + (onFrame ? loop : ""), ...rest };
}

const baseline = (query) => ({ path: `/bench/baselines/index.html?${query}` });

const WATER_PICTURE = `(() => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
  const context = canvas.getContext("2d");
  for (let x = 0; x < 1280; x += 40) {
    context.fillStyle = "hsl(" + x / 4 + " 60% " + (20 + (x % 120) / 2) + "%)";
    context.fillRect(x, 0, 40, 720);
  }
  return canvas.toDataURL();
})()`;

const HEADLINE = '<h1 data-immersed style="margin: 280px; font: 120px serif; color: white">Harbour Hotel</h1>';

const withPicture = (tag, attributes = "") =>
  ours(tag, attributes, { onFrame: `(tag, frame) => { if (!frame) tag.src = ${WATER_PICTURE} }` });

/** Records two seconds of 720p at 30 fps in which every pixel changes, and loops it in the page's `<video>`. */
async function playFilm() {
  const context = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 }).getContext("2d");
  const recorder = new MediaRecorder(context.canvas.captureStream(), { mimeType: "video/webm;codecs=vp8" });
  const recorded = new Promise((resolve) => recorder.addEventListener("dataavailable", resolve));
  let frame = 0;
  const timer = setInterval(() => {
    for (let x = 0; x < 1280; x += 40) {
      context.fillStyle = `hsl(${x / 4 + 6 * frame} 60% ${45 + 35 * Math.sin(x / 150 + frame / 5)}%)`;
      context.fillRect(x, 0, 40, 720);
    }
    if (++frame === 60) recorder.stop();
  }, 1000 / 30);
  recorder.start();
  const video = Object.assign(document.querySelector("video"), { src: URL.createObjectURL((await recorded).data) });
  clearInterval(timer);
  await video.play();
}

const FILM = `<video slot="picture" muted loop></video><script>prepared = (${playFilm})()</script>`;
const TWO_LINES = `<h1 data-immersed style="margin: 200px 0; font: 130px/1.1 serif; text-align: center">
  Difficult things,<br>finely made</h1>`;

const vanta = (effect, options = "") => ({
  html: `${peer("three/build/three.min.js", `vanta/dist/vanta.${effect.toLowerCase()}.min.js`)}<div id="box" ${FILL}></div>
    <script>VANTA.${effect}({ el: "#box", ${options} })</script>`,
});

export const PEERS = {
  "jquery.ripples": {
    html: `<script>picture = ${WATER_PICTURE}</script>${peer("jquery/dist/jquery.min.js", "jquery.ripples/dist/jquery.ripples-min.js")}
      <div id="box" ${FILL}></div><script>$("#box").ripples({ resolution: 352, imageUrl: picture })</script>`,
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

function withEachRenderer(name, tag, attributes) {
  const forced = ["webgl2", "canvas2d"].map((renderer) => [
    `${name} ${renderer}`,
    ours(tag, `${attributes} renderer="${renderer}" quality="high"`),
  ]);
  return { [name]: ours(tag, attributes), ...Object.fromEntries(forced) };
}

export const FRAME_CASES = {
  "sea baseline": baseline("scene=wake"),
  sea: ours("wake-sea"),
  "sea high": ours("wake-sea", 'quality="high"'),
  "sea high image": withPicture("wake-sea", 'quality="high"'),
  "sea high shallow": ours("wake-sea", 'quality="high" waves="shallow"'),
  "sea high swell": ours("wake-sea", 'quality="high" swell="1"'),
  "sea high lagoon": ours("wake-sea", 'quality="high" preset="lagoon"'),
  "sea high immersed": ours("wake-sea", 'quality="high"', { children: HEADLINE }),
  "shoal 2000 baseline": baseline("scene=sardine&count=2000"),
  ...withEachRenderer("shoal 2000", "sardine-shoal", ""),
  "shoal 20000 baseline": baseline("scene=sardine&count=20000"),
  ...withEachRenderer("shoal 20000", "sardine-shoal", 'count="20000"'),
  "grid 34 baseline": baseline("scene=letters&spacing=34"),
  ...withEachRenderer("grid 34", "letter-grid", ""),
  "grid 10 baseline": baseline("scene=letters&spacing=10"),
  ...withEachRenderer("grid 10", "letter-grid", 'spacing="10"'),
  "grid video alone": { html: FILM },
  "grid video 10000": ours("letter-grid", 'preset="portrait" spacing="9.5" quality="high"', { children: FILM }),
  "grid video portrait": ours("letter-grid", 'preset="portrait"', { children: FILM }),
  "grid headline": ours("letter-grid", "", { children: TWO_LINES }),
  ...PEERS,
};

/** Each is: ours, the other, the figure compared, and the largest ratio that meets the goal. */
export const FRAME_GOALS = [
  ["sea high", "sea baseline", "cost", 1 / 2],
  ["sea high shallow", "sea baseline", "cost", 1 / 2],
  ["sea high", "jquery.ripples", "cost", 1 / 2],
  ["sea high image", "jquery.ripples", "cost", 0.6],
  ["sea high", "sea baseline", "script", 1 / 30],
  ["shoal 2000", "shoal 2000 baseline", "cost", 1 / 2],
  ["shoal 2000", "tsParticles 2000", "cost", 1 / 2],
  ["shoal 20000", "shoal 20000 baseline", "cost", 1 / 2],
  ["shoal 20000 webgl2", "shoal 20000 baseline", "script", 1 / 8],
  ["grid 34", "grid 34 baseline", "cost", 3 / 4],
  ["grid 10", "grid 10 baseline", "cost", 1 / 4],
  ["grid 10 webgl2", "grid 10 baseline", "script", 1 / 8],
];

export const TAGS = { sea: "wake-sea", shoal: "sardine-shoal", grid: "letter-grid" };
const COLOR_PROPERTIES = { sea: "waterColor", shoal: "surfaceColor", grid: "letterColor" };

const boxes = (count, mark) =>
  Array.from({ length: count }, (_, index) => {
    const place = `left: ${4 + (index % 10) * 9.5}%; top: ${10 + ((index * 7) % 5) * 17 + Math.floor(index / 10) * 2}%`;
    return `<div ${mark} style="position: absolute; ${place}; width: 80px; height: 40px; background: #8888">${index}</div>`;
  }).join("");

function variedCases([name, tag]) {
  const resize = '(tag, frame) => { tag.style.right = 200 + 200 * Math.sin(frame / 20) + "px" }';
  const recolor = `(tag, frame) => { tag.${COLOR_PROPERTIES[name]} = "hsl(" + frame + " 50% 30%)" }`;
  const twelve = `<${tag} style="float: left; width: 25%; height: 240px"></${tag}>`.repeat(12);
  return Object.entries({
    "320 px card": ours(tag, "", { viewport: { width: 320, height: 200 } }),
    "4K at ratio 2": ours(tag, "", { viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 2 }),
    "twelve at once": { html: `<script src="/dist/${tag}.js"></script>${twelve}` },
    "8 obstacles": ours(tag, "", { children: boxes(8, "data-obstacle") }),
    "recoloured each frame": ours(tag, "", { onFrame: recolor }),
    "drag-resize": ours(tag, "", { onFrame: resize }),
  }).map(([variant, page]) => [`${name} ${variant}`, page]);
}

const MANY_GLYPHS = Array.from({ length: 3000 }, (_, index) => String.fromCodePoint(0x4e00 + index)).join("");

/** Inputs that nothing was tuned to. */
export const VARIED_CASES = {
  ...Object.fromEntries(Object.entries(TAGS).flatMap(variedCases)),
  "sea 50 buoys": ours("wake-sea", "", { children: boxes(50, "data-buoy") }),
  "sea image": withPicture("wake-sea"),
  "sea dawn horizon": ours("wake-sea", 'preset="dawn" swell="1" horizon="0.4"'),
  "sea ink": ours("wake-sea", 'preset="ink"'),
  "sea rain": ours("wake-sea", 'rain="20"'),
  "shoal shape": ours("sardine-shoal", 'shape="HELLO"'),
  "shoal 200000": ours("sardine-shoal", 'count="200000"'),
  "shoal recounted each frame": ours("sardine-shoal", "", {
    onFrame: "(tag, frame) => { tag.count = 2000 + (frame % 500) }",
  }),
  "grid image": withPicture("letter-grid"),
  "grid 3000 glyphs": ours("letter-grid", `alphabet="${MANY_GLYPHS}"`),
};
