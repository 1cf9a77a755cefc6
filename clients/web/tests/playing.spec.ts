import { expect, test } from "./support/fixtures";
import { turnsOf } from "./support/theatre";

const markup = `<img src=x onerror="document.title='run'"><b>bold</b> &amp; <script></script>`;

test("the party goes on across a crash, with no gap and no repeat", async ({
  page,
  server,
  theatre,
}) => {
  const party = await server.create("party", "party");
  await page.goto(`#/${party}/Karin`);
  await theatre.readUntilAwaited();
  await theatre.say("hi you two!");
  await theatre.readUntil(theatre.transcript.getByText("hi you two!"));
  await theatre.readUntilAwaited();

  await server.kill();
  await expect(page.getByRole("alert")).toHaveText("Reconnecting…");
  await theatre.line.fill("let's invite Sofia");
  await theatre.line.press("Enter");
  await server.start();
  await expect(theatre.line).toHaveValue("");
  await theatre.readUntil(theatre.transcript.getByText("let's invite Sofia"));
  await theatre.readUntilAwaited();
  await expect(page.getByRole("alert")).toBeHidden();

  const turns = await turnsOf(server, party, "Karin");
  const played = turns.map(({ sequence }) => sequence);
  expect(turns.filter(({ line }) => line === "let's invite Sofia")).toHaveLength(1);
  await expect
    .poll(async () => (await theatre.sequences()).filter((each) => played.includes(each)))
    .toEqual(played);
});

test("markup that a player types is shown as text", async ({ page, server, theatre }) => {
  await page.goto(`#/${await server.create("party", "party")}/Karin`);
  await theatre.readUntilAwaited();
  await Promise.all([theatre.stage.getByText(markup).waitFor(), theatre.say(markup)]);

  await expect(theatre.transcript).toContainText(markup);
  await expect(page.locator("body img, body script")).toHaveCount(0);
  await expect(page.locator("b", { hasText: /^bold$/ })).toHaveCount(0);
  await expect(page).not.toHaveTitle("run");
});

test("a line that the server refuses is kept, with the reason", async ({
  page,
  server,
  theatre,
}) => {
  const tooLong = "la ".repeat(400);
  await page.goto(`#/${await server.create("party", "party")}/Karin`);
  await theatre.line.fill(tooLong);
  await theatre.line.press("Enter");
  await expect(page.getByRole("alert")).toContainText("text");
  await expect(theatre.line).toHaveValue(tooLong);
});

test("a story can be picked and played by keyboard alone", async ({ page, server, theatre }) => {
  const tabTo = async (wanted: ReturnType<typeof page.locator>) => {
    await wanted.waitFor();
    while (!(await wanted.evaluate((element) => element === document.activeElement))) {
      await page.keyboard.press("Tab");
    }
  };
  await page.goto("");
  await tabTo(
    page.getByRole("article", { name: "The Guest List" }).getByRole("button", { name: "Play" }),
  );
  await page.keyboard.press("Enter");
  await theatre.readUntilAwaited();
  const [, community = "", role = ""] = /#\/(communities\/.+)\/(.+)/.exec(page.url()) ?? [];

  await tabTo(theatre.button("Moves"));
  await page.keyboard.press("Enter");
  const menu = page.getByRole("dialog");
  const choice = menu.getByRole("listitem").getByRole("button").first();
  while (await menu.isVisible()) {
    await tabTo(choice);
    const heading = await menu.getByRole("heading").innerText();
    await page.keyboard.press("Enter");
    await expect(menu.getByRole("heading", { name: heading, exact: true })).toBeHidden();
  }
  await expect(theatre.button("Moves")).toBeFocused();
  await theatre.readUntil(theatre.transcript.locator(".own"));
  expect((await turnsOf(server, community)).map(({ actor }) => actor)).toContain(role);
});

test("a reload takes up the story where it stood", async ({ page, server, theatre }) => {
  const party = await server.create("party", "party");
  await page.goto(`#/${party}/Karin`);
  await theatre.readUntilAwaited();
  const played = (await turnsOf(server, party)).map(({ sequence }) => sequence);

  await page.reload();
  await expect(page.getByText("Your turn")).toBeVisible();
  await expect.poll(() => theatre.sequences()).toEqual(expect.arrayContaining(played));
  expect(await turnsOf(server, party)).toHaveLength(played.length);

  await theatre.button("Keep quiet").click();
  await expect
    .poll(async () => (await turnsOf(server, party)).length)
    .toBeGreaterThan(played.length);
});

test("Space pauses from an empty line, and Keep quiet drops a half-typed one", async ({
  page,
  server,
  theatre,
}) => {
  const party = await server.create("party", "party");
  await page.goto(`#/${party}/Karin`);
  await theatre.readUntilAwaited();
  const before = (await turnsOf(server, party)).length;

  await theatre.line.press("Space");
  await expect(theatre.button("Play")).toBeVisible();
  await expect(theatre.line).toHaveValue("");

  await theatre.line.fill("well, I");
  await theatre.button("Keep quiet").click();
  await expect(theatre.line).toHaveValue("");
  await expect.poll(async () => (await turnsOf(server, party)).length).toBeGreaterThan(before);
});

test("a story can be started in another language", async ({ page, theatre }) => {
  await page.goto("");
  const cover = page.getByRole("article", { name: "The Guest List" });
  await cover.getByRole("combobox", { name: "Language" }).selectOption({ label: "svenska" });
  await cover.getByRole("button", { name: "Play" }).click();
  await expect(theatre.transcript).toContainText(/[åäö]/);
});

test.describe("on a phone", () => {
  const screen = { width: 360, height: 740 };
  test.use({ viewport: screen, hasTouch: true, isMobile: true });

  test("a tap reads on, and everything fits the screen", async ({ page, server, theatre }) => {
    await page.goto(`#/${await server.create("party", "party")}/Karin`);
    await theatre.readUntilAwaited(() => theatre.stage.tap());
    await theatre.readUntil(theatre.stage.locator(".balloon"), () => theatre.stage.tap());
    for (const part of [
      theatre.stage.locator(".balloon"),
      theatre.line,
      theatre.button("Inspector"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(screen.width);

    await theatre.button("Inspector").tap();
    await expect(theatre.stage).toBeHidden();
    await expect(theatre.button("Step")).toBeInViewport();
    await theatre.button("Inspector").tap();
    await expect.poll(() => theatre.colours()).toBeGreaterThan(50);
  });
});
