// The inspector, and stories to look at in it.
import type { Locator, Page } from "@playwright/test";
import type { Server } from "./server";

/** On a phone the stage is hidden, which spares the work of drawing it. */
export const phone = { width: 360, height: 740 };

export function upload(server: Server, text: string): Promise<string> {
  const files = [{ path: "story.yaml", content: btoa(text) }];
  return server.create("story", "", { scenario: { files } });
}

export async function inspect(
  page: Page,
  name: string,
  tab: string,
  role?: string,
): Promise<Locator> {
  // The stage would play on by itself. With its steps held back, only the test moves the story.
  await page.route("**/StepCommunity", () => {});
  await page.goto(`#/${name}`);
  await page.getByRole("button", { name: "Inspector" }).click();
  await page.getByRole("tab", { name: tab }).click();
  const pane = page.getByRole("tabpanel");
  if (role) await pane.getByLabel("Character").selectOption(role);
  return pane;
}
