// Bundles the client into the folder that is given, or else into dist.
import { argv } from "node:process";
import { build } from "esbuild";

await build({
  entryPoints: ["src/index.html", "src/icon.svg", "src/main.tsx"],
  outdir: argv[2] ?? "dist",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
  assetNames: "[name]",
  logLevel: "warning",
});
