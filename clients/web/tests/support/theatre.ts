// The page of a community, as a reader uses it.
import { expect, type Locator, type Page } from "@playwright/test";
import type { Server } from "./server";

export class Theatre {
  readonly stage: Locator;
  readonly transcript: Locator;
  readonly line: Locator;

  constructor(private readonly page: Page) {
    this.stage = page.getByRole("img", { name: "The stage" });
    this.transcript = page.getByRole("log");
    this.line = page.getByRole("textbox", { name: "Your line" });
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Skips ahead, by key unless another way is given, until something is on the page. */
  async readUntil(wanted: Locator, skip = () => this.page.keyboard.press("ArrowRight")) {
    const isThere = async () => (await wanted.first().isVisible()) || (await skip(), false);
    await expect.poll(isThere, { intervals: [20] }).toBe(true);
  }

  async readUntilAwaited(skip?: () => Promise<void>) {
    await this.readUntil(this.page.getByText("Your turn"), skip);
  }

  async say(text: string) {
    await this.line.fill(text);
    await this.line.press("Enter");
    await expect(this.line).toHaveValue("");
  }

  /** Those of the events in the transcript, in its order. */
  sequences(): Promise<number[]> {
    return this.transcript
      .locator("[data-sequence]")
      .evaluateAll((entries) => entries.map((entry) => Number(entry.dataset.sequence)));
  }

  /** How many different colours the picture has, among an even sample of its pixels. */
  colours(): Promise<number> {
    return this.stage.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
      const image = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
      const pixels = new Uint32Array(image?.data.buffer ?? new ArrayBuffer(0));
      return new Set(pixels.filter((_, index) => index % 97 === 0)).size;
    });
  }
}

export interface PlayedTurn {
  sequence: number;
  actor: string;
  line: string;
}

/** The turns that the server has, as a role sees them, or else as the game does. */
export async function turnsOf(server: Server, parent: string, role = ""): Promise<PlayedTurn[]> {
  type Event = { sequence: string; turn?: { act: { actor: string }; line?: string } };
  const request = { parent, role, pageSize: 1000 };
  const { events } = await server.call<{ events: Event[] }>("ListEvents", request);
  return events.flatMap(({ sequence, turn }) =>
    turn ? [{ sequence: Number(sequence), actor: turn.act.actor, line: turn.line ?? "" }] : [],
  );
}
