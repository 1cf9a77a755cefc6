// A character's emotions, mood and drives over time.
import type { JSX } from "preact";
import type { AgentHistory_Reading as Reading } from "../../api";
import { LineChart } from "../charts/LineChart";
import { TurnSlider, useTimeline, type Timeline } from "../charts/timeline";
import { counted } from "../notation";
import { Failure, Note, Pending } from "../parts/notices";
import { Section } from "../parts/Section";
import type { PaneProps } from "../story/story";
import { driveNames, fullScale } from "./drives";
import { EmotionLanes } from "./EmotionLanes";
import { EmotionList } from "./EmotionList";
import { PresentState } from "./PresentState";
import { useHistory } from "./useHistory";

export function FeelingsPane({ story, character }: PaneProps): JSX.Element {
  const history = useHistory(story, character);
  const readings = history.value?.readings ?? [];
  // Kept here, so that characters can be compared at one turn.
  const timeline = useTimeline(readings.map(({ turnNumber }) => Number(turnNumber)));
  if (history.error !== undefined) {
    return (
      <>
        <Failure error={history.error} />
        <PresentState story={story} character={character} />
      </>
    );
  }
  if (!history.value) return <Pending query={history} />;
  return (
    <>
      <TurnSlider timeline={timeline} />
      {timeline.turns[0] !== 0 && <Note>The latest {counted(readings.length, "turn")}.</Note>}
      <MoodCharts readings={readings} timeline={timeline} />
      <DriveChart readings={readings} timeline={timeline} />
      <Section title="Emotions">
        <EmotionLanes readings={readings} timeline={timeline} />
      </Section>
      <Section title={`Felt at turn ${timeline.turns[timeline.cursor]}`}>
        <EmotionList emotions={readings[timeline.cursor]?.feelings?.emotions ?? []} />
      </Section>
    </>
  );
}

interface ChartProps {
  readings: Reading[];
  timeline: Timeline;
}

function MoodCharts({ readings, timeline }: ChartProps): JSX.Element {
  const moods = readings.map(({ feelings }) => feelings?.mood ?? 0);
  const arousals = readings.map(({ feelings }) => feelings?.arousal ?? 0);
  // Moods seldom near the ends of their scale, so the axis fits them.
  const reach = Math.max(1, Math.ceil(Math.max(...moods.map(Math.abs))));
  return (
    <Section title="Mood and arousal">
      <LineChart
        label="Mood by turn"
        timeline={timeline}
        series={[{ name: "mood", values: moods }]}
        ticks={[-reach, 0, reach]}
        height={80}
      />
      <LineChart
        label="Arousal by turn"
        timeline={timeline}
        series={[{ name: "arousal", values: arousals }]}
        ticks={[0, 0.5, 1]}
        height={50}
      />
    </Section>
  );
}

function DriveChart({ readings, timeline }: ChartProps): JSX.Element {
  const series = driveNames.map((name) => ({
    name,
    values: readings.map(({ drives }) => drives?.[name] ?? 0),
  }));
  return (
    <Section title="Drives">
      {readings.some(({ drives }) => drives) ? (
        <LineChart
          label="Drives by turn, from 0 for utter want to 10"
          timeline={timeline}
          series={series}
          ticks={[0, fullScale / 2, fullScale]}
          height={150}
        />
      ) : (
        <Note>This character has no drives.</Note>
      )}
    </Section>
  );
}
