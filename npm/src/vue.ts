import { type FunctionalComponent, h } from "vue";
import type { Definition } from "./definition.ts";
import { define, propertyName, rulesOf } from "./element.ts";

/** Wraps a tag, so that Vue's compiler need not be told about it. A template ref gives the element itself. */
export function component(definition: Definition): FunctionalComponent {
  const attributeNames = new Map(rulesOf(definition).map(({ name }) => [propertyName(name), name]));
  const Component: FunctionalComponent = (_, { attrs, slots }) => {
    define(definition);
    const attributes = Object.entries(attrs).map(([name, value]) => [attributeNames.get(name) ?? name, value]);
    return h(definition.tag, Object.fromEntries(attributes), slots.default?.());
  };
  Component.inheritAttrs = false;
  return Component;
}
