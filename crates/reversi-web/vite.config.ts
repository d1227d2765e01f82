import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  base: "./",
  build: { assetsInlineLimit: 0 },
  worker: { format: "es" },
  plugins: [
    VitePWA({
      injectRegister: false,
      // IIS serves only the extensions that it knows.
      manifestFilename: "manifest.json",
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,bin,svg,png}"],
        maximumFileSizeToCacheInBytes: 16 << 20,
        clientsClaim: true,
        navigateFallback: null,
        // The page reads no query, so one that a link has picked up must not keep it from the cache.
        ignoreURLParametersMatching: [/.*/],
      },
      manifest: {
        name: "Reversi",
        short_name: "Reversi",
        description: "Play and study Reversi (Othello)",
        theme_color: "#14392a",
        background_color: "#f5f3ec",
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: "image/png",
        })),
      },
    }),
  ],
});
