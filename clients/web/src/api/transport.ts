// One HTTP exchange with the server, with no second try.
import type { JsonValue } from "@bufbuild/protobuf";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { ApiError } from "./errors";

/** The server sends a heartbeat every 15 s, so a connection this long silent is dead. */
const longestSilence = 40_000;

export interface Exchange {
  method: string;
  body: string;
  token: string;
  signal: AbortSignal | undefined;
}

interface Refusal {
  code?: string;
  message?: string;
}

/** Gives up on a connection when its caller does, or when it falls silent. */
class Watchdog {
  private readonly controller = new AbortController();
  private timer = 0;
  readonly signal = this.controller.signal;

  constructor(private readonly caller: AbortSignal | undefined) {
    caller?.throwIfAborted();
    caller?.addEventListener("abort", this.close);
    this.feed();
  }

  feed(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(this.close, longestSilence);
  }

  readonly close = (): void => {
    clearTimeout(this.timer);
    this.caller?.removeEventListener("abort", this.close);
    this.controller.abort();
  };

  /** What to throw for a failure: anything but a refusal or the caller's wish is the network's. */
  explain(error: unknown): unknown {
    if (this.caller?.aborted) return this.caller.reason;
    return error instanceof ApiError ? error : lostConnection();
  }
}

function lostConnection(): ApiError {
  return new ApiError("unavailable", "The server cannot be reached.");
}

function errorOf({ code = "unknown", message = code }: Refusal): ApiError {
  return new ApiError(code, message);
}

async function post({ method, body, token }: Exchange, signal: AbortSignal): Promise<Response> {
  const response = await fetch(`troupe.v1.TroupeService/${method}`, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body,
    signal,
  });
  // A proxy's error page is not JSON, and so counts as a lost connection.
  if (!response.ok) throw errorOf((await response.json()) as Refusal);
  return response;
}

export async function callOnce(exchange: Exchange): Promise<JsonValue> {
  const watchdog = new Watchdog(exchange.signal);
  try {
    return (await (await post(exchange, watchdog.signal)).json()) as JsonValue;
  } catch (error) {
    throw watchdog.explain(error);
  } finally {
    watchdog.close();
  }
}

/** Yields each message of a stream, and returns only if the server ends it with no error. */
export async function* streamOnce(
  exchange: Exchange,
  onOpen: () => void,
): AsyncGenerator<JsonValue> {
  const watchdog = new Watchdog(exchange.signal);
  try {
    const { body } = await post(exchange, watchdog.signal);
    if (!body) throw lostConnection();
    onOpen();
    const messages = body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream({ onComment: () => watchdog.feed() }))
      .getReader();
    for (;;) {
      const { value: message } = await messages.read();
      if (!message) throw lostConnection();
      watchdog.feed();
      if (message.event === "end") {
        const { error } = JSON.parse(message.data) as { error?: Refusal };
        if (error) throw errorOf(error);
        return;
      }
      yield JSON.parse(message.data) as JsonValue;
    }
  } catch (error) {
    throw watchdog.explain(error);
  } finally {
    watchdog.close();
  }
}
