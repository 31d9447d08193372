/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

export const canvas = element("glcanvas", HTMLCanvasElement);

/**
 * A callback that does nothing. Used to ignore the failure of a request that a browser may refuse.
 */
export function ignore() {}

/**
 * Whether the iframe that contains the page, if any, allows a feature. Only Chromium reports this,
 * so other browsers always give true.
 * @param {string} feature
 */
export function isAllowed(feature) {
  const policy = document.featurePolicy;
  return !policy?.features().includes(feature) || policy.allowsFeature(feature);
}
