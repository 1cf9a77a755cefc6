// Whether the story can go on, as far as its events have told.
import { Community_State, secondsOf, type Community, type Event } from "../api";

export class Floor {
  /** The role that it waits for, if any. */
  awaited = "";
  /** How long it waits for her, in simulated seconds. */
  patience = 0;
  /** Nobody has anything to say. */
  quiet = false;
  ended = false;

  /** Events from before the reader came are out of date, and this is not. */
  take(community: Community): void {
    this.awaited = community.roles.find(({ awaited }) => awaited)?.name ?? "";
    this.quiet = community.state === Community_State.QUIET;
    this.ended = community.state === Community_State.ENDED;
  }

  hear({ kind }: Event): void {
    this.quiet = false;
    if (kind.case === "waiting") {
      this.awaited = kind.value.role;
      this.patience = secondsOf(kind.value.patience);
    }
    if (kind.case === "ending") this.ended = true;
    const answers =
      (kind.case === "utterance" || kind.case === "handover") && kind.value.role === this.awaited;
    if (answers || kind.case === "turn" || kind.case === "ending") this.awaited = "";
  }

  reopen(): void {
    this.awaited = "";
    this.quiet = false;
  }
}
