import { renderToString } from "react-dom/server";
import { app } from "./app.js";

console.log(
  `<!doctype html><link rel="icon" href="data:,"><div id="app">${renderToString(app)}</div><script src="client.js"></script>`,
);
