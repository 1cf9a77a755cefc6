// How calls fail.

/** A status, as the Connect protocol spells it. */
export type Code =
  | "aborted"
  | "already_exists"
  | "canceled"
  | "data_loss"
  | "deadline_exceeded"
  | "failed_precondition"
  | "internal"
  | "invalid_argument"
  | "not_found"
  | "out_of_range"
  | "permission_denied"
  | "resource_exhausted"
  | "unauthenticated"
  | "unavailable"
  | "unimplemented"
  | "unknown";

/** A refusal by the server, or the failure to reach it, which has the code "unavailable". */
export class TroupeError extends Error {
  override readonly name = "TroupeError";

  constructor(
    readonly code: Code,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Whether it is a `TroupeError` with one of these codes. */
export function hasCode(error: unknown, ...codes: Code[]): error is TroupeError {
  return error instanceof TroupeError && codes.includes(error.code);
}
