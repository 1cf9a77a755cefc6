// The inspector shows what the API says.
import type { Server } from "./support/server";
import { expect, test } from "./support/fixtures";
import { inspect, phone, upload } from "./support/inspector";

/** Ann's bid for the first turn is forbidden, and that for the second is ruinous. */
const quarrel = `
cast: {Ann: }
facts: {blows: number, gone: boolean, grumbles: number}
actions:
  hit: {effects: blows += 1}
  leave: {effects: gone}
  grumble: {effects: grumbles += 1}
motives:
  rage: {when: turn == 0, do: hit, urge: 0.9}
  pride: {when: turn == 1, do: leave, urge: 0.8}
  habit: {do: grumble, urge: 0.3}
lines:
  grumble: <img src=x onerror=alert(1)>
drama:
  evening:
    never: {violence: blows > 0}
    effectors: {think again: {second_choice: true}}
    states:
      together: {next: {to: parted, when: gone}}
      parted: {undesirable: true}
`;

const crowd = `
cast: {${Array.from({ length: 200 }, (_, index) => `P${index}: `).join(", ")}}
relations: {likes: {range: [-3, 3], default: if other == P150 then -3 else 1}}
actions: {hum: }
motives: {habit: {do: hum, urge: 0.5}}
`;

const monologue = `
cast: {Ann: }
actions: {hum: }
motives: {habit: {do: hum, urge: 0.5}}
`;

interface Event {
  turn?: { tension?: number };
  arcStep?: { fromState: string; toState: string };
}

interface Agent {
  feelings: { mood?: number };
  drives: Record<string, number>;
  intentions?: { goal: string; steps?: { act: { action: string } }[] }[];
}

function written(value = 0, digits = 1): string {
  return Number(value.toFixed(digits)).toFixed(digits).replace("-", "−");
}

async function step(server: Server, name: string, turns: number): Promise<Event[]> {
  return (await server.call<{ events: Event[] }>("StepCommunity", { name, turns })).events;
}

function agentOf(server: Server, name: string, role: string): Promise<Agent> {
  return server.call("GetAgent", { name: `${name}/agents/${role}` });
}

test.use({ viewport: phone });

test("the relations follow the story", async ({ page, server }) => {
  const name = await server.create("story", "party");
  const pane = await inspect(page, name, "Relations");
  await pane.getByLabel("Relation", { exact: true }).selectOption("likes");
  await step(server, name, 40);

  const { relations } = await server.call<{ relations: { relation: string; value?: number }[] }>(
    "ListRelations",
    { parent: `${name}/agents/Tove` },
  );
  const likes = relations.filter(({ relation }) => relation === "likes");
  const row = pane.getByRole("row").filter({ has: page.getByRole("rowheader", { name: "Tove" }) });
  await expect(row.getByRole("cell", { name: /\d/ })).toHaveText(
    likes.map(({ value }) => written(value)),
  );
  await pane.getByRole("button", { name: "Tove" }).press("Enter");
  await expect(pane.getByLabel("Character")).toHaveValue("Tove");
});

test("the charts give the mood and drives of any turn", async ({ page, server }) => {
  const name = await server.create("story", "orient");
  await step(server, name, 12);
  const pane = await inspect(page, name, "Feelings", "Abbuk");
  const { readings } = await server.call<{ readings: Agent[] }>("GetAgentHistory", {
    name: `${name}/agents/Abbuk`,
  });

  for (const [key, reading] of [
    ["Home", readings[0]],
    ["End", readings[12]],
  ] as const) {
    await pane.getByRole("slider").press(key);
    await expect(pane).toContainText(`mood ${written(reading.feelings.mood, 2)}`);
    await expect(pane.getByRole("region", { name: "Drives" }).getByRole("listitem")).toHaveText(
      Object.entries(reading.drives).map(([drive, level]) => `${drive} ${written(level, 2)}`),
    );
  }
  await step(server, name, 1);
  await expect(pane.getByRole("heading", { name: "Felt at turn 13" })).toBeVisible();
});

test("a replay waits for the one before it, and a refusal leaves the present", async ({
  page,
  server,
}) => {
  const name = await server.create("story", "orient");
  await step(server, name, 5);
  const asked: string[] = [];
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/GetAgentHistory", async (route) => {
    asked.push(route.request().postDataJSON().name.split("/").at(-1));
    await released;
    await route.fulfill({
      status: 400,
      json: { code: "failed_precondition", message: "too long" },
    });
  });
  const pane = await inspect(page, name, "Feelings");
  await expect.poll(() => asked).toEqual(["Visitor"]);

  await pane.getByLabel("Character").selectOption("Abbuk");
  await step(server, name, 1);
  await expect(pane).toContainText("6 turns");
  expect(asked).toEqual(["Visitor"]);

  release();
  await expect(pane.getByRole("alert")).toHaveText("too long");
  const { drives } = await agentOf(server, name, "Abbuk");
  await expect(pane.getByRole("region", { name: "Drives now" }).getByRole("listitem")).toHaveText(
    Object.entries(drives).map(([drive, level]) => drive + written(level)),
  );
  expect(asked).toEqual(["Visitor", "Abbuk"]);
});

test("a plan is shown step by step", async ({ page, server }) => {
  const name = await server.create("story", "bullying");
  await step(server, name, 1);
  const [intention] = (await agentOf(server, name, "Luke")).intentions ?? [];
  const pane = await inspect(page, name, "Plans", "Luke");

  const card = pane.getByRole("article").first();
  await expect(card.getByRole("heading")).toContainText(intention.goal);
  await expect(card.getByRole("listitem")).toContainText(
    intention.steps?.map(({ act }) => act.action) ?? ["a step"],
  );
});

test("memories are paged and searched", async ({ page, server }) => {
  const name = await server.create("story", "party");
  await step(server, name, 45);
  const accountsOf = async (filter: object): Promise<string[]> => {
    const { memories } = await server.call<{ memories: { trace: { account: string } }[] }>(
      "ListMemories",
      { parent: `${name}/agents/Tove`, ...filter },
    );
    return memories.map(({ trace }) => trace.account);
  };
  const pane = await inspect(page, name, "Memories", "Tove");
  const cards = pane.getByRole("article");

  await pane.getByRole("button", { name: "Later" }).click();
  await expect(cards).toContainText((await accountsOf({})).slice(20, 40));

  const { time } = await server.call<{ time: string }>("GetCommunity", { name });
  await pane.getByLabel("From").selectOption("last minute");
  const latest = await accountsOf({ startTime: `${parseInt(time) - 60}s` });
  await expect(cards).toHaveCount(latest.length);
  await expect(cards).toContainText(latest);

  await pane.getByLabel("From").selectOption("any time");
  await pane.getByRole("searchbox").fill("hello");
  const found = await accountsOf({ query: "hello" });
  await expect(cards).toHaveCount(found.length);
  await expect(cards).toContainText(found);
  await pane.getByRole("searchbox").fill("long ".repeat(60));
  await expect(pane.getByRole("alert")).toContainText("query");
});

test("auctions tell what the manager turned down, and show markup as text", async ({
  page,
  server,
}) => {
  const name = await upload(server, quarrel);
  await step(server, name, 3);
  const pane = await inspect(page, name, "Auctions");
  await expect(pane.getByRole("article")).toHaveCount(3);
  await pane.getByLabel("Only where the manager stepped in").check();
  await expect(pane.getByRole("heading", { level: 4 })).toHaveText(["Turn 2", "Turn 1"]);

  const first = pane.getByRole("article", { name: "Turn 1" });
  await expect(first.getByRole("listitem")).toHaveText([
    /turned down.*hit.*break the never rule “violence”/,
    /granted.*grumble/,
  ]);
  const second = pane.getByRole("article", { name: "Turn 2" });
  await expect(second).toContainText("“think again”, the manager asked Ann for a second choice");
  await expect(second.getByRole("listitem")).toHaveText([
    /turned down.*leave.*undesirable state “parted” \(harm 100\)/,
    /granted.*grumble.*second choice/,
  ]);
  await expect(first.getByRole("blockquote")).toHaveText("Ann: <img src=x onerror=alert(1)>");
});

test("the drama shows its state, its path, its conditions and its tension", async ({
  page,
  server,
}) => {
  const name = await server.create("story", "party");
  const pane = await inspect(page, name, "Drama");
  await expect(pane.locator("[aria-current=true]")).toHaveAccessibleName("friends");
  const events = await step(server, name, 90);

  const path = events.flatMap(({ arcStep }) => arcStep ?? []).reverse();
  await expect(pane.locator("[aria-current=true]")).toHaveAccessibleName(path[0].toState);
  await expect(
    pane.getByRole("region", { name: "Path taken" }).getByRole("listitem"),
  ).toContainText(path.map(({ fromState, toState }) => `${fromState} → ${toState}`));
  const tension = events.findLast(({ turn }) => turn)?.turn?.tension;
  await expect(pane).toContainText(`tension ${written(tension, 2)}`);
  await pane.getByRole("button", { name: "relapsed" }).press("Space");
  await expect(pane.getByRole("article").getByRole("listitem")).toHaveText([
    "To broken when closed",
    "To mended when warmth >= 0",
  ]);
});

test("no auction is lost or repeated across a restart", async ({ page, server }) => {
  const name = await upload(server, monologue);
  await step(server, name, 3);
  const pane = await inspect(page, name, "Auctions");
  await expect(pane.getByRole("article")).toHaveCount(3);

  await server.kill();
  await server.start();
  await step(server, name, 3);
  await expect(pane.getByRole("heading", { level: 4 })).toHaveText(
    [6, 5, 4, 3, 2, 1].map((turn) => `Turn ${turn}`),
  );
});

test("a large cast is cut down, and the inspector says so", async ({ page, server }) => {
  const name = await upload(server, crowd);
  await step(server, name, 1);
  const pane = await inspect(page, name, "Relations");
  await expect(pane).toContainText("8 of 200 characters");
  await expect(pane.getByRole("button")).toHaveCount(8);
  await expect(pane.getByRole("button", { name: "P150" })).toBeVisible();

  await page.getByRole("tab", { name: "Auctions" }).click();
  await expect(pane.getByRole("listitem")).toHaveCount(8);
  await expect(pane).toContainText("And 192 more bids.");
});

test("a long story is cut down, and the inspector says so", async ({ page, server }) => {
  const name = await upload(server, monologue);
  for (let thousands = 0; thousands < 6; ++thousands) await step(server, name, 1000);
  const pane = await inspect(page, name, "Auctions");
  await expect(pane).toContainText("Only the latest 5,000 events");
  await expect(pane.getByRole("article").first()).toHaveAccessibleName("Turn 6000");

  await pane.getByRole("button", { name: "Older" }).click();
  await step(server, name, 1);
  await expect(pane).toContainText("17 to 31 of 5,000");
  await expect(pane.getByRole("article").first()).toHaveAccessibleName("Turn 5985");

  await page.getByRole("tab", { name: "Feelings" }).click();
  await expect(pane.getByRole("alert")).toContainText("over 2,000 turns");
  await expect(pane.getByRole("region", { name: "Felt now" })).toBeVisible();
});

test("the arrow keys reach every tab, and each fits a phone", async ({ page, server }) => {
  const name = await server.create("story", "orient");
  await step(server, name, 20);
  const pane = await inspect(page, name, "Relations", "Abbuk");
  await page.getByRole("tab", { name: "Relations" }).focus();

  for (const tab of ["Feelings", "Plans", "Memories", "Auctions", "Drama", "Why", "Relations"]) {
    await page.keyboard.press("ArrowRight");
    await expect(page.getByRole("tab", { name: tab, selected: true })).toBeFocused();
    await expect(pane.getByRole("region").first()).toBeVisible();
    await expect(pane).not.toContainText("Loading");
    expect(
      await pane.evaluate((element) => element.scrollWidth - element.clientWidth),
    ).toBeLessThanOrEqual(0);
  }
});
