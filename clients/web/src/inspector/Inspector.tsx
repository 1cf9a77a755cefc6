// The inspector's frame: where the story stands, the tabs, and the choice of a character.
import type { FunctionComponent, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Client, Community } from "../api";
import { AuctionsPane } from "./auctions/AuctionsPane";
import { DramaPane } from "./drama/DramaPane";
import { FeelingsPane } from "./feelings/FeelingsPane";
import { MemoriesPane } from "./memories/MemoriesPane";
import { clock, counted, idOf, spaced } from "./notation";
import { Choice } from "./parts/Choice";
import { Failure, Pending } from "./parts/notices";
import { Tabs } from "./parts/Tabs";
import { PlansPane } from "./plans/PlansPane";
import { RelationsPane } from "./relations/RelationsPane";
import type { PaneProps } from "./story/story";
import { useStory } from "./story/useStory";
import { useInquiry } from "./why/inquiry";
import { WhyPane } from "./why/WhyPane";

const panes = {
  Relations: { Pane: RelationsPane, personal: true },
  Feelings: { Pane: FeelingsPane, personal: true },
  Plans: { Pane: PlansPane, personal: true },
  Memories: { Pane: MemoriesPane, personal: true },
  Auctions: { Pane: AuctionsPane, personal: false },
  Drama: { Pane: DramaPane, personal: false },
  Why: { Pane: WhyPane, personal: false },
} satisfies Record<string, { Pane: FunctionComponent<PaneProps>; personal: boolean }>;

type PaneName = keyof typeof panes;

export interface InspectorOptions {
  api: Client;
  /** `communities/ID`. */
  community: string;
  onFork: PaneProps["onFork"];
}

export function Inspector({ api, community, onFork }: InspectorOptions): JSX.Element {
  const following = useStory(api, community);
  return (
    <div class="inspector">
      {following.value ? (
        <Panes story={following.value} error={following.error} onFork={onFork} />
      ) : (
        <Pending query={following} />
      )}
    </div>
  );
}

type PanesProps = Pick<PaneProps, "story" | "onFork"> & { error: unknown };

function Panes({ story, error, onFork }: PanesProps): JSX.Element {
  const [shown, setShown] = useState<PaneName>("Relations");
  const [chosen, setChosen] = useState("");
  const inquiry = useInquiry(() => setShown("Why"));
  const cast = story.community.roles.map((role) => role.name);
  const character = cast.includes(chosen) ? chosen : (cast[0] ?? "");
  const { Pane, personal } = panes[shown];
  return (
    <Tabs names={Object.keys(panes) as PaneName[]} selected={shown} onSelect={setShown}>
      <Failure error={error} />
      <div class="toolbar">
        {personal && (
          <Choice label="Character" options={cast} value={character} onChange={setChosen} />
        )}
        <p class="standing aside-text">{standingOf(story.community)}</p>
      </div>
      <Pane {...{ story, character, inquiry, onFork }} onCharacter={setChosen} />
    </Tabs>
  );
}

function standingOf({ name, turnCount, time, episode }: Community): string {
  const parts = [idOf(name), counted(turnCount, "turn"), clock(time), spaced(episode)];
  return parts.filter(Boolean).join(" · ");
}
