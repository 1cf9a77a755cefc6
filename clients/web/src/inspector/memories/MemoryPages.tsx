// What a search finds, a page at a time.
import { create } from "@bufbuild/protobuf";
import { DurationSchema, type Duration } from "@bufbuild/protobuf/wkt";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Note, Pending } from "../parts/notices";
import { Pager } from "../parts/Pager";
import { agentName, type Story } from "../story/story";
import { useQuery } from "../story/useQuery";
import { MemoryCard } from "./MemoryCard";
import { periods, type Search } from "./SearchForm";

const pageSize = 20;

/** A later page must ask about the same period as the first, though the story has moved on. */
interface Bookmark {
  pageToken: string;
  startTime: Duration | undefined;
}

interface MemoryPagesProps {
  story: Story;
  character: string;
  search: Search;
  /** The numbers of the memories that she has in mind. */
  inMind: bigint[];
}

export function MemoryPages({ story, character, search, inMind }: MemoryPagesProps): JSX.Element {
  const [bookmarks, setBookmarks] = useState<Bookmark[]>([]);
  const { period, ...filters } = search;
  const bookmark = bookmarks.at(-1) ?? { pageToken: "", startTime: startOf(period, story) };
  const parent = agentName(story, character);
  const query = useQuery(bookmark.pageToken, story.community.lastSequence, async (signal) => {
    const request = { parent, pageSize, ...filters, ...bookmark };
    const page = await story.api.call("listMemories", request, { signal });
    return { ...page, startTime: bookmark.startTime, earlier: bookmarks };
  });
  // The old page stays until the new one comes, so that the pager keeps the keyboard's focus.
  const shown = query.value ?? query.former;
  if (!shown) return <Pending query={query} />;
  const { memories, nextPageToken: pageToken, startTime, earlier } = shown;
  if (memories.length === 0 && earlier.length === 0) return <Note>No memories found.</Note>;
  const skipped = earlier.length * pageSize;
  return (
    <>
      <Pager
        back={{
          label: "Earlier",
          go: earlier.length > 0 && (() => setBookmarks(earlier.slice(0, -1))),
        }}
        forth={{
          label: "Later",
          go: pageToken !== "" && (() => setBookmarks([...earlier, { pageToken, startTime }])),
        }}
      >
        {skipped + 1} to {skipped + memories.length}, oldest first
      </Pager>
      {memories.map((memory) => (
        <MemoryCard key={memory.number} memory={memory} inMind={inMind.includes(memory.number)} />
      ))}
    </>
  );
}

function startOf(period: Search["period"], { community }: Story): Duration | undefined {
  if (!period) return undefined;
  const now = community.time?.seconds ?? 0n;
  return create(DurationSchema, { seconds: now - BigInt(periods[period]) });
}
