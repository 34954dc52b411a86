import type { Rule } from "./definition.ts";
import { accepted, quote, type Value } from "./rules.ts";

/** An animated attribute may be wrong in a new way every frame. */
const MAX_MESSAGES_PER_SUBJECT = 10;

/** One element's console messages. Each is shown once. */
export class Warnings {
  readonly #tag: string;
  readonly #shown = new Map<string, Set<string>>();

  constructor(tag: string) {
    this.#tag = tag;
  }

  show(message: string, subject = ""): void {
    const shown = this.#shown.get(subject) ?? new Set();
    if (shown.has(message) || shown.size >= MAX_MESSAGES_PER_SUBJECT) return;
    this.#shown.set(subject, shown.add(message));
    console.warn(`<${this.#tag}> ${message}`);
  }

  /** Names the value, what is wrong with it, what is accepted and what was used in its place. */
  reject(subject: string, rule: Rule, text: string, fault: string, used: Value | undefined): void {
    const outcome = used === undefined ? "The call is ignored" : `Using ${quote(used)}`;
    this.show(`${subject}=${quote(text)} ${fault}. Accepted: ${accepted(rule)}. ${outcome}.`, subject);
  }
}
