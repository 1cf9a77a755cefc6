// The page of one community: the stage, and all that is round it.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../api";
import { goToInspect } from "../app/address";
import { Problem } from "../app/forms";
import { mountInspector } from "../inspector";
import { useObserved } from "../play/observable";
import type { Viewer } from "../play/viewer";
import { Stage } from "../stage/Stage";
import { Controls } from "./Controls";
import { Cue } from "./Cue";
import { Prompt } from "./Prompt";
import { Transcript } from "./Transcript";
import { useVisit, type Ticket, type Visit } from "./visit";
import "./theatre.css";

export function Theatre(ticket: Ticket): VNode | null {
  const { visit, error } = useVisit(ticket);
  if (!error) return visit ? <Auditorium {...visit} ticket={ticket} /> : null;
  return (
    <main class="notice">
      <h1>The curtain is down</h1>
      <Problem text={messageOf(error)} />
      <div class="row">
        <button class="button primary" onClick={() => location.reload()}>
          Try again
        </button>
        <a href="#/">Back to the stories</a>
      </div>
    </main>
  );
}

function Auditorium({ playback, seat, welcome, ticket }: Visit & { ticket: Ticket }): VNode {
  useObserved(playback);
  const [inspecting, setInspecting] = useState(ticket.inspect);
  const { viewer, showing, transcript, isOver } = playback;
  return (
    <div class={inspecting ? "theatre inspecting" : "theatre"}>
      <header>
        <a href="#/" class="masthead" title="Back to the stories">
          Troupe
        </a>
        <h1>{viewer.community?.title ?? viewer.name}</h1>
        <Controls playback={playback}>
          {ticket.isAdmin && (
            <button
              class="button"
              aria-pressed={inspecting}
              onClick={() => setInspecting(!inspecting)}
            >
              Inspector
            </button>
          )}
        </Controls>
      </header>
      <main>
        <Stage {...{ playback, showing }} />
        {isOver && (
          <div class="the-end row">
            <p role="status">The End</p>
            <a href="#/">Back to the stories</a>
          </div>
        )}
        {seat && <Prompt {...{ playback, seat, welcome }} />}
        {!seat && !isOver && <Cue playback={playback} />}
      </main>
      <Transcript passages={transcript} role={viewer.role} />
      {inspecting && <InspectorPane viewer={viewer} />}
    </div>
  );
}

function InspectorPane({ viewer: { api, name } }: { viewer: Viewer }): VNode {
  const root = useRef<HTMLElement>(null);
  useEffect(() => {
    // A fork that is slow to come must not take her away from whatever she has gone on to.
    const onFork = (fork: string): void => {
      if (root.current) goToInspect(fork);
    };
    const options = { api, community: name, onFork };
    const inspector = root.current && mountInspector(root.current, options);
    return () => inspector?.dispose();
  }, [api, name]);
  return <aside ref={root} class="backstage" />;
}
