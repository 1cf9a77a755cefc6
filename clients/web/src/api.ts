// All that the rest of the client needs to talk to the server.
import { hasCode, type Code } from "troupe-client";

export * from "troupe-client";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For `catch`: turns the refusals that are expected into `undefined`. */
export function tolerate(...codes: Code[]): (error: unknown) => undefined {
  return (error) => {
    if (!hasCode(error, ...codes)) throw error;
  };
}
