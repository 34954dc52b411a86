// boundary.ts: the shell's side of the facts, effects and requests that Rust declares. The type check then holds the
// shell to them.

import { decoder, encoder, typeScript } from "./data.js";

/** @typedef {import("./manifest.js").Message} Message */

/** @param {Message} message */
const parameters = ({ fields }) => fields.map(({ name, type }) => `${name}: ${typeScript(type)}`);

/** @param {Message} fact @param {number} index */
function factWriter(fact, index) {
  const items = [index, ...fact.fields.map(({ name, type }) => encoder(type, name))];
  return `/** ${fact.doc} */\nexport const ${fact.name} = (${parameters(fact)}): Values => [${items}];`;
}

/** @param {string} name @param {string} writer @param {import("./manifest.js").Type} type */
function recordWriter(name, writer, type) {
  return `export type ${name} = ${typeScript(type)};\nexport const ${writer} = (all: ${name}): Values => [${encoder(type, "all")}];`;
}

/** Each handler also gets `next`, for whatever follows its fields. @param {string} name @param {string} verb @param {Message[]} messages */
function dispatcher(name, verb, messages) {
  const handlers = messages.map(
    (one) => `/** ${one.doc} */\n${one.name}(${[...parameters(one), "next: Next"]}): unknown;`,
  );
  const cases = messages.map(({ name, fields }, index) => {
    const values = fields.map(({ type }) => `${decoder(type)} as ${typeScript(type)}`);
    return `case ${index}: return to.${name}(${[...values, "next"]});`;
  });
  return `export interface ${name} {\n${handlers.join("\n")}\n}
export function ${verb}(to: ${name}, next: Next): unknown {\nswitch (next()) {\n${cases.join("\n")}\n}\n}`;
}

/** @param {import("./manifest.js").Manifest} manifest */
export function boundarySource({ facts, effects, requests, survey, replicaPlace }) {
  return `import type { Next, Values } from "../src/definition.ts";
${facts.map(factWriter).join("\n")}
${recordWriter("Survey", "survey", survey)}
${recordWriter("ReplicaPlace", "replicaPlace", replicaPlace)}
${dispatcher("Effects", "perform", effects)}
${dispatcher("Requests", "answer", requests)}
`;
}
