// Makes WebGL2 contexts, and uses them again, since WebKit counts even a lost one against the page until it is collected.

const UNMASKED_RENDERER_WEBGL = 0x9246;
const FIRST_VERTEX_CONVENTION_WEBGL = 0x8e4d;

const spares: WebGL2RenderingContext[] = [];
/** Finding out costs a context, so the first element tells the rest. */
export let isSoftware = false;

export function takeContext(): WebGL2RenderingContext | undefined {
  while (spares.at(-1)?.isContextLost()) spares.pop();
  return spares.pop() ?? createContext();
}

export function returnContext(gl: WebGL2RenderingContext): void {
  gl.disable(gl.BLEND);
  gl.clearColor(0, 0, 0, 0);
  Object.assign(gl.canvas, { width: 1, height: 1 });
  spares.push(gl);
  // Elsewhere, losing a context frees it. So a spare is kept only for the element that is evicting its holder.
  if (navigator.vendor.startsWith("Apple")) return;
  queueMicrotask(() => {
    for (const spare of spares.splice(0)) spare.getExtension("WEBGL_lose_context")?.loseContext();
  });
}

function createContext(): WebGL2RenderingContext | undefined {
  // Printing and screenshot libraries read the canvas long after it was drawn.
  const settings = { antialias: false, depth: false, preserveDrawingBuffer: true };
  const gl = document.createElement("canvas").getContext("webgl2", settings) as WebGL2RenderingContext | null;
  if (!gl || gl.isContextLost()) return undefined;
  // Metal takes a `flat` varying from the first vertex, and is slow to imitate the last. Ours agree on all three.
  gl.getExtension("WEBGL_provoking_vertex")?.provokingVertexWEBGL(FIRST_VERTEX_CONVENTION_WEBGL);
  // `failIfMajorPerformanceCaveat` does not reveal software rendering, but the renderer's name does.
  let name = gl.getParameter(gl.RENDERER);
  // Firefox gives the true name at once, and warns if asked for the extension.
  if (name === "WebKit WebGL" && gl.getExtension("WEBGL_debug_renderer_info"))
    name = gl.getParameter(UNMASKED_RENDERER_WEBGL);
  isSoftware = /swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
  return gl;
}
