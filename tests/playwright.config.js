import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./browser/harness.js";

export default defineConfig({
  outputDir: "../test-results",
  // Generous, since no test may pass or fail on speed.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { launchOptions: LAUNCH, viewport: { width: 800, height: 500 } },
  projects: [{ name: "browser", testDir: "browser" }],
});
