// A character's autobiography, and what she has drawn from it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deed, grouped, spaced } from "../notation";
import { Failure, Note } from "../parts/notices";
import { Section, Table } from "../parts/Section";
import { agentName, type PaneProps, type Story } from "../story/story";
import { useAgent } from "../story/useAgent";
import { useQuery } from "../story/useQuery";
import { MemoryPages } from "./MemoryPages";
import { everything, SearchForm } from "./SearchForm";

const knowledgeShown = 50;

export function MemoriesPane({ story, character }: PaneProps): JSX.Element {
  const [search, setSearch] = useState(everything);
  const inMind = useAgent(story, character).value?.memoriesInMind ?? [];
  return (
    <>
      <Section title="Autobiography">
        <SearchForm search={search} onChange={setSearch} />
        <MemoryPages
          key={JSON.stringify([character, search])}
          story={story}
          character={character}
          search={search}
          inMind={inMind.map(({ number }) => number)}
        />
      </Section>
      <GeneralKnowledge story={story} character={character} />
    </>
  );
}

function GeneralKnowledge({ story, character }: { story: Story; character: string }): JSX.Element {
  const parent = agentName(story, character);
  const { value, error } = useQuery(parent, story.community.lastSequence, (signal) =>
    story.api.call("listKnowledge", { parent, pageSize: knowledgeShown }, { signal }),
  );
  if (!value?.knowledge.length) return <Failure error={error} />;
  return (
    <Section title="General knowledge">
      <Table
        label="What has been seen again and again"
        columns={["What happens", "Times", "Feeling"]}
        rows={value.knowledge.map(({ act, failed, times, feeling }) => [
          <>
            {act?.actor} <code>{deed(act)}</code>
            {failed && ", in vain"}
          </>,
          grouped(times),
          spaced(feeling),
        ])}
      />
      {value.nextPageToken && <Note>The first {knowledgeShown}.</Note>}
    </Section>
  );
}
