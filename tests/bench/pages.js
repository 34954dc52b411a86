// What the benchmark's pages are made of.

export const TAGS = { sea: "wake-sea", shoal: "sardine-shoal", grid: "letter-grid" };
export const FILL = 'style="position: fixed; inset: 0"';
export const PHOTOGRAPH = "/samples/lake.jpg";
export const PICTURE = `<img slot="picture" src="${PHOTOGRAPH}" alt="">`;
export const headline = (mark) =>
  `<h1 ${mark} style="width: fit-content; margin: 280px; font: 120px serif; color: white">Harbour Hotel</h1>`;

/** A page with one tag. `onFrame` is a function's source, given the tag and the frame's number. */
export function ours(tag, attributes = "", { children = "", onFrame, ...rest } = {}) {
  const loop = `<script>
    { const tag = document.querySelector("${tag}"); let frame = 0;
      requestAnimationFrame(function loop() { (${onFrame})(tag, frame++); requestAnimationFrame(loop); }); }</script>`;
  const html = `<script src="/dist/${tag}.js"></script><${tag} seed="1" ${attributes} ${FILL}>${children}</${tag}>`;
  return { html: html + (onFrame ? loop : ""), ...rest };
}

/** Records two seconds of film at 30 fps in which every pixel changes, and loops it in the page's `<video>`. */
async function playFilm(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // An emulated GPU would be too slow to record from.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: "video/webm;codecs=vp8" });
  const recorded = new Promise((resolve) => recorder.addEventListener("dataavailable", resolve));
  let frame = 0;
  const timer = setInterval(() => {
    for (let x = 0; x < width; x += 40) {
      context.fillStyle = `hsl(${x / 4 + 6 * frame} 60% ${45 + 35 * Math.sin(x / 150 + frame / 5)}%)`;
      context.fillRect(x, 0, 40, height);
    }
    if (++frame === 60) recorder.stop();
  }, 1000 / 30);
  recorder.start();
  const video = Object.assign(document.querySelector("video"), { src: URL.createObjectURL((await recorded).data) });
  clearInterval(timer);
  await video.play();
}

export function film(width = 1280, height = 720, attributes = 'slot="picture"') {
  return `<video ${attributes} muted loop></video><script>prepared = (${playFilm})(${width}, ${height})</script>`;
}
