// Three friends plan a party, and you are Karin. Usage: node party.js [ADDRESS]
import { argv } from "node:process";
import { Client } from "troupe-client";

const client = new Client(argv[2] ?? "http://127.0.0.1:8080");
const party = await client.createCommunity("party", { seed: 1 });
const karin = await party.join("Karin");

/** Plays until the others wait for Karin, and prints what is said. */
async function listen() {
  const { events } = await party.step(10, { role: "Karin" });
  for (const { kind } of events) {
    if (kind.case === "turn") console.log(`${kind.value.act?.actor}: ${kind.value.line}`);
  }
}

await listen();
await karin.say("hi you two!");
await listen();
await party.delete();
