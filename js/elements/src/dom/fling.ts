/** Chrome would take a quick drag for a fling, and spend the next tap on stopping it. */
export function preventFling(element: HTMLElement, isDragging: () => unknown): void {
  element.addEventListener(
    'touchmove',
    (event) => isDragging() && event.cancelable && event.preventDefault(),
    { passive: false },
  );
}
