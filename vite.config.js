import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  root: "ui",
  resolve: { alias: { "#host": fileURLToPath(new URL("ui/hosts/tauri.ts", import.meta.url)) } },
  clearScreen: false,
  server: { port: 1420, strictPort: true },
  build: {
    // The oldest webviews that the phone builds allow.
    target: ["chrome111", "safari16.4"],
    // The CSP allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
