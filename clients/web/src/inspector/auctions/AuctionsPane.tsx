// The auctions, newest first.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { counted, grouped } from "../notation";
import { Choice, Switch } from "../parts/Choice";
import { Horizon, Note } from "../parts/notices";
import { Pager } from "../parts/Pager";
import { Section } from "../parts/Section";
import type { PaneProps } from "../story/story";
import { auctionsIn, involves, isManaged, type Auction } from "./auction";
import { AuctionCard } from "./AuctionCard";
import { TurnButtons } from "./TurnButtons";

const pageSize = 15;

export function AuctionsPane(pane: PaneProps): JSX.Element {
  const { story } = pane;
  const [bidder, setBidder] = useState("");
  const [managedOnly, setManagedOnly] = useState(false);
  const all = useMemo(() => auctionsIn(story.events).reverse(), [story.events]);
  const found = all.filter(
    (auction) => (!managedOnly || isManaged(auction)) && (!bidder || involves(auction, bidder)),
  );
  const cast = story.community.roles.map(({ name }) => name);
  return (
    <Section title="Auctions">
      <div class="toolbar">
        <Choice label="Bidder" any="anybody" options={cast} value={bidder} onChange={setBidder} />
        <Switch
          label="Only where the manager stepped in"
          on={managedOnly}
          onChange={setManagedOnly}
        />
      </div>
      <Note>
        The execution manager stepped in at {grouped(all.filter(isManaged).length)} of{" "}
        {counted(all.length, "auction")}.
      </Note>
      <Horizon story={story} />
      <AuctionPages key={[bidder, managedOnly].join()} auctions={found} {...{ bidder, pane }} />
    </Section>
  );
}

interface AuctionPagesProps {
  auctions: Auction[];
  bidder: string;
  pane: PaneProps;
}

/** The first page follows the story. Any other holds still, so that it can be read. */
function AuctionPages({ auctions, bidder, pane }: AuctionPagesProps): JSX.Element {
  const [held, setHeld] = useState<bigint>();
  if (auctions.length === 0) return <Note>No auctions found.</Note>;
  const start = Math.max(
    0,
    auctions.findIndex(({ opening }) => opening.sequence === held),
  );
  const page = auctions.slice(start, start + pageSize);
  const turnTo = (index: number) => (): void =>
    setHeld(index > 0 ? auctions[index]?.opening.sequence : undefined);
  return (
    <>
      <Pager
        back={{ label: "Newer", go: start > 0 && turnTo(start - pageSize) }}
        forth={{
          label: "Older",
          go: start + pageSize < auctions.length && turnTo(start + pageSize),
        }}
      >
        {grouped(start + 1)} to {grouped(start + page.length)} of {grouped(auctions.length)}
      </Pager>
      {page.map((auction) => (
        <AuctionCard key={auction.opening.sequence} auction={auction} bidder={bidder}>
          {auction.granted && <TurnButtons {...pane} turn={auction.granted.number} />}
        </AuctionCard>
      ))}
    </>
  );
}
