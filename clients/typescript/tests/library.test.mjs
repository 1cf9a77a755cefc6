// Tests of the library, which test_typescript.py runs beside the installed package.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { env } from "node:process";
import { describe, test } from "node:test";
import { inspect } from "node:util";
import { Client, Community_Clock, create, StepCommunityRequestSchema } from "troupe-client";

const { ADDRESS: address, TOKEN: token } = env;
const client = new Client(address, { token });
const sheep = {
  "story.yaml": `
title: Counting sheep
cast: {Bo: , Åsa: }
constants: {flock: 30}
facts: {sheep: number}
actions:
  count: {effects: sheep += 1}
  yawn: {with: {to: cast}}
motives: {insomnia: {when: self == Bo, do: count, urge: 0.5}}
ends: sheep >= flock
lines: {count: "Får nummer {sheep}", yawn: Mm.}
`,
};

function linesOf(events) {
  return events.flatMap(({ kind }) => (kind.case === "turn" ? [kind.value.line] : []));
}

async function all(watch) {
  const events = [];
  for await (const event of watch) events.push(event);
  return events;
}

async function next(watch, wanted) {
  for (;;) {
    const { kind } = (await watch.next()).value;
    if (kind.case === wanted) return kind.value;
  }
}

async function listen(mock, context) {
  await once(mock.listen(0, "127.0.0.1"), "listening");
  context.after(() => mock.close());
  return `http://127.0.0.1:${mock.address().port}`;
}

/** Stands for a proxy whose server is down. */
function badGateway(context) {
  const proxy = createServer((_, response) => response.writeHead(502).end("<h1>Bad gateway</h1>"));
  return listen(proxy, context);
}

describe("the library", { concurrency: true }, () => {
  test("a community is made as it is asked for, found by its id, and deleted", async () => {
    const options = { id: "asked", seed: 2n ** 64n - 1n, live: true, pace: 2 };
    const { id, name } = await client.createCommunity("party", options);
    const { seed, clock, pace } = await client.call("getCommunity", { name });
    assert.deepEqual([id, seed, clock, pace], ["asked", options.seed, Community_Clock.LIVE, 2]);
    await client.community(id).delete();
    await assert.rejects(client.community(name).step(), { name: "TroupeError", code: "not_found" });
  });

  test("a story of files takes overrides, and its watch ends with it", async () => {
    const story = await client.createCommunity(sheep, { overrides: { flock: 3 } });
    const { events } = await story.step(100);
    assert.equal(linesOf(events).length, 3);
    assert.deepEqual(linesOf(await all(story.watch({ spectator: true }))), linesOf(events));
  });

  test("a player acts by a move or by name, and leaves", async () => {
    const story = await client.createCommunity(sheep);
    const player = await story.join("Åsa");
    await player.act((await player.moves()).find(({ act }) => act.action === "yawn").act);
    assert.deepEqual(linesOf((await story.step()).events), ["Mm."]);
    await story.role("Åsa").act({ action: "yawn", arguments: { to: "Bo" } });
    assert.deepEqual(linesOf((await story.step()).events), ["Mm."]);
    await player.leave();
    await assert.rejects(player.act({ action: "count" }), { code: "failed_precondition" });
  });

  test("a role's moves come from all their pages", async () => {
    const cast = Array.from({ length: 40 }, (_, number) => `Sheep${number}: `);
    const text = `
title: A flock
cast: {${cast.join(", ")}}
actions: {compare: {with: {one: cast, other: cast}}}
lines: {compare: Baa.}
`;
    const story = await client.createCommunity({ "story.yaml": text });
    const moves = await (await story.join("Sheep0")).moves();
    assert.ok(moves.length > 1000);
    assert.equal(new Set(moves.map(({ act }) => JSON.stringify(act))).size, moves.length);
  });

  test("a report reaches its witnesses alone", async () => {
    const story = await client.createCommunity(sheep, { overrides: { flock: 2 } });
    const events = await story.report({ actor: "Bo", action: "count" }, { witnesses: ["Bo"] });
    assert.equal(events[0].kind.case, "report");
    await story.step(10);
    const sees = async (role) =>
      (await all(story.watch({ role }))).some(({ kind }) => kind.case === "report");
    assert.deepEqual([await sees("Bo"), await sees("Åsa")], [true, false]);
  });

  test("a program bids and passes, and only a late answer is no error", async () => {
    const story = await client.createCommunity(sheep);
    await story.step(2);
    const program = await story.join("Åsa", { program: true });
    const watch = program.watch();
    assert.equal((await watch.next()).value.kind.case, "handover");
    const first = await next(watch, "auction");
    const offer = { act: { action: "count" }, urge: 1, line: "Tre!" };
    await assert.rejects(program.bid(first, { ...offer, urge: 7 }), { code: "invalid_argument" });
    assert.equal(await program.bid(first, offer), true);
    assert.deepEqual(linesOf((await story.step()).events), ["Tre!"]);
    assert.deepEqual([await program.bid(first, offer), await program.pass(first)], [false, false]);
    assert.equal(await program.pass(await next(watch, "auction")), true);
    await watch.return();
    await assert.rejects(story.role("Bo").pass({ id: 0n }), { code: "failed_precondition" });
  });

  test("the caller's request is not changed, so it can be sent again", async () => {
    const { name } = await client.createCommunity(sheep);
    const request = Object.freeze(create(StepCommunityRequestSchema, { name }));
    await client.call("stepCommunity", request);
    assert.equal((await client.call("stepCommunity", request)).community.turnCount, 2n);
  });

  test("a watch is cancelled while it waits", async () => {
    const story = await client.createCommunity(sheep);
    const controller = new AbortController();
    const onReach = () => controller.abort(new Error("enough"));
    const watcher = new Client(address, { token, onReach });
    const watch = watcher.community(story.id).watch({ signal: controller.signal });
    await assert.rejects(all(watch), { message: "enough" });
  });

  test("a watch gives up on a silent connection, and goes on in another", async () => {
    const story = await client.createCommunity(sheep);
    await story.step(10);
    let onReach;
    const lost = new Promise((resolve) => (onReach = (reached) => reached || resolve()));
    const watcher = new Client(address, { token, onReach, longestSilence: 500 });
    const watched = all(watcher.community(story.id).watch());
    await lost;
    await story.step(100);
    assert.deepEqual(await watched, await all(story.watch()));
  });

  test("a limit that never passes is tried six times", async () => {
    const story = await client.createCommunity(sheep);
    const made = await client.call("createToken", { parent: story.name, token: { role: "Åsa" } });
    let tries = 0;
    const guest = new Client(address, { token: made.secret, onReach: () => ++tries });
    const player = await guest.community(story.id).join("Åsa");
    tries = 0;
    const saying = player.say("z".repeat(70_000));
    await assert.rejects(saying, { code: "resource_exhausted" });
    assert.equal(tries, 6);
  });

  test("a newcomer with no server is told long before the timeout", async (context) => {
    const nowhere = await badGateway(context);
    const asking = new Client(nowhere, { timeout: 3_600_000 }).call("listStories", {});
    await assert.rejects(asking, { code: "unavailable", message: new RegExp(`${nowhere}.*502`) });
  });

  test("a first try that hangs is made again", async (context) => {
    let tries = 0;
    const mock = createServer((_, response) => ++tries > 1 && response.end("{}"));
    const newcomer = new Client(await listen(mock, context));
    assert.deepEqual((await newcomer.call("listStories", {})).stories, []);
  });

  test("a client with no timeout keeps trying, and says so", async (context) => {
    const controller = new AbortController();
    const reports = [];
    // Even the shortest pauses before an eighth try come to over 3 s.
    const onReach = (reached) => reports.push(reached) === 8 && controller.abort();
    const patient = new Client(await badGateway(context), { timeout: Infinity, onReach });
    const asking = patient.call("listStories", {}, { signal: controller.signal });
    await assert.rejects(asking, { name: "AbortError" });
    assert.deepEqual(reports, Array(8).fill(false));
  });

  test("mistakes are named at once", async () => {
    assert.throws(() => new Client("localhost:8080"), /does not start with http/);
    assert.throws(() => new Client(address, { timeout: 0 }), /timeout: 0 is not above 0/);
    await assert.rejects(client.call("watchEvents", {}), /no unary call is named "watchEvents"/);
    const asking = new Client(address, { token: "lösen\nord" }).call("listStories", {});
    await assert.rejects(asking, { code: "unauthenticated" });
  });

  test("a client that is logged does not show its token", () => {
    assert.ok(!inspect(client.community("any"), { depth: null }).includes(token));
    assert.ok(!inspect(client, { depth: null }).includes(token));
  });
});
