// For a player or a spectator whose address names no community. Her token cannot list them.
import type { VNode } from "preact";
import { linkTo } from "../app/address";
import { Form } from "../app/forms";

export function GuestDoor({ onSignOut }: { onSignOut: () => void }): VNode {
  const enter = (field: (name: string) => string): void => {
    location.hash = linkTo(`communities/${field("id").trim()}`, field("role").trim());
  };
  return (
    <main>
      <Form class="notice" onSubmit={enter}>
        <h1>Which story?</h1>
        <p>Your token is for one community. Leave the role empty to watch.</p>
        <input class="field" name="id" aria-label="Community" placeholder="Community" required />
        <input class="field" name="role" aria-label="Role" placeholder="Role" />
        <div class="row">
          <button class="button primary">Go in</button>
          <button class="button" type="button" onClick={onSignOut}>
            Use another token
          </button>
        </div>
      </Form>
    </main>
  );
}
