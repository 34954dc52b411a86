const { act, createElement } = require("react");
const { createRoot } = require("react-dom/client");
const { WakeSea } = require("stillwater-elements/react");

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

test("a tag renders its children and is ready", async () => {
  const root = createRoot(document.body.appendChild(document.createElement("div")));
  await act(() => root.render(createElement(WakeSea, { preset: "dawn" }, "Title")));
  const sea = document.querySelector("wake-sea");
  await sea.ready;
  expect([sea.textContent, sea.preset, sea.activeRenderer]).toEqual(["Title", "dawn", "css"]);
});
