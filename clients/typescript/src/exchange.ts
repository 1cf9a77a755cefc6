// One HTTP exchange with the server, with no second try.
import type { JsonValue } from "@bufbuild/protobuf";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { TroupeError, type Code } from "./errors.js";

/** In milliseconds. A timer that is set for longer goes off at once. */
const longestTimer = 2 ** 31 - 1;

export interface Endpoint {
  /** With no slash at its end. */
  address: string;
  token: string;
}

interface Refusal {
  code?: Code;
  message?: string;
}

/** No answer has come from the server, as opposed to an "unavailable" that it has sent itself. */
export class LostConnection extends TroupeError {
  constructor(address: string, cause: unknown) {
    super("unavailable", `cannot reach a server at ${address}: ${reasonFor(cause)}`, { cause });
  }
}

/** The cause of a lost connection that was given up on. */
export class Silence extends Error {
  override readonly message = "no answer came in time";
}

/** Node.js says only "fetch failed", and keeps the reason in `cause`. */
function reasonFor(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (error.cause instanceof Error && reasonFor(error.cause)) || error.message;
}

function errorOf({ code = "unknown", message = code }: Refusal): TroupeError {
  return new TroupeError(code, message);
}

/** Each `patience` is how many milliseconds to wait before the connection counts as dead. */
export class Exchange {
  private readonly controller = new AbortController();

  constructor(
    private readonly endpoint: Endpoint,
    private readonly signal: AbortSignal | undefined,
  ) {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", this.close);
  }

  /** It must be closed, however it ends. */
  readonly close = (): void => {
    this.signal?.removeEventListener("abort", this.close);
    this.controller.abort();
  };

  call(method: string, body: string, patience: number): Promise<JsonValue> {
    const answer = this.post(method, body).then((response) => response.json());
    return this.within(patience, answer as Promise<JsonValue>);
  }

  /** Resolves once the server has accepted the stream. */
  open(method: string, body: string, patience: number): Promise<Response> {
    return this.within(patience, this.post(method, body));
  }

  /** Yields each message of a stream, and returns only if the server ends it with no error. */
  async *read({ body }: Response, patience: number): AsyncGenerator<JsonValue> {
    const reader = body?.getReader();
    const decoder = new TextDecoder();
    const messages: EventSourceMessage[] = [];
    const parser = createParser({ onEvent: (message) => messages.push(message) });
    while (reader) {
      const { done, value } = await this.within(patience, reader.read());
      if (done) break;
      parser.feed(decoder.decode(value, { stream: true }));
      for (const { event, data } of messages.splice(0)) {
        this.signal?.throwIfAborted();
        if (event === "end") {
          const { error } = JSON.parse(data) as { error?: Refusal };
          if (error) throw errorOf(error);
          return;
        }
        yield JSON.parse(data) as JsonValue;
      }
    }
    throw new LostConnection(this.endpoint.address, new Error("the stream was cut short"));
  }

  private async post(method: string, body: string): Promise<Response> {
    const { address, token } = this.endpoint;
    // A header cannot hold such a token, and `fetch` would fail as if the network had.
    if (/[^ -~]/.test(token)) {
      throw new TroupeError("unauthenticated", "a token has only printable ASCII characters");
    }
    const response = await fetch(`${address}/troupe.v1.TroupeService/${method}`, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body,
      signal: this.controller.signal,
    });
    if (response.ok) return response;
    // A proxy's error page has no code, and so counts as a lost connection.
    const refusal = (await response.json().catch(() => null)) as Refusal | null;
    if (typeof refusal?.code === "string") throw errorOf(refusal);
    throw new Error(`something else answered, with the HTTP status ${response.status}`);
  }

  /** Any failure but a refusal or the caller's wish is put down to the network. */
  private async within<Result>(patience: number, work: Promise<Result>): Promise<Result> {
    const giveUp = (): void => this.controller.abort(new Silence());
    const timer = setTimeout(giveUp, Math.min(patience, longestTimer));
    try {
      return await work;
    } catch (error) {
      this.signal?.throwIfAborted();
      if (error instanceof TroupeError) throw error;
      throw new LostConnection(this.endpoint.address, this.controller.signal.reason ?? error);
    } finally {
      clearTimeout(timer);
    }
  }
}
