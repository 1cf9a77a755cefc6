// Carries out the commands of test_conformance.py through the TypeScript library.
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";
import {
  Client,
  EventSchema,
  fromJson,
  toJson,
  TroupeError,
  TroupeService,
  WatchEventsRequestSchema,
} from "../../../../clients/typescript/dist/index.js";

let client;
let watching;

const commands = {
  connect({ address, token, timeout }) {
    client = new Client(address, { token, timeout: timeout * 1000 });
    return {};
  },

  async call({ method, request }) {
    const { localName, input, output } = TroupeService.methods.find(({ name }) => name === method);
    return toJson(output, await client.call(localName, fromJson(input, request)));
  },

  async watch({ request }) {
    await watching?.return();
    watching = client.watch(fromJson(WatchEventsRequestSchema, request));
    return {};
  },

  async next({ count }) {
    const events = [];
    while (events.length < count) {
      const { done, value } = await watching.next();
      if (done) return { events, ended: true };
      events.push(toJson(EventSchema, value));
    }
    return { events, ended: false };
  },
};

async function answer(command) {
  try {
    return { ok: await commands[command.op](command) };
  } catch (error) {
    if (!(error instanceof TroupeError)) throw error;
    return { error: { code: error.code, message: error.message } };
  }
}

for await (const line of createInterface(stdin)) {
  stdout.write(`${JSON.stringify(await answer(JSON.parse(line)))}\n`);
}
