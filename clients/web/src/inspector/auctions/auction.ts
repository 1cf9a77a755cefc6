// Gathers the events of each auction, and tells what became of each bid.
import {
  Verdict_Finding as Finding,
  type Bid,
  type Event,
  type Intervention,
  type Restraint,
  type Turn,
} from "../../api";

export interface Auction {
  /** The first of its events. */
  opening: Event;
  restraints: Restraint[];
  /** The bids of the rounds that had no winner. */
  forbidden: Bid[];
  interventions: Intervention[];
  /** Unset if nobody got the turn. */
  granted?: { number: bigint; turn: Turn };
}

export type Fate = "granted" | "turned down" | "outbid";

/** What leads up to a turn comes just before it, in the same place and at the same time. */
export function auctionsIn(events: Event[]): Auction[] {
  const auctions: Auction[] = [];
  const auctionOf = (event: Event): Auction => {
    const last = auctions.at(-1);
    if (last && !last.granted && coincide(last.opening, event)) return last;
    const opened = { opening: event, restraints: [], forbidden: [], interventions: [] };
    auctions.push(opened);
    return opened;
  };
  for (const event of events) {
    const { case: kind, value } = event.kind;
    if (kind === "restraint") auctionOf(event).restraints.push(value);
    if (kind === "impasse") auctionOf(event).forbidden.push(...value.bids);
    if (kind === "intervention") auctionOf(event).interventions.push(value);
    if (kind === "turn") auctionOf(event).granted = { number: event.turnNumber, turn: value };
  }
  return auctions;
}

function coincide(one: Event, other: Event): boolean {
  return (
    one.place === other.place &&
    one.time?.seconds === other.time?.seconds &&
    one.time?.nanos === other.time?.nanos
  );
}

export function isHarmful({ verdict }: Bid): boolean {
  return !!verdict && ![Finding.UNSPECIFIED, Finding.ACCEPTABLE].includes(verdict.finding);
}

/** A character bids twice only if she is asked for a second choice, which comes last. */
export function winnerOf({ bids, act }: Turn): Bid | undefined {
  return bids.findLast(({ bidder }) => bidder === act?.actor);
}

export function fateOf(bid: Bid, turn: Turn): Fate {
  if (bid === winnerOf(turn)) return "granted";
  return isHarmful(bid) ? "turned down" : "outbid";
}

/** Whether the story would have gone otherwise without the execution manager. */
export function isManaged({ granted, forbidden, interventions }: Auction): boolean {
  return !!granted?.turn.overridden || forbidden.length > 0 || interventions.length > 0;
}

export function involves(auction: Auction, character: string): boolean {
  const { granted, forbidden, restraints, interventions } = auction;
  return (
    [...forbidden, ...(granted?.turn.bids ?? [])].some(({ bidder }) => bidder === character) ||
    restraints.some(({ act }) => act?.actor === character) ||
    interventions.some(({ agent }) => agent === character)
  );
}
