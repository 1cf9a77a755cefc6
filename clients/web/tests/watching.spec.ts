import { expect, test } from "./support/fixtures";
import { turnsOf } from "./support/theatre";

/** A blank canvas has one colour, and an empty frame a handful. */
const coloursOfAPicture = 50;

for (const story of ["party", "bullying", "orient", "dating", "town"]) {
  test(`${story} is drawn and lettered`, async ({ page, server, theatre }) => {
    const community = await server.create(story, story);
    await server.call("StepCommunity", { name: community, turns: 5 });
    await page.goto(`#/${community}`);
    await expect.poll(() => theatre.colours()).toBeGreaterThan(coloursOfAPicture);
    await theatre.button("Pause").click();
    const words = theatre.stage.locator(".balloon span:last-child, .above .caption");
    await expect(theatre.transcript).toContainText((await words.textContent()) ?? "no words");
  });
}

test("Step plays one turn at a time", async ({ page, server, theatre }) => {
  const party = await server.create("party", "party");
  await page.goto(`#/${party}`);
  await theatre.button("Pause").click();
  const before = (await turnsOf(server, party)).length;
  for (const steps of [1, 2, 3]) {
    await theatre.button("Step").click();
    await expect.poll(() => turnsOf(server, party)).toHaveLength(before + steps);
    const latest = (await turnsOf(server, party)).at(-1);
    await expect(theatre.stage).toContainText(latest?.line ?? "");
  }
  await expect(theatre.button("Play")).toBeVisible();
  expect(await turnsOf(server, party)).toHaveLength(before + 3);
});

test("turns that are played while the page is cut off are all shown once", async ({
  page,
  server,
  theatre,
}) => {
  const party = await server.create("party", "party");
  await server.call("StepCommunity", { name: party, turns: 3 });
  await page.goto(`#/${party}`);
  await theatre.button("Pause").click();

  await page.context().setOffline(true);
  await server.kill();
  await server.start();
  await server.call("StepCommunity", { name: party, turns: 1000 });
  await page.context().setOffline(false);
  await theatre.button("Play").click();
  await theatre.readUntil(page.getByText("The End", { exact: true }));

  const played = (await turnsOf(server, party)).map(({ sequence }) => sequence);
  expect((await theatre.sequences()).filter((each) => played.includes(each))).toEqual(played);
});

test("a story with no staging is drawn, and so is one with senseless looks", async ({
  page,
  server,
  theatre,
}) => {
  const story = `
    cast: {Ann: , Bo: }
    actions: {wave: {with: {to: cast}}}
    motives: {cheer: {for: x in others, do: wave(x), urge: 0.5}}`;
  const senseless = `
    places: [attic]
    figures: {Ann: {look: {hair: constructor, skin: "url(x)", girth: "1e999", wears: __proto__}}}
    sets: {attic: {look: {width: "-4", wall: red}, props: [{kind: toString, at: [0, -2]}]}}`;
  for (const [id, text] of Object.entries({ bare: story, senseless: story + senseless })) {
    const files = [{ path: "story.yaml", content: Buffer.from(text).toString("base64") }];
    await page.goto(`#/${await server.create(id, "", { scenario: { files } })}`);
    await page.reload();
    await theatre.readUntil(theatre.stage.getByText("wave"));
    await expect.poll(() => theatre.colours()).toBeGreaterThan(coloursOfAPicture);
  }
});

test("a watcher is told whom the story waits for", async ({ page, server, theatre }) => {
  const party = await server.create("party", "party");
  await server.call("Join", { name: `${party}/agents/Karin` });
  await page.goto(`#/${party}`);
  await theatre.readUntil(page.getByText("Waiting for Karin."));
});

test("a community that does not exist is reported", async ({ page }) => {
  await page.goto("#/communities/nowhere");
  await expect(page.getByRole("alert")).toContainText("nowhere");
  await page.getByRole("link", { name: "Back to the stories" }).click();
  await expect(page.getByRole("article", { name: "The Guest List" })).toBeVisible();
});

test.describe("with motion", () => {
  test.use({
    contextOptions: { reducedMotion: "no-preference" },
    viewport: { width: 800, height: 540 },
  });

  test("the picture moves, and the story goes on by itself", async ({ page, server, theatre }) => {
    const party = await server.create("party", "party");
    await server.call("StepCommunity", { name: party, turns: 2 });
    await page.goto(`#/${party}`);
    await expect(theatre.stage.locator(".balloon")).toBeVisible();
    const picture = () =>
      theatre.stage.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const first = await picture();
    await expect.poll(async () => (await picture()) === first).toBe(false);
    await expect.poll(async () => (await turnsOf(server, party)).length).toBeGreaterThan(2);
  });
});
