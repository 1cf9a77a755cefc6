// The typed client of TroupeService. Its calls and streams carry on across a lost connection.
import {
  create,
  fromJson,
  toJsonString,
  type DescMessage,
  type DescMethod,
  type MessageInitShape,
  type MessageShape,
} from "@bufbuild/protobuf";
import type { Event } from "../generated/troupe/v1/event_pb";
import {
  TroupeService,
  WatchEventsRequestSchema,
  WatchEventsResponseSchema,
} from "../generated/troupe/v1/troupe_service_pb";
import { hasCode } from "./errors";
import { delay } from "./time";
import { callOnce, streamOnce } from "./transport";

type Methods = Omit<typeof TroupeService.method, "watchEvents">;
export type RequestOf<Name extends keyof Methods> = MessageInitShape<Methods[Name]["input"]>;
export type ResponseOf<Name extends keyof Methods> = MessageShape<Methods[Name]["output"]>;

const firstRetryDelay = 100;
const longestRetryDelay = 2000;
/** A rate limit passes within these tries. Other limits have the same code, and never pass. */
const triesAtALimit = 6;
/** A newer server may send fields that this client does not know. */
const leniently = { ignoreUnknownFields: true };

export class Api {
  /** @param onReach Hears after each try whether the server could be reached. */
  constructor(
    private readonly token: string,
    private readonly onReach: (reached: boolean) => void = () => {},
  ) {}

  /**
   * Makes a call, and repeats it until the server answers or the signal is aborted. A call that
   * changes something gets a request id, so that it takes effect once.
   * @throws ApiError if the server refuses.
   */
  async call<Name extends keyof Methods>(
    name: Name,
    request: RequestOf<Name>,
    signal?: AbortSignal,
  ): Promise<ResponseOf<Name>> {
    const method: DescMethod = TroupeService.method[name];
    const body = bodyOf(method.input, request);
    for (let tries = 1; ; ++tries) {
      try {
        const json = await callOnce({ method: method.name, body, token: this.token, signal });
        this.onReach(true);
        return fromJson(method.output, json, leniently) as ResponseOf<Name>;
      } catch (error) {
        await this.recover(error, tries, signal);
      }
    }
  }

  /**
   * Yields events in batches, each event once and in order, until the story has ended.
   * @throws ApiError if the server refuses, or the signal's reason once it is aborted.
   */
  async *watch(
    start: MessageInitShape<typeof WatchEventsRequestSchema>,
    signal: AbortSignal,
  ): AsyncGenerator<Event[]> {
    const request = create(WatchEventsRequestSchema, start);
    let tries = 0;
    const onOpen = (): void => this.onReach(true);
    for (;;) {
      try {
        const body = toJsonString(WatchEventsRequestSchema, request);
        const exchange = { method: "WatchEvents", body, token: this.token, signal };
        for await (const json of streamOnce(exchange, onOpen)) {
          const { events } = fromJson(WatchEventsResponseSchema, json, leniently);
          request.afterSequence = events.at(-1)?.sequence ?? request.afterSequence;
          tries = 0;
          yield events;
        }
        return;
      } catch (error) {
        await this.recover(error, ++tries, signal);
      }
    }
  }

  /** Waits for the next try, or throws the error if another would not help. */
  private async recover(error: unknown, tries: number, signal?: AbortSignal): Promise<void> {
    const lost = hasCode(error, "unavailable");
    const limited = hasCode(error, "resource_exhausted") && tries < triesAtALimit;
    if (!signal?.aborted) this.onReach(!lost);
    if (!lost && !limited) throw error;
    await delay(Math.min(firstRetryDelay * 2 ** (tries - 1), longestRetryDelay), signal);
  }
}

function bodyOf(schema: DescMessage, request: object): string {
  const id = "requestId" in schema.field && { requestId: randomId() };
  return toJsonString(schema, create(schema, { ...id, ...request }));
}

/** `crypto.randomUUID` is missing on pages that come over plain HTTP from another machine. */
function randomId(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
}
