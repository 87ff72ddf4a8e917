import { fileURLToPath } from "node:url";
import { mergeConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import shared from "../../../vite.config.js";

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const TABLE = "#f3ebdc";
const DARK_TABLE = "#1b1713";

const meta = (attrs) => ({ tag: "meta", attrs, injectTo: "head-prepend" });

const webPage = {
  name: "web-page",
  transformIndexHtml: (html) => ({
    // `luzhanqi-server --web` makes this true.
    html: html.replace("<html", '<html data-served="false"'),
    tags: [
      meta({ "http-equiv": "Content-Security-Policy", content: CONTENT_SECURITY_POLICY }),
      meta({ name: "theme-color", content: TABLE, "data-theme": "light", media: "(prefers-color-scheme: light)" }),
      meta({ name: "theme-color", content: DARK_TABLE, "data-theme": "dark", media: "(prefers-color-scheme: dark)" }),
      { tag: "link", attrs: { rel: "apple-touch-icon", href: "icons/180.png" }, injectTo: "head" },
    ],
  }),
};

const icon = (name, size, purpose) => ({
  src: `icons/${name}.png`,
  sizes: `${size}x${size}`,
  type: "image/png",
  purpose,
});

const installable = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: "Luzhanqi · អុកចម្បាំងគោក · 陆战棋",
    short_name: "Luzhanqi",
    description: "Chinese army chess, against the computer or for two",
    start_url: ".",
    scope: ".",
    display: "standalone",
    background_color: TABLE,
    theme_color: TABLE,
    icons: [icon(192, 192, "any"), icon(512, 512, "any"), icon("maskable", 512, "maskable")],
  },
  workbox: {
    globPatterns: ["index.html", "icon.svg", "assets/*"],
    // The Chinese text fonts are a quarter of the app, so each is kept only once it has been used.
    globIgnores: ["assets/noto-sans-*"],
    runtimeCaching: [
      {
        urlPattern: /\/assets\/noto-sans-/,
        handler: "CacheFirst",
        options: { cacheName: "luzhanqi-fonts", expiration: { maxEntries: 12 } },
      },
    ],
    maximumFileSizeToCacheInBytes: 8 << 20,
    // Other addresses may be a leaderboard server's, or another site's.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default mergeConfig(shared, {
  base: "./",
  resolve: { alias: { "#host": fileURLToPath(new URL("index.ts", import.meta.url)) } },
  worker: { format: "es" },
  plugins: [webPage, installable],
});
