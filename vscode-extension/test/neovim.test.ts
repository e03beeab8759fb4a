import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { test } from "node:test";

const PRINT_CODES = `
vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end)
for _, diagnostic in ipairs(vim.diagnostic.get(0)) do io.stdout:write(diagnostic.code, "\\n") end
vim.cmd("quitall!")`;

test("Neovim gets diagnostics with the configuration in the manual", () => {
  const configuration = /```lua\n(.*?)```/s.exec(readFileSync("../docs/editors.md", "utf8"))?.[1];
  assert.ok(configuration);
  const home = mkdtempSync(join(tmpdir(), "dnet-neovim-"));
  try {
    writeFileSync(join(home, "init.lua"), configuration);
    writeFileSync(join(home, "print.lua"), PRINT_CODES);
    const model = resolve("../examples/symptoms.dnet");
    const { stdout, stderr } = spawnSync("nvim", ["--headless", "-n", "-i", "NONE", "-u", "init.lua", model, "-S", "print.lua"], {
      cwd: home,
      encoding: "utf8",
      timeout: 120_000,
      env: { ...process.env, XDG_STATE_HOME: home, PATH: [resolve(".."), process.env.PATH].join(delimiter) },
    });
    assert.equal(stdout, "incompatible-interaction\n", stderr);
  } finally {
    rmSync(home, { recursive: true });
  }
});
