// The .d.ts file of each entry point.

import { detailOf, typeScript } from "./data.js";
import { publicAttributes, signatures, valueType } from "./manifest.js";

/** @typedef {import("./manifest.js").Manifest} Manifest @typedef {import("./manifest.js").Element} Element */

/** @param {Manifest} manifest @returns {Record<string, string>} By file name. */
export function declarations(manifest) {
  const { elements } = manifest;
  return {
    ...Object.fromEntries(elements.map((element) => [`${element.tag}.d.ts`, elementTypes(element)])),
    "common.d.ts": commonTypes(manifest),
    "index.d.ts": elements.map(({ tag }) => `export * from "./${tag}.js";\n`).join(""),
    "react.d.ts": reactTypes(manifest),
    "vue.d.ts": vueTypes(manifest),
    "svelte.d.ts": svelteTypes(manifest),
  };
}

/** @param {string} doc @param {string} declaration */
const documented = (doc, declaration) => `  /** ${doc.replaceAll("*/", "* /")} */\n  ${declaration};`;

/** @param {import("./manifest.js").Message[]} events */
const eventFields = (events) =>
  events.map((event) => documented(event.doc, `${event.name}: CustomEvent<${typeScript(detailOf(event))}>`)).join("\n");

/** @param {Manifest} manifest */
function commonTypes({ events }) {
  const listeners = ["add", "remove"].map((verb) => {
    const options = `options?: boolean | ${verb === "add" ? "Add" : ""}EventListenerOptions`;
    return `  ${verb}EventListener<K extends keyof StillwaterEventMap<Events>>(type: K, listener: (this: this, event: StillwaterEventMap<Events>[K]) => unknown, ${options}): void;
  ${verb}EventListener(type: string, listener: EventListenerOrEventListenerObject, ${options}): void;`;
  });
  return `export type State = StillwaterEvents["stillness"]["detail"]["state"];

export interface StillwaterEvents {
${eventFields(events)}
}

export type StillwaterEventMap<Events = StillwaterEvents> = Omit<HTMLElementEventMap, keyof Events> & Events;

export interface StillwaterElement<Events = StillwaterEvents> extends Omit<HTMLElement, "addEventListener" | "removeEventListener"> {
${listeners.join("\n")}
}

/** A number as markup writes it, with or without a unit. */
export type Numeric = \`\${number}\${"" | "px" | "%" | "s" | "ms"}\`;
`;
}

/** @param {Element} element */
function elementTypes(element) {
  const { tag, className, doc, members } = element;
  const attributes = publicAttributes(element).map((attribute) => {
    const type = valueType(attribute.rule);
    const written = type.startsWith("number") ? `${type} | Numeric` : type;
    return { ...attribute, type, written, doc: `${attribute.doc} Default: \`${attribute.rule.default || '""'}\`.` };
  });
  const accessors = attributes.map(({ property, type, written, doc }) =>
    documented(
      doc,
      `get ${property}(): ${property === "seed" ? "number" : type};\n  set ${property}(value: ${written} | null | undefined)`,
    ),
  );
  const ownMembers = members.flatMap((member) => {
    const forms =
      member.takes === "noCall"
        ? [`readonly ${member.name}`]
        : signatures(member).map((list) => `${member.name}(${list})`);
    return forms.map((form) => documented(member.doc, `${form}: ${typeScript(member.result)}`));
  });
  const optional = (/** @type {(attribute: (typeof attributes)[number]) => string} */ name) =>
    attributes
      .map((attribute) => documented(attribute.doc, `${name(attribute)}?: ${attribute.written} | undefined`))
      .join("\n");
  return `import type { Numeric, StillwaterElement, StillwaterEvents } from "./common.js";
export type { State, StillwaterElement, StillwaterEventMap, StillwaterEvents } from "./common.js";

export interface ${className}Events extends StillwaterEvents {
${eventFields(element.events)}
}

/** ${doc} */
export interface ${className} extends StillwaterElement<${className}Events> {
${[...accessors, ...ownMembers].join("\n")}
}
export declare const ${className}: { prototype: ${className}; new (): ${className} };

export interface ${className}Options {
${optional(({ property }) => property)}
}

export interface ${className}Attributes {
${optional(({ rule }) => `"${rule.name}"`)}
}

declare global {
  interface HTMLElementTagNameMap {
    "${tag}": ${className};
  }
}
`;
}

/** @param {Element[]} elements @param {(name: string, tag: string) => string} line */
const each = (elements, line) => elements.map(({ className, tag }) => line(className, tag)).join("\n");

const FRAMEWORK_IMPORTS = `import type * as Tags from "./index.js";

type CamelHandlers<Events> = {
  [Type in keyof Events & string as \`on\${Capitalize<Type>}\`]?: ((event: Events[Type]) => void) | undefined;
};
type LowerHandlers<Events> = {
  [Type in keyof Events & string as \`on\${Type}\`]?: ((event: Events[Type]) => void) | undefined;
};
type Override<Base, Own> = Omit<Base, keyof Own> & Own;
`;

/** @param {Manifest} manifest */
function reactTypes({ elements }) {
  return `import type { DetailedHTMLProps, ForwardRefExoticComponent, HTMLAttributes, RefAttributes } from "react";
${FRAMEWORK_IMPORTS}
${each(
  elements,
  (name) => `export type ${name}Element = Tags.${name};
export type ${name}Props = Override<HTMLAttributes<${name}Element>, Tags.${name}Options & CamelHandlers<Tags.${name}Events>>;
export declare const ${name}: ForwardRefExoticComponent<${name}Props & RefAttributes<${name}Element>>;`,
)}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
${each(elements, (name, tag) => `      "${tag}": DetailedHTMLProps<HTMLAttributes<Tags.${name}>, Tags.${name}> & Tags.${name}Attributes & LowerHandlers<Tags.${name}Events> & { class?: string };`)}
    }
  }
}
`;
}

/** @param {Manifest} manifest */
function vueTypes({ elements }) {
  return `import type { HTMLAttributes, PublicProps } from "vue";
${FRAMEWORK_IMPORTS}
type Tag<Element, Options> = new () => Element & { $props: Override<HTMLAttributes, Options> & PublicProps };

${each(elements, (name) => `export type ${name}Element = Tags.${name};\nexport declare const ${name}: Tag<Tags.${name}, Tags.${name}Options & CamelHandlers<Tags.${name}Events>>;`)}

declare module "vue" {
  interface GlobalComponents {
${each(elements, (name, tag) => `    "${tag}": Tag<Tags.${name}, Tags.${name}Options & CamelHandlers<Tags.${name}Events>>;`)}
  }
}
`;
}

/** @param {Manifest} manifest */
function svelteTypes({ elements }) {
  return `import type { HTMLAttributes } from "svelte/elements";
${FRAMEWORK_IMPORTS}
declare module "svelte/elements" {
  interface SvelteHTMLElements {
${each(elements, (name, tag) => `    "${tag}": Override<HTMLAttributes<Tags.${name}>, Tags.${name}Attributes & LowerHandlers<Tags.${name}Events>>;`)}
  }
}
`;
}
