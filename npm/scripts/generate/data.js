// From the tables' neutral types to TypeScript, and to the code that reads and writes their flat form.

/** @typedef {import("./manifest.js").Type} Type @typedef {import("./manifest.js").Message} Message */

/** @param {Message} event @returns {Type} */
export function detailOf({ fields }) {
  return { kind: "record", fields };
}

/** @param {Type} type @returns {string} */
export function typeScript(type) {
  switch (type.kind) {
    case "keyword":
      return type.words.map((word) => `"${word}"`).join(" | ");
    case "record": {
      const fields = type.fields.map(({ name, type }) => `${name}: ${typeScript(type)}`);
      return fields.length ? `{ ${fields.join("; ")} }` : "null";
    }
    case "optional":
      return `${typeScript(type.of)} | null`;
    case "list":
      return `${typeScript(type.of)}[]`;
    case "fromTop":
      return typeScript(type.of);
    case "awaited":
      return `Promise<${typeScript(type.of)}>`;
    default:
      return {
        nothing: "void",
        flag: "boolean",
        number: "number",
        text: "string",
        floats: "Float32Array",
        png: "Blob",
      }[type.kind];
  }
}

/** An expression that builds a value from `next()`. With no values left, it builds an empty one. @param {Type} type @returns {string} */
export function decoder(type) {
  switch (type.kind) {
    case "flag":
      return "!!next()";
    case "number":
      return "Number(next() ?? 0)";
    case "text":
      return 'String(next() ?? "")';
    case "floats":
      return "(next() ?? new Float32Array())";
    case "keyword":
      return `${JSON.stringify(type.words)}[Number(next() ?? 0)]`;
    case "record":
      return type.fields.length ? `({ ${type.fields.map(({ name, type }) => `${name}: ${decoder(type)}`)} })` : "null";
    case "optional":
      return `(next() ? ${decoder(type.of)} : null)`;
    case "list":
      return `Array.from({ length: Number(next() ?? 0) }, () => ${decoder(type.of)})`;
    case "fromTop":
      return `${decoder(type.of)}${type.of.kind === "floats" ? ".map((y) => y + top)" : " + top"}`;
    default:
      return "undefined";
  }
}

/** The items of a list that holds `value`. @param {Type} type @param {string} value @returns {string} */
export function encoder(type, value) {
  switch (type.kind) {
    case "keyword":
      return `${JSON.stringify(type.words)}.indexOf(${value})`;
    case "record":
      return type.fields.map(({ name, type }) => encoder(type, `${value}.${name}`)).join(", ");
    case "list":
      return `${value}.length, ...${value}.flatMap((item) => [${encoder(type.of, "item")}])`;
    default:
      return value;
  }
}
