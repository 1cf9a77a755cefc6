// The types of the service's calls, which follow from the generated code.
import type { MessageInitShape, MessageShape } from "@bufbuild/protobuf";
import type { TroupeService, WatchEventsRequestSchema } from "./generated/index.js";

type Methods = typeof TroupeService.method;

/** The name of any unary call, such as "getAgent". */
export type MethodName = {
  [Name in keyof Methods]: Methods[Name]["methodKind"] extends "unary" ? Name : never;
}[keyof Methods];

export type RequestOf<Name extends MethodName> = MessageInitShape<Methods[Name]["input"]>;
export type ResponseOf<Name extends MethodName> = MessageShape<Methods[Name]["output"]>;
export type WatchRequest = MessageInitShape<typeof WatchEventsRequestSchema>;

export interface CallOptions {
  /** Once it is aborted, the call throws its reason. The call may still have taken effect. */
  signal?: AbortSignal;
  /** In milliseconds, in place of the client's. */
  timeout?: number;
}

export interface WatchOptions {
  /** Once it is aborted, the watch throws its reason. Leaving the loop ends a watch too. */
  signal?: AbortSignal;
}
