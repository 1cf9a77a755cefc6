// Gives each test a server of its own, and fails it on any error that the page leaves unhandled.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Server } from "./server";
import { Theatre } from "./theatre";

export const test = base.extend<{ adminToken: string; server: Server; theatre: Theatre }>({
  adminToken: ["", { option: true }],

  server: async ({ adminToken }, use) => {
    const folder = await mkdtemp(join(tmpdir(), "troupe-web-"));
    const server = new Server(folder, adminToken);
    await server.start();
    await use(server);
    await server.kill();
    await rm(folder, { recursive: true });
  },

  baseURL: ({ server }, use) => use(server.url),

  theatre: ({ page }, use) => use(new Theatre(page)),

  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export { expect };
