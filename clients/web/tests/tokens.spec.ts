import { expect, test } from "./support/fixtures";
import type { Server } from "./support/server";
import { turnsOf } from "./support/theatre";

test.use({ adminToken: "a-secret-that-is-only-for-these-tests" });

function createToken(server: Server, parent: string, token: object) {
  return server.call<{ name: string; secret: string }>("CreateToken", { parent, token });
}

test("the admin is asked for the token", async ({ page, server, theatre }) => {
  await page.goto("");
  await page.getByLabel("Token").fill("a guess");
  await theatre.button("Come in").click();
  await expect(page.getByRole("alert")).toHaveText("That token is not known here.");
  await page.getByLabel("Token").fill(server.adminToken);
  await theatre.button("Come in").click();
  await expect(page.getByRole("article", { name: "The Guest List" })).toBeVisible();
});

test("a player's token plays her role on the live clock, until it is revoked", async ({
  page,
  server,
  theatre,
}) => {
  const story = await server.create("party", "party", { clock: "CLOCK_LIVE" });
  const { name, secret } = await createToken(server, story, { role: "Karin" });
  const refused: string[] = [];
  page.on("response", (response) => response.status() === 403 && refused.push(response.url()));
  await page.goto(`#/${story}/Karin?token=${secret}`);

  await theatre.say("let's invite Sofia");
  await theatre.readUntil(theatre.transcript.getByText("let's invite Sofia"));
  expect(page.url()).not.toContain(secret);
  await expect(theatre.button("Inspector")).toBeHidden();
  // This one call is how the page learns that she is not the admin.
  expect(refused).toEqual([expect.stringContaining("ListStories")]);

  await server.call("RevokeToken", { name });
  await expect(page.getByRole("heading", { name: "The curtain is down" })).toBeVisible();
});

test("a spectator keeps up with a story that is too fast to read", async ({
  page,
  server,
  theatre,
}) => {
  const party = await server.create("party", "party", { clock: "CLOCK_LIVE", pace: 200 });
  const { secret } = await createToken(server, party, { spectator: true });
  await page.goto(`#/${party}?token=${secret}`);
  await expect
    .poll(() => server.call("GetCommunity", { name: party }))
    .toMatchObject({ state: "STATE_ENDED" });

  const played = (await turnsOf(server, party)).map(({ sequence }) => sequence);
  const shown = async () => (await theatre.sequences()).filter((each) => played.includes(each));
  await expect.poll(async () => (await shown()).length).toBeGreaterThanOrEqual(played.length - 4);
  await theatre.readUntil(page.getByText("The End", { exact: true }));
  expect(await shown()).toEqual(played);
  await expect(theatre.line).toBeHidden();
});

test("a player on the live clock hands over to her stand-in, and comes back", async ({
  page,
  server,
  theatre,
}) => {
  const town = await server.create("town", "dating", { clock: "CLOCK_LIVE", pace: 0.01 });
  const { secret } = await createToken(server, town, { role: "Hana" });
  const agent = () => server.call<{ role: object }>("GetAgent", { name: `${town}/agents/Hana` });
  await server.call("Join", { name: `${town}/agents/Hana` });
  await page.goto(`#/${town}/Hana?token=${secret}`);

  await theatre.button("Stand-in").click();
  await theatre.button("Go away for a while").click();
  await theatre.button("Hand over").click();
  await expect(theatre.button("I'm back")).toBeVisible();
  expect((await agent()).role).not.toHaveProperty("played");
  await theatre.button("I'm back").click();
  await expect(page.getByRole("blockquote")).not.toBeEmpty();
  expect((await agent()).role).toHaveProperty("played", true);
});
