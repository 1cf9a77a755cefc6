// A story as the cover of a comic, from which a new community is started.
import type { VNode } from "preact";
import type { Client, Story } from "../api";
import { linkTo } from "../app/address";
import { Form, Problem } from "../app/forms";
import { useTask } from "../app/tasks";

/** A language's name for itself, such as "svenska" for `sv`. */
function nameOf(tag: string): string {
  const { language } = new Intl.Locale(tag);
  return new Intl.DisplayNames(tag, { type: "language" }).of(language) ?? tag;
}

export function Cover({ api, story }: { api: Client; story: Story }): VNode {
  const task = useTask();
  const start = async (field: (name: string) => string): Promise<void> => {
    const language = field("language");
    const isTranslated = language && language !== story.languages[0];
    const scenario = { story: story.name, overrides: { ...(isTranslated && { language }) } };
    const { name } = await api.call("createCommunity", { community: { scenario } });
    location.hash = linkTo(name, field("watch") ? "" : field("role"));
  };
  return (
    <article class="cover" aria-label={story.title}>
      <h2>{story.title}</h2>
      <p>{story.blurb}</p>
      <Form class="row" onSubmit={(field) => task.start(() => start(field))}>
        <select class="field" name="role" aria-label="Role">
          {story.roles.map((role) => (
            <option selected={role === story.playerRole}>{role}</option>
          ))}
        </select>
        {story.languages.length > 1 && (
          <select class="field" name="language" aria-label="Language">
            {story.languages.map((language) => (
              <option value={language}>{nameOf(language)}</option>
            ))}
          </select>
        )}
        <button class="button primary">Play</button>
        <button class="button" name="watch" value="yes">
          Watch
        </button>
      </Form>
      <Problem text={task.problem} />
    </article>
  );
}
