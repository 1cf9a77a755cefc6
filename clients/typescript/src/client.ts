// The client of TroupeService. Its calls and watches carry on across a lost connection.
import { create, fromJson, toJsonString } from "@bufbuild/protobuf";
import type { DescMessage, DescMethod } from "@bufbuild/protobuf";
import { nanoid } from "nanoid";
import { CommunityHandle, creationOf } from "./community.js";
import type { CommunityOptions, StoryFiles } from "./community.js";
import { hasCode, TroupeError } from "./errors.js";
import { Exchange, LostConnection, Silence, type Endpoint } from "./exchange.js";
import { TroupeService, type Event } from "./generated/index.js";
import type { CallOptions, MethodName, RequestOf, ResponseOf } from "./methods.js";
import type { WatchOptions, WatchRequest } from "./methods.js";
import { Retries } from "./retries.js";

const defaultTimeout = 30_000;
/** The server sends a heartbeat every 15 s. */
const defaultLongestSilence = 40_000;
/** A server that has never answered is probably not running, so its client is told soon. */
const firstContactTimeout = 3000;
/**
 * The `fetch` of Node.js 18 and 20 never settles if a process's first connection is hung up on at
 * once, as a proxy does whose server is down. So a new client's first try is not waited for long.
 */
const firstTryPatience = 1500;
/** A newer server may send fields that this client does not know. */
const leniently = { ignoreUnknownFields: true };

export interface ClientOptions {
  /** The admin's, a player's or a spectator's. A server on loopback may need none. */
  token?: string;
  /**
   * Milliseconds for a whole call, with its retries: 30,000 by default. With `Infinity` the client
   * never gives up, even on a server that it has yet to reach.
   */
  timeout?: number;
  /**
   * Milliseconds of silence after which a watch, or a call with no timeout, takes its connection
   * for dead and makes another: 40,000 by default.
   */
  longestSilence?: number;
  /** Hears after each try whether the server was available, so that a game can show it. */
  onReach?: (reached: boolean) => void;
}

/** It holds nothing open between calls, so it needs no closing. */
export class Client {
  readonly #endpoint: Endpoint;
  readonly #timeout: number;
  readonly #longestSilence: number;
  readonly #onReach: ClientOptions["onReach"];
  #hasReached = false;

  /** @param address That of `troupe serve --http`, such as "http://127.0.0.1:8080". */
  constructor(address: string | URL, options: ClientOptions = {}) {
    this.#endpoint = { address: baseOf(String(address)), token: options.token ?? "" };
    this.#timeout = positive("timeout", options.timeout ?? defaultTimeout);
    const { longestSilence = defaultLongestSilence } = options;
    this.#longestSilence = positive("longestSilence", longestSilence);
    this.#onReach = options.onReach;
  }

  /** Starts a story: one that the server ships, by its name, or your own, from its files. */
  async createCommunity(
    story: string | StoryFiles,
    options: CommunityOptions & CallOptions = {},
  ): Promise<CommunityHandle> {
    const { name } = await this.call("createCommunity", creationOf(story, options), options);
    return new CommunityHandle(this, name);
  }

  /** A community that is already there, by its id or its resource name. It makes no call. */
  community(id: string): CommunityHandle {
    return new CommunityHandle(this, id.includes("/") ? id : `communities/${id}`);
  }

  /**
   * Makes any unary call, and repeats it until the server answers or the time is up. A call that
   * changes something gets a request id, unless it has one, so that it takes effect once.
   * @throws TroupeError if the server refuses, or cannot be reached.
   */
  async call<Name extends MethodName>(
    name: Name,
    request: RequestOf<Name>,
    { signal, timeout = this.#timeout }: CallOptions = {},
  ): Promise<ResponseOf<Name>> {
    positive("timeout", timeout);
    const method = unaryMethod(name);
    const body = bodyOf(method.input, request);
    const retries = new Retries(signal);
    for (;;) {
      const exchange = new Exchange(this.#endpoint, signal);
      const left = retries.left(timeout);
      const patience = this.#patience(retries, left === Infinity ? this.#longestSilence : left);
      try {
        const json = await exchange.call(method.name, body, patience);
        this.#noteAnswer();
        return fromJson(method.output, json, leniently) as ResponseOf<Name>;
      } catch (error) {
        this.#noteFailure(error);
        if (this.#hasReached && patience === left && isSilence(error)) {
          const message = `${this.#endpoint.address} did not answer within ${timeout} ms`;
          throw new TroupeError("deadline_exceeded", message);
        }
        await retries.recover(error, this.#hasReached ? timeout : untilFirstContact(timeout));
      } finally {
        exchange.close();
      }
    }
  }

  /**
   * Yields each event once and in order, until the story has ended. Once this client has reached
   * its server, the watch waits out a lost connection for as long as it takes.
   * @throws TroupeError if the server refuses, or has never been reached.
   */
  async *watch(request: WatchRequest, options: WatchOptions = {}): AsyncGenerator<Event, void> {
    for await (const events of this.watchBatches(request, options)) {
      for (const event of events) {
        options.signal?.throwIfAborted();
        yield event;
      }
    }
  }

  /** As `watch`, but yields together the events that came together, to redraw once for them. */
  async *watchBatches(
    start: WatchRequest,
    { signal }: WatchOptions = {},
  ): AsyncGenerator<Event[], void> {
    const { name, input, output } = TroupeService.method.watchEvents;
    const request = create(input, { ...start });
    let retries = new Retries(signal);
    for (;;) {
      const body = toJsonString(input, request);
      const exchange = new Exchange(this.#endpoint, signal);
      const left = this.#hasReached ? Infinity : retries.left(this.#timeout);
      const patience = this.#patience(retries, Math.min(left, this.#longestSilence));
      try {
        const stream = await exchange.open(name, body, patience);
        this.#noteAnswer();
        for await (const json of exchange.read(stream, this.#longestSilence)) {
          const { events } = fromJson(output, json, leniently);
          request.afterSequence = events.at(-1)?.sequence ?? request.afterSequence;
          retries = new Retries(signal);
          yield events;
        }
        return;
      } catch (error) {
        this.#noteFailure(error);
        const timeout = this.#hasReached ? Infinity : untilFirstContact(this.#timeout);
        await retries.recover(error, timeout);
      } finally {
        exchange.close();
      }
    }
  }

  #patience(retries: Retries, usual: number): number {
    return !this.#hasReached && retries.isFirstTry ? Math.min(usual, firstTryPatience) : usual;
  }

  #noteAnswer(): void {
    this.#hasReached = true;
    this.#onReach?.(true);
  }

  #noteFailure(error: unknown): void {
    if (!(error instanceof TroupeError)) return;
    this.#hasReached ||= !(error instanceof LostConnection);
    this.#onReach?.(!hasCode(error, "unavailable"));
  }
}

function baseOf(address: string): string {
  if (!/^https?:\/\//i.test(address)) {
    throw new TypeError(`address: "${address}" does not start with http:// or https://`);
  }
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/$/, "");
}

function positive(option: string, milliseconds: number): number {
  if (milliseconds > 0) return milliseconds;
  throw new RangeError(`${option}: ${milliseconds} is not above 0`);
}

function untilFirstContact(timeout: number): number {
  return timeout === Infinity ? timeout : Math.min(timeout, firstContactTimeout);
}

function isSilence(error: unknown): boolean {
  return error instanceof LostConnection && error.cause instanceof Silence;
}

function unaryMethod(name: string): DescMethod {
  const method = TroupeService.methods.find(({ localName }) => localName === name);
  if (method?.methodKind !== "unary") throw new TypeError(`no unary call is named "${name}"`);
  return method;
}

function bodyOf(schema: DescMessage, request: Record<string, unknown>): string {
  const id = "requestId" in schema.field && !request.requestId && { requestId: nanoid() };
  return toJsonString(schema, create(schema, { ...request, ...id }));
}
