// Generates src/generated from the API's protos, with the system's protoc.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";

const protos = readdirSync("../../proto/troupe/v1")
  .filter((file) => file.endsWith(".proto"))
  .map((file) => `troupe/v1/${file}`);

// What came of a file that has since gone must not get into the package.
for (const folder of ["src/generated", "dist"]) rmSync(folder, { recursive: true, force: true });
mkdirSync("src/generated");

const output = ["--es_out=src/generated", "--es_opt=target=ts,import_extension=js"];
execFileSync("protoc", ["--proto_path=../../proto", ...output, ...protos], { stdio: "inherit" });

const lines = protos.map((proto) => `export * from "./${proto.replace(".proto", "_pb.js")}";\n`);
writeFileSync("src/generated/index.ts", lines.join(""));
