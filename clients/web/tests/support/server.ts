// A real `troupe serve` on loopback, with a database of its own.
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { env } from "node:process";
import { createInterface } from "node:readline";

const program = env.TROUPE_PROGRAM ?? "../../build/release/troupe";

export class Server {
  private process: ChildProcess | undefined;
  private address = "127.0.0.1:0";

  /** @param adminToken If it is empty, everybody is the admin. */
  constructor(
    private readonly folder: string,
    readonly adminToken: string,
  ) {}

  /** Of the client's page. It stays the same across a restart. */
  get url(): string {
    return `http://${this.address}/`;
  }

  async start(): Promise<void> {
    const child = spawn(program, this.arguments(), { stdio: ["ignore", "pipe", "pipe"] });
    this.process = child;
    let log = "";
    child.stderr.on("data", (text) => (log += text));
    await once(child, "spawn");
    for await (const line of createInterface(child.stdout)) {
      const address = /^http on (\S+)/.exec(line)?.[1];
      if (!address) continue;
      this.address = address;
      return;
    }
    throw new Error(`${program} did not start:\n${log}`);
  }

  /** Gives it no chance to tidy up, as in a crash. */
  async kill(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    this.process = undefined;
  }

  /** Calls the API as the admin, in Protobuf's JSON. */
  async call<Response = unknown>(method: string, request: object): Promise<Response> {
    const response = await fetch(`${this.url}troupe.v1.TroupeService/${method}`, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        ...(this.adminToken && { Authorization: `Bearer ${this.adminToken}` }),
      },
      body: JSON.stringify(request),
    });
    if (!response.ok) throw new Error(`${method}: ${await response.text()}`);
    return (await response.json()) as Response;
  }

  /** Starts a shipped story with seed 1, and returns the community's name. */
  async create(id: string, story: string, settings: object = {}): Promise<string> {
    const community = { scenario: { story }, seed: 1, ...settings };
    await this.call("CreateCommunity", { communityId: id, community });
    return `communities/${id}`;
  }

  private arguments(): string[] {
    const all = ["serve", "--db", join(this.folder, "troupe.db")];
    all.push("--listen", "127.0.0.1:0", "--http", this.address);
    if (env.TROUPE_WEB) all.push("--web", env.TROUPE_WEB);
    if (this.adminToken) {
      const file = join(this.folder, "admin-token");
      writeFileSync(file, this.adminToken, { mode: 0o600 });
      all.push("--admin-token-file", file);
    }
    return all;
  }
}
