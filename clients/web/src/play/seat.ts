// A player's hold on her role: her moves, and her dealings with its stand-in.
import type { MessageInitShape } from "@bufbuild/protobuf";
import { secondsOf, tolerate, type Act, type Agent, type AnswerSchema, type Client } from "../api";
import type { CallOptions, Move, Questionnaire_Question, Recap, StandIn } from "../api";
import type { Playback } from "./playback";
import { agentOf } from "./viewer";

/** `PassTime` stops after 1,000 turns, so an absence goes by in stretches of so many seconds. */
const longestStretch = 86_400;

export class Seat {
  /** There are none if the story has no stand-ins. */
  questions: Questionnaire_Question[] = [];
  /** Whether she has handed her role over from this page. */
  isAway = false;
  private readonly api: Client;
  private readonly name: string;
  private readonly options: CallOptions;

  constructor(
    private readonly playback: Playback,
    signal: AbortSignal,
  ) {
    this.options = { signal };
    this.api = playback.viewer.api;
    this.name = agentOf(playback.viewer);
  }

  /**
   * Takes the role. Returns the sequence number of the handover, or undefined if she had it
   * already, as after a reload, or the story is over.
   */
  async take(): Promise<bigint | undefined> {
    const { api, name, options } = this;
    const community = { name: this.playback.viewer.name };
    this.questions = (await api.call("getQuestionnaire", community, options)).questions;
    const joined = await api
      .call("join", { name }, options)
      .catch(tolerate("already_exists", "failed_precondition"));
    this.isAway = false;
    return joined?.sequence;
  }

  /** It has no signal, since she leaves as the page that she was on is taken down. */
  async leave(): Promise<void> {
    const { api, name } = this;
    // The next recap then leaves out what she has seen for herself.
    if (this.questions.length > 0 && (await api.call("getAgent", { name })).role?.played) {
      await api.call("tellRecap", { name }).catch(tolerate("failed_precondition"));
    }
    await api.call("leave", { name }).catch(tolerate("failed_precondition"));
    this.isAway = true;
  }

  say(text: string): Promise<void> {
    return this.move(async () => {
      const { events } = await this.api.call("say", { name: this.name, text }, this.options);
      await this.playback.reach(events.at(-1)?.sequence);
    });
  }

  act(act: Act): Promise<void> {
    return this.move(async () => {
      const { floor } = this.playback;
      const { awaited } = floor;
      // On the live clock, the events of her turn may come before the answer to this call.
      floor.reopen();
      await this.api.call("act", { name: this.name, act }, this.options).catch((error: unknown) => {
        floor.awaited = awaited;
        throw error;
      });
    });
  }

  /** Lets the wait for her run out. */
  pass(): void {
    this.playback.floor.reopen();
    this.playback.proceed();
  }

  async moves(): Promise<Move[]> {
    const { name, role } = this.playback.viewer;
    const moves = await this.api.community(name).role(role).moves(this.options);
    return moves.map((move) => ({ ...move, label: this.playback.names.disguise(move.label) }));
  }

  agent(): Promise<Agent> {
    return this.api.call("getAgent", { name: this.name }, this.options);
  }

  answer(answers: MessageInitShape<typeof AnswerSchema>[]): Promise<StandIn> {
    return this.api.call("answerQuestionnaire", { name: this.name, answers }, this.options);
  }

  instruct(text: string, afresh = false): Promise<StandIn> {
    return this.api.call("instructStandIn", { name: this.name, text, afresh }, this.options);
  }

  recap(again = false): Promise<Recap> {
    return this.api.call("tellRecap", { name: this.name, again }, this.options);
  }

  /** In simulated seconds. */
  async now(): Promise<number> {
    const { name, role } = this.playback.viewer;
    return secondsOf((await this.api.call("getCommunity", { name, role }, this.options)).time);
  }

  /** On the stepped clock. It stops early if the story ends. */
  async passTime(seconds: number): Promise<void> {
    const { name } = this.playback.viewer;
    let now = await this.now();
    for (const until = now + seconds; now < until;) {
      const duration = { seconds: BigInt(Math.ceil(Math.min(until - now, longestStretch))) };
      const passed = await this.api
        .call("passTime", { name, duration }, this.options)
        .catch(tolerate("failed_precondition"));
      if (!passed) return;
      now = secondsOf(passed.community?.time);
    }
  }

  /** Takes the role again, and hears what happened in place of watching it all. */
  async comeBack(): Promise<Recap> {
    await this.playback.reach(await this.take());
    this.playback.catchUp();
    return this.recap();
  }

  private async move(send: () => Promise<void>): Promise<void> {
    const release = this.playback.hold();
    try {
      if (this.isAway) await this.take();
      await send();
      this.playback.proceed();
    } finally {
      release();
    }
  }
}
