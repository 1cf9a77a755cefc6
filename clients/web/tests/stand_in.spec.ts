import { expect, test } from "./support/fixtures";

interface Agent {
  role: { played?: boolean };
  standIn: { answers: { question: string; choice: string }[] };
}

test("a player answers, gives an order, goes away, and reads a recap", async ({
  page,
  server,
  theatre,
}) => {
  const town = await server.create("town", "dating");
  const agent = () => server.call<Agent>("GetAgent", { name: `${town}/agents/Nora` });
  await page.goto(`#/${town}/Nora`);

  const question = page
    .getByRole("dialog", { name: "What are you like?" })
    .getByRole("group")
    .first();
  const other = question.getByRole("radio", { checked: false }).first();
  const answer = {
    question: await other.getAttribute("name"),
    choice: await other.getAttribute("value"),
  };
  await other.click();
  await theatre.button("That's me").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await agent()).standIn.answers).toContainEqual(answer);

  await theatre.button("Stand-in").click();
  await page.getByRole("textbox", { name: "An order or a limit" }).fill("don't kiss anybody");
  await theatre.button("Tell").click();
  await expect(page.getByRole("list", { name: "Orders and limits" })).toContainText("Never: kiss");

  await theatre.button("Go away for a while").click();
  await theatre.button("A day").click();
  const recap = page.getByRole("dialog", { name: "While you were away" });
  await expect(recap.getByRole("blockquote")).toContainText(/\bI\b/);
  expect((await agent()).role.played).toBe(true);
  const { time } = await server.call<{ time: string }>("GetCommunity", { name: town });
  expect(parseFloat(time)).toBeGreaterThanOrEqual(86_400);
  await theatre.button("Carry on").click();
  await expect(recap).toBeHidden();
});

test("one who leaves the page hands over, and hears the news on her return", async ({
  page,
  server,
  theatre,
}) => {
  const town = await server.create("town", "dating");
  const agent = () => server.call<Agent>("GetAgent", { name: `${town}/agents/Ravi` });
  await page.goto(`#/${town}/Ravi`);
  await theatre.button("Close").click();
  await page.getByRole("link", { name: "Troupe" }).click();
  await expect.poll(async () => (await agent()).role.played).toBeFalsy();

  await server.call("PassTime", { name: town, duration: "14400s" });
  await page.getByRole("link", { name: "Play as Ravi" }).click();
  await expect(page.getByRole("dialog", { name: "While you were away" })).toContainText(/\bI\b/);
});

test("a story that ends while she is away still has its recap", async ({
  page,
  server,
  theatre,
}) => {
  await page.goto(`#/${await server.create("party", "party")}/Karin`);
  await theatre.button("Stand-in").click();
  await theatre.button("That's me").waitFor();
  for (const question of await page.getByRole("group").all()) {
    await question.getByRole("radio").first().check();
  }
  await theatre.button("That's me").click();
  await expect(page.getByRole("dialog")).toBeHidden();

  await theatre.button("Stand-in").click();
  await theatre.button("Go away for a while").click();
  await theatre.button("An hour").click();
  await expect(page.getByText("The End", { exact: true })).toBeVisible();
  await expect(page.getByRole("dialog", { name: "While you were away" })).toContainText(/\bI\b/);
  await theatre.button("Carry on").click();
  await page.getByRole("link", { name: "Back to the stories", exact: true }).click();
  await expect(page.getByRole("article", { name: "The Guest List" })).toBeVisible();
});

test("a stranger goes by his looks, and a friend by her name", async ({
  page,
  server,
  theatre,
}) => {
  await page.goto(`#/${await server.create("town", "dating")}/Nora`);
  await theatre.button("Close").click();
  await expect(theatre.stage).toHaveAccessibleName(/Maya/);
  await expect(theatre.stage).toHaveAccessibleName(/man with a guitar case/);
  await expect(theatre.stage).not.toHaveAccessibleName(/Theo/);
});
