// How calls fail.

/** A refusal by the server, or the failure to reach it, which has the code "unavailable". */
export class ApiError extends Error {
  /** @param code As the Connect protocol spells it, such as "not_found". */
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function hasCode(error: unknown, ...codes: string[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For `catch`: turns the refusals that are expected into `undefined`. */
export function tolerate(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    if (!hasCode(error, ...codes)) throw error;
  };
}
