// Asks for a token, on a server that wants one.
import type { VNode } from "preact";
import { Form, Problem } from "./forms";

interface SignInProps {
  problem: string;
  onToken: (token: string) => void;
}

export function SignIn({ problem, onToken }: SignInProps): VNode {
  return (
    <main>
      <Form class="notice" onSubmit={(field) => onToken(field("token").trim())}>
        <h1>Tickets, please</h1>
        <p>This server needs a token: the admin's, a player's or a spectator's.</p>
        <div class="row">
          <input class="field" name="token" type="password" aria-label="Token" required />
          <button class="button primary">Come in</button>
        </div>
        <Problem text={problem} />
      </Form>
    </main>
  );
}
