// One auction: who wanted the turn, who got it, and why.
import type { ComponentChildren, JSX } from "preact";
import type { Bid, Turn } from "../../api";
import { Meter } from "../charts/Meter";
import { clock, counted, decimal, deed } from "../notation";
import { Note } from "../parts/notices";
import { Tag, type Tone } from "../parts/Section";
import { fateOf, winnerOf, type Auction, type Fate } from "./auction";
import { accountOf, objectionTo, scrupleOf, sourceOf } from "./reasons";

const bidsShown = 8;
const tones: Record<Fate, Tone> = { granted: "good", "turned down": "bad", outbid: "quiet" };

interface AuctionCardProps {
  auction: Auction;
  /** Her bid is shown however low it is. */
  bidder: string;
  /** What can be done with its turn. */
  children: ComponentChildren;
}

export function AuctionCard({ auction, bidder, children }: AuctionCardProps): JSX.Element {
  const { opening, restraints, forbidden, interventions, granted } = auction;
  const title = granted ? `Turn ${granted.number}` : `After turn ${opening.turnNumber}`;
  const turn = granted?.turn;
  const rehearsals = turn?.rehearsals ? counted(turn.rehearsals, "rehearsal") : "";
  return (
    <article class="record" aria-label={title}>
      <header>
        <h4>{title}</h4>
        <span class="aside-text">
          {[clock(opening.time), opening.place, rehearsals].filter(Boolean).join(" · ")}
        </span>
        {turn?.overridden && <Tag tone="marked">overridden</Tag>}
      </header>
      {turn?.line && (
        <blockquote>
          {!turn.narrated && <strong>{turn.act?.actor}: </strong>}
          {turn.line}
        </blockquote>
      )}
      {restraints.map((restraint) => (
        <p>
          <Tag>tact</Tag> {scrupleOf(restraint)}
        </p>
      ))}
      {forbidden.length > 0 && (
        <div class="ruling">
          <Tag tone="bad">impasse</Tag> Every bid was forbidden, so the bidders thought again.
          <Bids bids={forbidden} bidder={bidder} />
        </div>
      )}
      {interventions.map((intervention) => (
        <p class="ruling">
          <Tag tone="marked">intervention</Tag> {accountOf(intervention)}
        </p>
      ))}
      {turn ? (
        <Bids bids={turn.bids} turn={turn} bidder={bidder} />
      ) : (
        <Note>Nobody got the turn.</Note>
      )}
      {children}
    </article>
  );
}

function Bids({ bids, turn, bidder }: { bids: Bid[]; turn?: Turn; bidder: string }): JSX.Element {
  const winner = turn && winnerOf(turn);
  const hers = bids.find((bid) => bid.bidder === bidder);
  const shown = bids.filter((bid, rank) => rank < bidsShown || bid === winner || bid === hers);
  return (
    <>
      <ol class="bids">
        {shown.map((bid) => (
          <BidRow bid={bid} turn={turn} />
        ))}
      </ol>
      {shown.length < bids.length && (
        <Note>And {counted(bids.length - shown.length, "more bid")}.</Note>
      )}
    </>
  );
}

function BidRow({ bid, turn }: { bid: Bid; turn: Turn | undefined }): JSX.Element {
  const fate = turn ? fateOf(bid, turn) : "turned down";
  const urge = Math.min(bid.urge, bid.amount);
  const objection = objectionTo(bid, turn);
  return (
    <li>
      <div class="offer">
        <strong>{bid.bidder}</strong>
        <Tag tone={tones[fate]}>{fate}</Tag>
        <Meter share={urge} extra={bid.amount - urge} tone={tones[fate]} />
        <span>{decimal(bid.amount, 2)}</span>
      </div>
      <code>{deed(bid.act)}</code> <span class="aside-text">{sourceOf(bid)}</span>
      {objection && <p class={`objection tone-${tones[fate]}`}>{objection}</p>}
    </li>
  );
}
