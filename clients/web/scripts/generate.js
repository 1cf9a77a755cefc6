// Generates src/generated from the API's protos, with the system's protoc.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";

const protos = readdirSync("../../proto/troupe/v1")
  .filter((file) => file.endsWith(".proto"))
  .map((file) => `troupe/v1/${file}`);

mkdirSync("src/generated", { recursive: true });
execFileSync(
  "protoc",
  ["--proto_path=../../proto", "--es_out=src/generated", "--es_opt=target=ts", ...protos],
  { stdio: "inherit" },
);
