/** Runs in the page. Finds text that is cut off or lies on other text, and each text's size. */
export function measure() {
  const isHidden = (element) =>
    !element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) ||
    element.closest('.unseen, option');

  /** Each line of text, as a box. A font's own box is taller than its letters, so it is trimmed. */
  function linesIn(node) {
    const range = document.createRange();
    range.selectNode(node);
    const element = node.parentElement;
    const size = parseFloat(getComputedStyle(element).fontSize);
    return [...range.getClientRects()].map(({ left, right, top, bottom }) => {
      const middle = (top + bottom) / 2;
      const box = { left, right, top: middle - size * 0.4, bottom: middle + size * 0.4 };
      return { text: node.textContent.trim(), element, size, ...box };
    });
  }

  function isClipped(line) {
    // A job's name is the user's own, and ends in an ellipsis if it is long.
    if (line.element.closest('.job .what')) return false;
    for (let outer = line.element; outer; outer = outer.parentElement) {
      const isOwnBox = outer === line.element && getComputedStyle(outer).display !== 'inline';
      const isBox = isOwnBox || outer.matches('.button, .menu, .card, .win, .lesson');
      if (getComputedStyle(outer).overflowX === 'visible' && !isBox) continue;
      const edge = outer.getBoundingClientRect();
      if (line.left < edge.left - 1 || line.right > edge.right + 1) return true;
      // Only a page may scroll.
      if (outer.matches('.page')) return false;
      if (isOwnBox && getComputedStyle(outer).overflowY === 'visible') continue;
      if (line.top < edge.top - 1 || line.bottom > edge.bottom + 1) return true;
      // A fixed box, such as a hint's step, is not cut off by those around it.
      if (getComputedStyle(outer).position === 'fixed') return false;
    }
    return false;
  }

  function overlap(one, other) {
    // A page scrolls beneath what is around it.
    if (one.element.closest('.page') !== other.element.closest('.page')) return false;
    // A pop-up covers what is under it.
    if (one.element.closest('[popover]') !== other.element.closest('[popover]')) return false;
    if (one.element.closest('.job .what')) return false;
    const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
    const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
    return width > 1 && height > 1;
  }

  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.textContent.trim() && !isHidden(node.parentElement)) lines.push(...linesIn(node));
  }

  const faults = lines.filter(isClipped).map(({ text }) => `clipped “${text}”`);
  const sizes = {};
  for (const [index, line] of lines.entries()) {
    const other = lines.slice(index + 1).find((each) => overlap(line, each));
    if (other) faults.push(`“${line.text}” overlaps “${other.text}”`);
    const place = `${line.element.closest('[class]')?.classList[0]} ${line.element.localName}`;
    sizes[place] = Math.min(sizes[place] ?? Infinity, line.size);
  }
  // A badge's text comes from the style sheet, out of the walker's reach.
  for (const key of document.querySelectorAll('[data-badge]')) {
    const width = parseFloat(getComputedStyle(key, '::after').width);
    if (width > key.offsetWidth) faults.push(`clipped “${key.dataset.badge}”`);
  }
  return { faults: [...new Set(faults)], sizes };
}
