import { hydrateRoot } from "react-dom/client";
import { app } from "./app.js";

window.hydrate = () => hydrateRoot(document.getElementById("app"), app);
