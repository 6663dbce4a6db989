/** An element that the page is known to have. */
export function find<Found extends Element = HTMLElement>(selector: string): Found {
  return document.querySelector(selector) as Found;
}
