// The inspector asks the server why and why not, and shows its answers.
import type { Locator } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { inspect, phone, upload } from "./support/inspector";

/** Bo soaks Ann on the first turn and hums on the second. She scolds him on the third. */
const spill = `
cast: {Ann: , Bo: }
actions:
  spill: {with: {to: cast}}
  scold: {with: {to: cast}}
  hum:
reactions:
  soaked: {on: spill, when: self == to, appraise: {desirability: -6, praiseworthiness: -4}}
motives:
  be clumsy: {when: self == Bo and turn == 0, do: spill(Ann), urge: 1}
  have words: {feeling: anger, when: turn == 2, do: scold(target), urge: 0.9}
  habit: {when: self == Bo, do: hum, urge: 0.2}
lines:
  scold: <img src=x onerror=alert(1)> \`tut\`
`;

interface Explanation {
  summary: string;
  links: { layer: string; sentence: string }[];
  hindrances?: { count: string }[];
}

async function expectShown(pane: Locator, { summary, links }: Explanation): Promise<void> {
  // Backticks become code, except in speech.
  const shown = (text: string) =>
    new RegExp(text.replace(/[^\w\s`]/g, "\\$&").replaceAll("`", "`?"));
  await expect(pane.getByRole("status")).toContainText(shown(summary));
  await expect(pane.locator("ol > li")).toHaveText(
    links.map(({ layer, sentence }) => shown(layer.replace("LAYER_", "").toLowerCase() + sentence)),
  );
}

function suggestionsOf(field: Locator): Promise<string[]> {
  return field.evaluate(({ list }: HTMLInputElement) =>
    Array.from(list?.options ?? [], ({ value }) => value),
  );
}

test.use({ viewport: phone });

test("a turn is traced to an earlier one and back, by keyboard", async ({ page, server }) => {
  const name = await upload(server, spill);
  await server.call("StepCommunity", { name, turns: 4 });
  const why = (turnNumber: number) => server.call<Explanation>("ExplainTurn", { name, turnNumber });
  const pane = await inspect(page, name, "Auctions");
  const card = pane.getByRole("article", { name: "Turn 3" });
  await card.getByRole("button", { name: "Why?" }).press("Enter");

  await expectShown(pane, await why(3));
  await expect(pane.getByRole("button", { name: "Why?" })).toBeFocused();
  await expect(pane.getByRole("listitem").filter({ hasText: /^motive/ })).toContainText(
    "story.yaml:11",
  );
  await expect(pane.getByTitle("urge = 0.9").first()).toBeVisible();
  await expect(pane.getByRole("code")).toContainText(["turn == 2"]);
  await expect(pane).toContainText(/No .*plan had a part in it/);
  await expect(pane).toContainText("<img src=x onerror=alert(1)> `tut`");

  await pane.getByRole("button", { name: "Why turn 1?" }).press("Enter");
  await expectShown(pane, await why(1));
  await pane.getByRole("button", { name: "Back to turn 3" }).press("Enter");
  await expectShown(pane, await why(3));

  await pane.getByRole("button", { name: "Later" }).press("Enter");
  await expectShown(pane, await why(4));
  await pane.getByRole("spinbutton").fill("2");
  await page.keyboard.press("Enter");
  await expectShown(pane, await why(2));
});

test("an omission is explained at a turn and over the story, or refused with a hint", async ({
  page,
  server,
}) => {
  const name = await upload(server, spill);
  await server.call("StepCommunity", { name, turns: 4 });
  const whyNot = (request: object) =>
    server.call<Explanation>("ExplainOmission", { name: `${name}/agents/Bo`, ...request });
  const pane = await inspect(page, name, "Auctions");
  const card = pane.getByRole("article", { name: "Turn 3" });
  await card.getByRole("button", { name: "Why not?" }).click();
  const subject = pane.getByLabel("Action or goal");
  const names = pane.getByLabel("Names");
  await expect.poll(() => suggestionsOf(subject)).toEqual(["hum", "scold", "spill"]);

  await pane.getByLabel("Character").selectOption("Bo");
  await subject.fill("hum");
  await subject.press("Enter");
  await expectShown(pane, await whyNot({ subject: "hum", turnNumber: 3 }));
  await expect(pane.getByRole("status")).toContainText(/^outbid/);

  await subject.fill("spill");
  await names.fill("Ann, ");
  await expect.poll(() => suggestionsOf(names)).toContain("Ann, Bo");
  await pane.getByLabel("When").selectOption("over the whole story");
  await pane.getByRole("button", { name: "Ask" }).click();
  await expectShown(pane, await whyNot({ subject: "spill", names: ["Ann"] }));
  await expect(
    pane.getByRole("region", { name: "What stood in the way" }).getByRole("listitem"),
  ).toHaveText([/a false condition\s*3/, /nothing in the way\s*1/]);
  expect(await pane.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);

  await subject.fill("spil");
  await subject.press("Enter");
  await expect(pane.getByRole("alert")).toContainText(/^Action or goal: .*spill/s);
  await names.fill("<b>Ann</b>");
  await subject.fill("spill");
  await subject.press("Enter");
  await expect(pane.getByRole("alert")).toContainText(/^Names: .*<b>Ann<\/b>/s);
});

test("a fork opens paused in the inspector, and leaves its original as it was", async ({
  page,
  server,
  theatre,
}) => {
  const name = await upload(server, spill);
  await server.call("StepCommunity", { name, turns: 4 });
  await page.goto(`#/${name}?inspect`);
  const auctions = page.getByRole("tab", { name: "Auctions" });
  const turns = page.getByRole("tabpanel").getByRole("heading", { level: 4 });
  await auctions.click();

  const forking = page.waitForRequest("**/ForkCommunity");
  const card = page.getByRole("article", { name: "Turn 2" });
  await card.getByRole("button", { name: "Fork here" }).press("Enter");
  expect((await forking).postDataJSON().requestId).toBeTruthy();
  await expect(page.getByRole("tabpanel")).toContainText(/story-turn-2-\w+ · 2 turns/);
  await expect(theatre.button("Play")).toBeVisible();
  await auctions.click();
  await expect(turns).toHaveText(["Turn 2", "Turn 1"]);
  await theatre.button("Step").click();
  await expect(turns).toHaveText(["Turn 3", "Turn 2", "Turn 1"]);

  await page.goBack();
  await expect(page.getByRole("tabpanel")).toContainText("story · 4 turns");
  await expect(theatre.button("Play")).toBeVisible();
});

test("a story that is too long to replay says so", async ({ page, server }) => {
  const name = await upload(server, spill);
  for (const turns of [1000, 1000, 2]) await server.call("StepCommunity", { name, turns });
  const pane = await inspect(page, name, "Why");
  const refusals = pane.getByRole("alert");
  await expect(refusals).toHaveText([/2,000 turns/]);
  await pane.getByRole("button", { name: "Fork here" }).click();
  await expect(refusals).toHaveText([/2,000 turns/, /2,000 turns/]);
});

test("a story in which nobody has acted can be asked why not", async ({ page, server }) => {
  const name = await upload(server, spill.replaceAll("self == Bo", "turn > 9"));
  await server.call("StepCommunity", { name, turns: 1 });
  const pane = await inspect(page, name, "Why");
  await expect(pane).toContainText("No turn has been played yet.");
  await pane.getByRole("button", { name: "Why not?" }).click();
  await pane.getByLabel("Action or goal").fill("hum");
  await page.keyboard.press("Enter");
  await expect(pane.getByRole("status").getByRole("code")).toHaveText("turn > 9");
});
