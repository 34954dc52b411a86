// npm run bench -- [section…] [--filter regex] [--rounds n]

import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { openLab } from "./lab.js";
import { SECTIONS } from "./sections.js";

const options = { filter: { type: "string", default: "" }, rounds: { type: "string", default: "3" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const unknown = positionals.find((name) => !(name in SECTIONS));
if (unknown) throw new Error(`There is no section "${unknown}". There are: ${Object.keys(SECTIONS).join(", ")}.`);

const cell = (value) => (typeof value === "number" ? value.toFixed(value < 10 ? 2 : 1) : value);
const line = (cells) => `| ${cells.map(cell).join(" | ")} |`;

const lab = await openLab();
console.log(
  `Chromium ${lab.version} on ${availableParallelism()} cores of ${cpus()[0].model}. Rounds: ${values.rounds}.`,
);
for (const name of positionals.length ? positionals : Object.keys(SECTIONS)) {
  console.log(`\n## ${name}`);
  for (const [header, ...rows] of await SECTIONS[name](lab, {
    filter: new RegExp(values.filter),
    rounds: Number(values.rounds),
  })) {
    console.log(["", ...[header, header.map(() => "---"), ...rows].map(line)].join("\n"));
  }
}
await lab.close();
