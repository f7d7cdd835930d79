// The system's Firefox, which Playwright cannot drive. Unlike Chromium, it can be given a push service.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Marionette } from "./marionette.ts";

const NAMES = ["firefox-esr", "firefox"];
const FIND_TIMEOUT_MS = 30_000;
const ALERTS = `[...Services.wm.getEnumerator("alert:alert")].map((alert) => alert.document)`;

const PREFERENCES = {
  "marionette.port": 0,
  "intl.accept_languages": "fr-FR",
  // With no name resolved, it reaches only the tests' own loopback addresses.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.manage-offline-status": false,
  "dom.push.testing.allowInsecureServerURL": true,
  // Firefox then draws each notification in a window of its own, which stays for 20 s.
  "alerts.useSystemBackend": false,
};

function findFirefox(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.FIREFOX_BIN ?? candidates.find(existsSync);
  if (!path) throw new Error("No Firefox on PATH: install it, or set FIREFOX_BIN");
  return path;
}

export class Firefox {
  private profile = "";
  private child!: ChildProcess;
  private exited!: Promise<unknown>;
  private remote!: Marionette;

  constructor(private readonly pushServiceUrl: string) {}

  async start(): Promise<void> {
    this.profile = await mkdtemp(join(tmpdir(), "encan-e2e-firefox-"));
    const preferences = { ...PREFERENCES, "dom.push.serverURL": this.pushServiceUrl.replace("http", "ws") };
    const lines = Object.entries(preferences).map(
      (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`,
    );
    await writeFile(join(this.profile, "user.js"), lines.join("\n"));

    const flags = ["--headless", "--no-remote", "--marionette", "--remote-allow-system-access"];
    const env = { PATH: process.env.PATH, HOME: this.profile };
    this.child = spawn(findFirefox(), [...flags, "--profile", this.profile], { env, stdio: "ignore" });
    this.exited = once(this.child, "exit");
    this.remote = await Marionette.open(await this.marionettePort());
    await this.remote.send("WebDriver:NewSession", { timeouts: { implicit: FIND_TIMEOUT_MS } });
    // Marionette turns this off as it starts.
    await this.inBrowser(`Services.prefs.setBoolPref("dom.push.connection.enabled", true)`);
  }

  async stop(): Promise<void> {
    this.child.kill();
    await this.exited;
    await rm(this.profile, { recursive: true, maxRetries: 5 });
  }

  async goto(url: string): Promise<void> {
    await this.remote.send("WebDriver:Navigate", { url });
  }

  async click(xpath: string): Promise<void> {
    const query = { using: "xpath", value: xpath };
    const { value } = await this.remote.send<{ value: object }>("WebDriver:FindElement", query);
    await this.remote.send("WebDriver:ElementClick", { id: Object.values(value)[0] });
  }

  async inPage(expression: string, ...args: unknown[]): Promise<unknown> {
    const script = `return ${expression}`;
    return (await this.remote.send<{ value: unknown }>("WebDriver:ExecuteScript", { script, args })).value;
  }

  /** The addresses of all the tabs. */
  tabs(): Promise<unknown> {
    return this.inBrowser("gBrowser.browsers.map((tab) => tab.currentURI.spec)");
  }

  /** Whether each tab's page counts as in view. The one that was left does for a moment longer. */
  tabsInView(): Promise<unknown> {
    return this.inBrowser("gBrowser.browsers.map((tab) => tab.docShellIsActive)");
  }

  /** Brings a tab to the front, and goes on in it. */
  async switchToTab(index: number): Promise<void> {
    const handles = await this.remote.send<string[]>("WebDriver:GetWindowHandles");
    await this.remote.send("WebDriver:SwitchToWindow", { handle: handles[index] });
  }

  /** Says yes to the browser's question on notifications. False if it is not asking. */
  async allowNotifications(): Promise<boolean> {
    const question = `PopupNotifications.getNotification("web-notifications")`;
    if (!(await this.inBrowser(`Boolean(${question})`))) return false;
    await this.inBrowser(`void ${question}.mainAction.callback({})`);
    return true;
  }

  /** The title and the text of each notification on the screen. */
  notifications(): Promise<unknown> {
    const title = `alert.getElementById("alertTitleLabel")?.value`;
    const text = `alert.getElementById("alertTextLabel")?.textContent`;
    return this.inBrowser(`${ALERTS}.map((alert) => [${title}, ${text}].join(" "))`);
  }

  async clickNotification(): Promise<void> {
    await this.inBrowser(`${ALERTS}[0].getElementById("alertBox").click()`);
  }

  private async inBrowser(expression: string): Promise<unknown> {
    await this.remote.send("Marionette:SetContext", { value: "chrome" });
    try {
      return await this.inPage(expression);
    } finally {
      await this.remote.send("Marionette:SetContext", { value: "content" });
    }
  }

  private async marionettePort(): Promise<number> {
    while (this.child.exitCode === null && this.child.signalCode === null) {
      const port = Number(await readFile(join(this.profile, "MarionetteActivePort"), "utf8").catch(() => ""));
      if (port) return port;
      await sleep(100);
    }
    throw new Error("Firefox did not start");
  }
}
