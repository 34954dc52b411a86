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
  projects: [
    { name: "browser", testDir: "browser" },
    { name: "site", testDir: "site" },
    { name: "tarball", testDir: "consumers", testMatch: "tarball.spec.js", timeout: 300_000 },
    {
      name: "frameworks",
      testDir: "consumers",
      testMatch: /(frameworks|libraries|guide|leptos).spec/,
      timeout: 1_200_000,
    },
    { name: "engines", testDir: "engines", timeout: 300_000, fullyParallel: false },
  ],
});
