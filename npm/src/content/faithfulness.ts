// What a copy cannot show as the browser does.

/** Thrown with a clause that names the cause. */
export class Unfaithful extends Error {}

/** Each is copied faithfully only at this value. */
const PLAIN_STYLES = {
  "background-image": "none",
  "border-top-width": "0px",
  "border-right-width": "0px",
  "border-bottom-width": "0px",
  "border-left-width": "0px",
  "box-shadow": "none",
  "text-emphasis-style": "none",
  "writing-mode": "horizontal-tb",
};
/** These also change all that is inside an element. */
const PLAIN_GROUP_STYLES = {
  "clip-path": "none",
  filter: "none",
  "mask-image": "none",
  "mix-blend-mode": "normal",
  rotate: "none",
  scale: "none",
};
const TRANSLATION = /^(none|matrix\(1, 0, 0, 1,.*)$/;
const UNCOPIED_ELEMENTS = "input,select,textarea,video,canvas,iframe,embed,object,progress,meter,math,ruby";

function expectStyles(style: CSSStyleDeclaration, plain: Record<string, string>): void {
  for (const [name, value] of Object.entries(plain))
    if ((style.getPropertyValue(name) || value) !== value) throw new Unfaithful(`its ${name} cannot be copied`);
}

export function expectPlainGroup(style: CSSStyleDeclaration): void {
  expectStyles(style, PLAIN_GROUP_STYLES);
  if (!TRANSLATION.test(style.transform)) throw new Unfaithful("its transform cannot be copied");
}

export function expectPlain(element: Element, style: CSSStyleDeclaration): void {
  expectPlainGroup(style);
  expectStyles(style, PLAIN_STYLES);
  if (element.matches(UNCOPIED_ELEMENTS) || element.shadowRoot)
    throw new Unfaithful(`its <${element.localName}> cannot be copied`);
  if (style.display === "list-item" && style.listStyleType !== "none")
    throw new Unfaithful("its list marker cannot be copied");
  if (
    style.overflow !== "visible" &&
    (element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight)
  )
    throw new Unfaithful("its overflow is clipped");
  for (const pseudo of ["::before", "::after"])
    if (!/^(none|normal)$/.test(getComputedStyle(element, pseudo).content))
      throw new Unfaithful(`its ${pseudo} cannot be copied`);
}

export function isTransparent(color: string): boolean {
  return /^rgba\(.*, 0\)$|\/ 0\)$/.test(color);
}
