import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./scripts/browser";

const ON_ANY_SCREEN = /(play|study)\.spec/;

export default defineConfig({
  testDir: "tests",
  timeout: 180_000,
  expect: { timeout: 60_000 },
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  use: { locale: "en-GB", launchOptions: { executablePath: chromiumPath } },
  projects: [
    { name: "desktop", use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      testMatch: ON_ANY_SCREEN,
      // These do not depend on the screen.
      grepInvert: /@once/,
      use: {
        viewport: { width: 360, height: 740 },
        isMobile: true,
        hasTouch: true,
        colorScheme: "dark",
        contextOptions: { reducedMotion: "reduce" },
      },
    },
  ],
});
