// Checks the built pages for anything the oldest supported browsers lack. Biome does the same for the CSS.
import compat from "eslint-plugin-compat";

export default [
  {
    ...compat.configs["flat/recommended"],
    settings: {
      targets: ["safari 15", "ios_saf 15", "chrome 90"],
      lintAllEsApis: true,
      polyfills: [
        // The projector uses Safari's own names for these where `fullscreenEnabled` is missing.
        "document.fullscreenEnabled",
        "document.fullscreenElement",
        "document.exitFullscreen",
        // no-sleep plays a video where this is missing.
        "navigator.wakeLock",
      ],
    },
  },
];
