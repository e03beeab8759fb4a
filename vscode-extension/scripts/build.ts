// Bundles the extension, and copies in the language server and the examples that need no other file.
import { buildSync } from "esbuild";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
buildSync({
  entryPoints: ["src/extension.ts"],
  bundle: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
  outdir: "dist",
});
buildSync({ entryPoints: ["src/webview.ts"], bundle: true, target: "es2022", outdir: "dist" });

mkdirSync("server", { recursive: true });
copyFileSync("../cli/target/dnet.jar", "server/dnet.jar");

mkdirSync("dist/examples");
for (const name of readdirSync("../examples").filter((file) => file.endsWith(".dnet"))) {
  if (!/"[^"\n]*\.(csv|bif|dnet|net)"/.test(readFileSync(`../examples/${name}`, "utf8"))) {
    copyFileSync(`../examples/${name}`, `dist/examples/${name}`);
  }
}
