// docs/reference.md, which the site shows too.

import { detailOf, typeScript } from "./data.js";
import { cssAttributes, publicAttributes, signatures } from "./manifest.js";

/** @typedef {import("./manifest.js").Attribute} Attribute @typedef {import("./manifest.js").Member} Member */

const code = (/** @type {string} */ text) => (text ? `\`${text}\`` : "");

/** @param {string[]} header @param {string[][]} rows */
function table(header, rows) {
  const lines = [header, header.map(() => "---"), ...rows];
  return lines.map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`).join("\n");
}

/** @param {import("./manifest.js").Rule} rule */
function accepts(rule) {
  switch (rule.kind) {
    case "keyword":
      return rule.words.map(code).join(", ");
    case "number":
    case "integer":
      return `${rule.min} to ${rule.max} ${rule.unit === "share" ? "" : rule.unit}`.trim();
    case "text":
      return `text of up to ${rule.max} characters`;
    default:
      return { flag: "on or off", color: "a colour", url: "a URL", selector: "a selector" }[rule.kind];
  }
}

/** @param {Attribute[]} attributes */
function attributeTable(attributes) {
  const rows = attributes.map(({ rule, doc }) => [code(rule.name), code(rule.default), accepts(rule), doc]);
  return table(["Attribute", "Default", "Accepts", "Meaning"], rows);
}

/** @param {Member[]} members */
function memberTable(members) {
  const rows = members.map((member) => {
    const forms =
      member.takes === "noCall"
        ? [member.name]
        : signatures(member).map((list) => `${member.name}(${list.replace(/: [^,]+/g, "")})`);
    const ranges = member.parameters.filter((rule) => rule.default);
    const defaults = ranges.map(
      (rule) => ` ${code(rule.name)} is ${rule.default} by default, and runs from ${accepts(rule)}.`,
    );
    const result = member.result.kind === "nothing" ? "" : code(typeScript(member.result));
    return [
      forms.map((form) => code(form.replace("(lift)", "(null)"))).join(", "),
      result,
      member.doc + defaults.join(""),
    ];
  });
  return table(["Property or method", "Gives", "Meaning"], rows);
}

/** @param {import("./manifest.js").Message[]} events */
function eventTable(events) {
  const rows = events.map((event) => [code(event.name), code(typeScript(detailOf(event))), event.doc]);
  return table(["Event", "`detail`", "When"], rows);
}

/** @param {import("./manifest.js").Element} element */
function elementSection(element) {
  const properties = cssAttributes(element).map(({ rule }) => code(`--${element.cssPrefix}-${rule.name}`));
  const hasCanvas2d = element.attributes.some(({ rule }) => "words" in rule && rule.words.includes("canvas2d"));
  return `## ${code(`<${element.tag}>`)}

${element.doc} It draws with WebGL2${hasCanvas2d ? " or Canvas2D" : " only"}.

${attributeTable(publicAttributes(element).filter(({ isCommon }) => !isCommon))}

${table(
  ["Preset", "Look"],
  element.presets.map(({ name, doc }) => [code(name), doc]),
)}

${memberTable(element.members.filter(({ isCommon }) => !isCommon))}
${element.events.length ? `\n${eventTable(element.events)}\n` : ""}
Custom properties: ${properties.join(", ")}.`;
}

/** @param {import("./manifest.js").Manifest} manifest */
export function referenceMarkdown({ elements, events, states }) {
  const { attributes = [], members = [] } = elements.at(-1) ?? {};
  return `<!-- Generated from the option tables by \`npm run docs\`. -->

# Reference

Coordinates are CSS pixels from the top left of the element's padding box. Times are seconds.

## Every element

Each attribute has a camelCase property, applies live, and returns to its default when removed or set to \`null\`.
Keywords ignore case and surrounding spaces. A number may carry its unit: \`34px\`, \`500ms\`, \`50%\`. A value out of range is
clamped, and an unreadable or ambiguous one, such as \`2,000\`, gives the default. Both warn once in the console.
A boolean is off when absent, \`"false"\`, \`"no"\`, \`"off"\` or \`"0"\`.

${attributeTable(attributes.filter(({ isCommon }) => isCommon))}

Before \`ready\` and in the CSS scene, readings are those of a scene at rest. Commands wait, up to 1,000 of them, until the
element is ready, in the page and has had a size. An element that is out of the page for over 0.1 s starts afresh.
State held on the GPU may be read a few frames late, except after \`advance\`.

${memberTable(members.filter(({ isCommon }) => isCommon))}

Events do not bubble.

${eventTable(events)}

For CSS alone, there is \`css-energy\`, and the element matches these states.

${table(
  ["Selector", "Matches when"],
  states.map(({ name, doc }) => [code(`:state(${name})`), doc]),
)}

A descendant marked \`data-obstacle\` is solid to the simulation, up to 64 at a time. In a sea, one marked \`data-buoy\` bobs, up to
256, and tilts unless it is \`display: inline\`. [Pictures and headlines](guides/pictures-and-headlines.md) covers
\`slot="picture"\`, \`data-immersed\` and \`data-reflected\`, with their limits.

${elements.map(elementSection).join("\n\n")}
`;
}
