// A handle on one running story.
import { actOf, type ActInit } from "./acts.js";
import type { Client } from "./client.js";
import { Community_Clock, type Event, type StepCommunityResponse } from "./generated/index.js";
import type { CallOptions, RequestOf, WatchOptions } from "./methods.js";
import { RoleHandle } from "./role.js";

/** The content of each file, by its path. The story starts from "story.yaml". */
export type StoryFiles = Record<string, string | Uint8Array>;

export interface CommunityOptions {
  /** 1 to 63 lower-case letters, digits and hyphens. By default the server picks one. */
  id?: string;
  /** One seed always tells the same story. By default it is random. */
  seed?: bigint | number;
  /** Whether the server plays each turn when it is due. Otherwise the game calls `step`. */
  live?: boolean;
  /** Simulated seconds to a real one, on the live clock: 1 by default. */
  pace?: number;
  /** Other values for the story's settings and constants. */
  overrides?: Record<string, string | number | boolean>;
}

export interface ReportOptions {
  /** Whether it was tried and did not work. */
  failed?: boolean;
  /** By default, where the actor is. */
  place?: string;
  /** By default, all who are in that place. */
  witnesses?: string[];
}

export class CommunityHandle {
  readonly #client: Client;

  /** @param name The resource name, for `Client.call`. */
  constructor(
    client: Client,
    readonly name: string,
  ) {
    this.#client = client;
  }

  /** What `Client.community` takes. */
  get id(): string {
    return this.name.slice(this.name.indexOf("/") + 1);
  }

  /**
   * Plays turns on the stepped clock, and stops early if the floor waits for somebody. With a
   * `role`, the response holds only what she may know.
   */
  step(turns = 1, options: { role?: string } & CallOptions = {}): Promise<StepCommunityResponse> {
    const request = { name: this.name, turns, role: options.role };
    return this.#client.call("stepCommunity", request, options);
  }

  /** Yields the story's events from its start: whole, or as a role or an audience sees them. */
  watch(
    options: { role?: string; spectator?: boolean; afterSequence?: bigint } & WatchOptions = {},
  ): AsyncGenerator<Event, void> {
    const { role, spectator, afterSequence } = options;
    return this.#client.watch({ parent: this.name, role, spectator, afterSequence }, options);
  }

  /** Tells the characters of something that has happened in the game, and gives what it caused. */
  async report(act: ActInit, options: ReportOptions & CallOptions = {}): Promise<Event[]> {
    const { failed, place } = options;
    const witnesses = options.witnesses && { roles: options.witnesses };
    const request = { name: this.name, act: actOf(act), failed, place, witnesses };
    return (await this.#client.call("reportEvent", request, options)).events;
  }

  /** Takes a role for a player, or for a program, which is told of each auction and bids in it. */
  async join(role: string, options: { program?: boolean } & CallOptions = {}): Promise<RoleHandle> {
    const request = { name: this.role(role).name, program: options.program };
    const { sequence } = await this.#client.call("join", request, options);
    return new RoleHandle(this.#client, this, role, sequence - 1n);
  }

  /** A role that has been joined already, as before a page was reloaded. It makes no call. */
  role(role: string): RoleHandle {
    return new RoleHandle(this.#client, this, role, 0n);
  }

  /** Removes it, with its events and memories. */
  async delete(options?: CallOptions): Promise<void> {
    await this.#client.call("deleteCommunity", { name: this.name }, options);
  }
}

export function creationOf(
  story: string | StoryFiles,
  { id, seed, live, pace, overrides = {} }: CommunityOptions,
): RequestOf<"createCommunity"> {
  const source = typeof story === "string" ? { story } : { files: filesOf(story) };
  const texts = Object.entries(overrides).map(([key, value]) => [key, String(value)] as const);
  return {
    communityId: id,
    community: {
      scenario: { ...source, overrides: Object.fromEntries(texts) },
      seed: seed === undefined ? undefined : BigInt(seed),
      clock: live ? Community_Clock.LIVE : Community_Clock.STEPPED,
      pace,
    },
  };
}

function filesOf(story: StoryFiles): { path: string; content: Uint8Array }[] {
  return Object.entries(story).map(([path, content]) => ({
    path,
    content: typeof content === "string" ? new TextEncoder().encode(content) : content,
  }));
}
