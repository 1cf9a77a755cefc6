// The shape that the author wants the story to take, and the one that it has taken.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../parts/Choice";
import { Log } from "../parts/Log";
import { Horizon, Note, Pending } from "../parts/notices";
import { Section } from "../parts/Section";
import { occurrencesOf, type PaneProps, type Story } from "../story/story";
import { useQuery } from "../story/useQuery";
import { ArcView } from "./ArcView";
import { TensionCurve } from "./TensionCurve";

export function DramaPane({ story }: PaneProps): JSX.Element {
  const warnings = occurrencesOf(story.events, "warning").map(({ event, body }) => ({
    turn: event.turnNumber,
    words: body.message,
  }));
  return (
    <>
      <Horizon story={story} />
      <Section title="Tension">
        <TensionCurve events={story.events} />
      </Section>
      <Arcs story={story} />
      <Section title="Warnings">
        <Log remarks={warnings} none="The scenario has shown no fault." />
      </Section>
    </>
  );
}

function Arcs({ story }: { story: Story }): JSX.Element {
  const { name, patchCount } = story.community;
  const [chosen, setChosen] = useState("");
  const model = useQuery(name, patchCount, (signal) =>
    story.api.call("getDramaModel", { name }, { signal }),
  );
  if (!model.value) return <Pending query={model} />;
  const { arcs } = model.value;
  const arc = arcs.find((each) => each.name === chosen) ?? arcs[0];
  if (!arc) {
    return (
      <Section title="Arcs">
        <Note>This story has no arcs.</Note>
      </Section>
    );
  }
  return (
    <>
      {arcs.length > 1 && (
        <Choice
          label="Arc"
          options={arcs.map((each) => each.name)}
          value={arc.name}
          onChange={setChosen}
        />
      )}
      <ArcView key={arc.name} story={story} arc={arc} />
    </>
  );
}
