import { createElement } from "react";
import { createPortal } from "react-dom";
import { createRoot } from "react-dom/client";
import { WakeSea } from "stillwater-elements/react";

const editor = document.querySelector("iframe").contentDocument.body;
createRoot(document.getElementById("root")).render(createPortal(createElement(WakeSea), editor));
