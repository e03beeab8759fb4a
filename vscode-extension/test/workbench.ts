// Real VS Code, served by code-server on a local port and driven through Chromium, with the packaged extension.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium, type FrameLocator, type Locator, type Page } from "playwright-core";

const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  "editor.minimap.enabled": false,
  "files.autoSave": "off",
  "git.enabled": false,
};

export class Workbench {
  private constructor(
    readonly page: Page,
    private readonly browser: Browser,
    private readonly server: ChildProcess,
    private readonly home: string,
  ) {}

  /** Opens a fresh VS Code on a folder that holds the given files. */
  static async start(files: Record<string, string>, settings: Record<string, unknown> = {}): Promise<Workbench> {
    const home = mkdtempSync(join(tmpdir(), "dnet-editor-"));
    const folder = join(home, "my models");
    mkdirSync(folder);
    for (const scope of ["User", "Machine"]) {
      mkdirSync(join(home, "data", scope), { recursive: true });
      writeFileSync(join(home, "data", scope, "settings.json"), JSON.stringify({ ...SETTINGS, ...settings }));
    }
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

    const env = { ...process.env, EXTENSIONS_GALLERY: "{}" };
    const places = ["--user-data-dir", join(home, "data"), "--extensions-dir", join(home, "extensions")];
    places.push("--config", join(home, "config.yaml"));
    // conda-forge's code-server script splits its arguments at spaces, which the checkout's path may have.
    copyFileSync("dnet.vsix", join(home, "dnet.vsix"));
    execFileSync("code-server", [...places, "--install-extension", join(home, "dnet.vsix")], { env });
    const quiet = ["--disable-telemetry", "--disable-update-check", "--disable-workspace-trust"];
    const server = spawn("code-server", [...places, ...quiet, "--bind-addr", "127.0.0.1:0", "--auth", "none"], {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    try {
      const address = await listening(server);
      const browser = await chromium.launch({
        executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
        args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"],
      });
      const page = await browser.newPage({ viewport: { width: 1400, height: 800 } });
      page.setDefaultTimeout(60_000);
      await page.route(
        (url) => url.hostname !== "127.0.0.1" && !url.hostname.endsWith("vscode-cdn.net"),
        (route) => route.abort(),
      );
      await page.goto(`${address}/?folder=${encodeURIComponent(folder)}`);
      await page.locator(".explorer-item").first().waitFor();
      return new Workbench(page, browser, server, home);
    } catch (error) {
      end(server);
      throw error;
    }
  }

  async stop(): Promise<void> {
    await this.browser.close();
    const ended = once(this.server, "exit");
    end(this.server);
    await ended;
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  async open(file: string): Promise<void> {
    await this.page.locator(".explorer-item", { hasText: file }).dblclick();
    await this.page.locator(`.monaco-editor[data-uri$="${file}"] .view-line`).first().click();
  }

  /** Runs a command from the palette. */
  async command(title: string): Promise<void> {
    await this.page.keyboard.press("F1");
    await this.page.locator(".quick-input-box input").fill(`>${title}`);
    await this.choice(title).click();
  }

  choice(text: string): Locator {
    return this.page.locator(".quick-input-list .monaco-list-row", { hasText: text }).first();
  }

  async goTo(line: number, column: number): Promise<void> {
    await this.page.keyboard.press("Control+g");
    await this.page.locator(".quick-input-box input").fill(`:${line}:${column}`);
    await this.choice(`line ${line}`).waitFor();
    await this.page.keyboard.press("Enter");
    await this.cursorAt(line).waitFor();
  }

  cursorAt(line: number): Locator {
    return this.page.locator(".statusbar-item", { hasText: `Ln ${line},` });
  }

  /** A line of the editor, inlay hints included. */
  line(text: string | RegExp): Locator {
    return this.page.locator(".editor-instance .view-line", { hasText: text }).first();
  }

  squiggle(severity: "warning" | "error"): Locator {
    return this.page.locator(`.squiggly-${severity}`).first();
  }

  panel(): FrameLocator {
    return this.page.frameLocator("iframe.webview").frameLocator("#active-frame");
  }

  /** The language server, found among the processes that this workbench started. */
  languageServerPid(): number {
    const rows = execFileSync("ps", ["-eww", "-o", "pid=,args="], { encoding: "utf8" }).split("\n");
    const row = rows.find((text) => text.includes(join(this.home, "extensions")) && text.endsWith("dnet.jar lsp"));
    if (row === undefined) throw new Error("The language server is not running");
    return parseInt(row);
  }
}

function listening(server: ChildProcess): Promise<string> {
  return new Promise((found, failed) => {
    server.stdout?.on("data", (text: Buffer) => {
      const address = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(text.toString())?.[1];
      if (address) found(address);
    });
    server.on("exit", () => {
      failed(new Error("code-server ended before it listened"));
    });
  });
}

function end(server: ChildProcess): void {
  if (server.pid !== undefined) process.kill(-server.pid, "SIGKILL");
}
