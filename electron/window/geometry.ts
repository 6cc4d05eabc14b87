// Where the window goes, as pure functions over rectangles.
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

export interface Monitor {
  readonly bounds: Rect;
  readonly workArea: Rect;
}

const CORNER_MARGIN = 16;
const SNAP_DISTANCE = 14;

const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(value, high));

function overlap(a: Rect, b: Rect): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

const contains = (outer: Rect, inner: Rect): boolean =>
  overlap(outer, inner) === inner.width * inner.height;

export function sameRect(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** X11 has one work area for the whole desktop, which can leave a monitor only a sliver of it. */
function usableArea({ bounds, workArea }: Monitor): Rect {
  const plausible = workArea.width > 0.7 * bounds.width && workArea.height > 0.7 * bounds.height;
  return plausible && contains(bounds, workArea) ? workArea : bounds;
}

/** The monitors' work areas from left to right. A mirror, whatever its size, does not count. */
export function workAreas(monitors: readonly Monitor[]): Rect[] {
  return monitors
    .toSorted((a, b) => b.bounds.width * b.bounds.height - a.bounds.width * a.bounds.height)
    .filter(
      ({ bounds }, i, all) => !all.slice(0, i).some((larger) => contains(larger.bounds, bounds)),
    )
    .toSorted((a, b) => a.bounds.x - b.bounds.x || a.bounds.y - b.bounds.y)
    .map(usableArea);
}

/** The area that holds most of the rectangle, or else the nearest. */
export function areaOf(rect: Rect, areas: readonly Rect[]): Rect {
  const distance = (area: Rect): number => {
    const inside = moveInside(rect, area);
    return Math.hypot(inside.x - rect.x, inside.y - rect.y);
  };
  return (
    areas.toSorted((a, b) => overlap(rect, b) - overlap(rect, a) || distance(a) - distance(b))[0] ??
    rect
  );
}

export function moveInside(rect: Rect, area: Rect): Rect {
  return {
    ...rect,
    x: clamp(rect.x, area.x, area.x + area.width - rect.width),
    y: clamp(rect.y, area.y, area.y + area.height - rect.height),
  };
}

/** The same relative place in another area: against an edge there if against it here. */
export function carryOver(rect: Rect, from: Rect, to: Rect, size: Size = rect): Rect {
  const along = (axis: 'x' | 'y', extent: 'width' | 'height'): number => {
    const slack = from[extent] - rect[extent];
    const share = slack > 0 ? clamp((rect[axis] - from[axis]) / slack, 0, 1) : 0.5;
    return Math.round(to[axis] + share * (to[extent] - size[extent]));
  };
  return moveInside(
    { width: size.width, height: size.height, x: along('x', 'width'), y: along('y', 'height') },
    to,
  );
}

export function inCorner(size: Size, area: Rect, right: boolean, bottom: boolean): Rect {
  const x = area.x + (right ? area.width - size.width - CORNER_MARGIN : CORNER_MARGIN);
  const y = area.y + (bottom ? area.height - size.height - CORNER_MARGIN : CORNER_MARGIN);
  return moveInside({ width: size.width, height: size.height, x, y }, area);
}

/** The next corner clockwise that is a visible move: a tall window has no up or down to go. */
export function nextCorner(rect: Rect, area: Rect): Rect {
  const right = rect.x + rect.width / 2 > area.x + area.width / 2;
  const bottom = rect.y + rect.height / 2 > area.y + area.height / 2;
  const tall = area.height - rect.height <= 2 * CORNER_MARGIN;
  return tall ? inCorner(rect, area, !right, false) : inCorner(rect, area, !bottom, right);
}

export function snapToEdges(rect: Rect, area: Rect): Rect {
  const snap = (value: number, edges: number[]): number =>
    edges.find((edge) => Math.abs(edge - value) <= SNAP_DISTANCE) ?? value;
  return {
    ...rect,
    x: snap(rect.x, [area.x, area.x + area.width - rect.width]),
    y: snap(rect.y, [area.y, area.y + area.height - rect.height]),
  };
}
