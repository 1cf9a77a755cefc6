// A reader's stay in one community, from taking her role to handing it back.
import { useEffect, useState } from "preact/hooks";
import type { Client, Recap } from "../api";
import { rememberRole } from "../lobby/roles";
import { Playback } from "../play/playback";
import { Seat } from "../play/seat";
import { findViewer } from "../play/viewer";

export interface Ticket {
  api: Client;
  /** `communities/ID`. */
  name: string;
  /** Empty to watch. */
  role: string;
  isAdmin: boolean;
  /** Whether she comes to inspect the story, which then starts paused. */
  inspect: boolean;
}

/** What the stand-in's desk can show. */
export type DeskPage =
  { show: "questions" | "orders" | "absence" } | { show: "recap"; recap: Recap };

export interface Visit {
  playback: Playback;
  seat?: Seat;
  /** What she is shown as she comes in. */
  welcome?: DeskPage;
}

/** A newcomer shapes the stand-in that her role came with, and one who returns hears the news. */
async function welcomeTo(seat: Seat, hasBegun: boolean): Promise<DeskPage | undefined> {
  if (seat.questions.length === 0 || !(await seat.agent()).standIn) return undefined;
  if (!hasBegun) return { show: "questions" };
  const recap = await seat.recap();
  return recap.sentences.some(({ memories }) => memories.length > 0)
    ? { show: "recap", recap }
    : undefined;
}

async function begin(ticket: Ticket, signal: AbortSignal): Promise<Visit> {
  const viewer = await findViewer(ticket, ticket.isAdmin, signal);
  const playback = new Playback(viewer, signal);
  playback.setPaused(ticket.inspect);
  if (!ticket.role) return { playback };

  const seat = new Seat(playback, signal);
  const isNew = (await seat.take()) !== undefined;
  // If this fails she keeps the role, and the story goes on without her after a few waits.
  signal.addEventListener("abort", () => void seat.leave().catch(console.warn));
  rememberRole(ticket.name, ticket.role);
  const welcome = isNew ? await welcomeTo(seat, !!viewer.community?.turnCount) : undefined;
  return { playback, seat, welcome };
}

export function useVisit(ticket: Ticket): { visit?: Visit; error?: unknown } {
  const [state, setState] = useState<{ visit?: Visit; error?: unknown }>({});
  useEffect(() => {
    const controller = new AbortController();
    const stay = async (): Promise<void> => {
      const visit = await begin(ticket, controller.signal);
      setState({ visit });
      await visit.playback.run();
    };
    stay().catch((error: unknown) => {
      if (!controller.signal.aborted) setState({ error });
      controller.abort();
    });
    return () => controller.abort();
  }, [ticket.api, ticket.name, ticket.role]);
  return state;
}
