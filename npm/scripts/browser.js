// How Chromium is started, by the tests, the benchmark and the pictures.

import { findOnPath } from "./shell.js";

/** Software WebGL is allowed, and the browser keeps off the network. */
export const LAUNCH_FLAGS = [
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
];

export const LAUNCH = { executablePath: process.env.CHROMIUM || findOnPath("chromium"), args: LAUNCH_FLAGS };
