import { createElement, forwardRef, useEffect, useImperativeHandle, useLayoutEffect, useRef } from "react";
import type { Definition } from "./definition.ts";
import { define, propertyName, rulesOf, warnIfUndefined } from "./element.ts";

type Props = Record<string, unknown>;

/** React 18 warns about layout effects on the server, where neither kind runs. */
const useMountEffect = globalThis.document ? useLayoutEffect : useEffect;

/** Wraps a tag for React 18 and 19. Options become attributes, so that server-rendered HTML has them too. */
export function component(definition: Definition): unknown {
  const eventTypes = [...definition.commonEvents, ...definition.sceneEvents].map(({ name }) => name);
  const attributeNames = new Map(rulesOf(definition).map(({ name }) => [propertyName(name), name]));
  attributeNames.set("className", "class").set("hidden", "hidden");
  const handlerNames = eventTypes.map((type) => propertyName(`on-${type}`));

  function toAttributes(props: Props): Props {
    const attributes: Props = {};
    for (const [prop, value] of Object.entries(props)) {
      const name = attributeNames.get(prop);
      if (name && value !== false) attributes[name] = value;
      else if (!name && !handlerNames.includes(prop)) attributes[prop] = value;
    }
    return attributes;
  }

  const Component = forwardRef<HTMLElement | null, Props>((props, forwardedRef) => {
    const ref = useRef<HTMLElement>(null);
    const latestProps = useRef(props);
    useMountEffect(() => {
      latestProps.current = props;
    });
    useMountEffect(() => {
      define(definition);
      warnIfUndefined(ref.current);
      const mounted = new AbortController();
      for (const [index, type] of eventTypes.entries()) {
        const handle = (event: Event) => (latestProps.current[handlerNames[index] ?? ""] as EventListener)?.(event);
        ref.current?.addEventListener(type, handle, { signal: mounted.signal });
      }
      return () => mounted.abort();
    }, []);
    useImperativeHandle(forwardedRef, () => ref.current as HTMLElement, []);
    return createElement(definition.tag, { ...toAttributes(props), ref });
  });
  Component.displayName = definition.tag;
  return Component;
}
