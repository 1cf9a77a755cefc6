// The admin's first page: the stories to start, and the communities to go back to.
import type { VNode } from "preact";
import type { Client, Story } from "../api";
import { Cover } from "./Cover";
import { Shelf } from "./Shelf";
import "./lobby.css";

export function Lobby({ api, stories }: { api: Client; stories: Story[] }): VNode {
  return (
    <main class="lobby">
      <header>
        <h1>Troupe</h1>
        <p>Nobody here has a script. Pick a story, and take a part or watch.</p>
      </header>
      <div class="covers">
        {stories.map((story) => (
          <Cover key={story.name} {...{ api, story }} />
        ))}
      </div>
      <Shelf api={api} />
    </main>
  );
}
