// Where the window goes, as pure functions over rectangles.
// An "area" is the part of one monitor that windows may use: all but its panels and taskbar.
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

type Corner = `${'top' | 'bottom'}-${'left' | 'right'}`;

const NEXT_CLOCKWISE: Record<Corner, Corner> = {
  'top-left': 'top-right',
  'top-right': 'bottom-right',
  'bottom-right': 'bottom-left',
  'bottom-left': 'top-left',
};

const CORNER_MARGIN = 16;
const SNAP_DISTANCE = 14;
/** Panels leave at least this share of a monitor's width and height. */
const LEAST_WORK_AREA = 0.7;

/** If `high` is below `low`, `low` wins. */
function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

function pixelsIn({ width, height }: Size): number {
  return width * height;
}

/** How many pixels two rectangles share. */
function overlap(a: Rect, b: Rect): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

function contains(outer: Rect, inner: Rect): boolean {
  return overlap(outer, inner) === pixelsIn(inner);
}

export function sameRect(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** X11 has one work area for the whole desktop, which can leave a monitor only a sliver of it. */
function usableArea({ bounds, workArea }: Monitor): Rect {
  const isPlausible =
    contains(bounds, workArea) &&
    workArea.width > LEAST_WORK_AREA * bounds.width &&
    workArea.height > LEAST_WORK_AREA * bounds.height;
  return isPlausible ? workArea : bounds;
}

/** A monitor that lies within another, or exactly on it, is a mirror of it. */
function withoutMirrors(monitors: readonly Monitor[]): Monitor[] {
  const largestFirst = monitors.toSorted((a, b) => pixelsIn(b.bounds) - pixelsIn(a.bounds));
  const kept: Monitor[] = [];
  for (const monitor of largestFirst) {
    const isMirror = kept.some((larger) => contains(larger.bounds, monitor.bounds));
    if (!isMirror) kept.push(monitor);
  }
  return kept;
}

/** The monitors' areas from left to right, leaving out mirrors. */
export function workAreas(monitors: readonly Monitor[]): Rect[] {
  return withoutMirrors(monitors)
    .toSorted((a, b) => a.bounds.x - b.bounds.x || a.bounds.y - b.bounds.y)
    .map(usableArea);
}

/** The area that holds most of the rectangle, or else the nearest. */
export function areaOf(rect: Rect, areas: readonly Rect[]): Rect {
  const distanceTo = (area: Rect): number => {
    const inside = moveInside(rect, area);
    return Math.hypot(inside.x - rect.x, inside.y - rect.y);
  };
  const bestFirst = areas.toSorted(
    (a, b) => overlap(rect, b) - overlap(rect, a) || distanceTo(a) - distanceTo(b),
  );
  return bestFirst[0] ?? rect;
}

/** Moves the rectangle as little as it takes to lie within the area. */
export function moveInside(rect: Rect, area: Rect): Rect {
  return {
    ...rect,
    x: clamp(rect.x, area.x, area.x + area.width - rect.width),
    y: clamp(rect.y, area.y, area.y + area.height - rect.height),
  };
}

/** How far along a window is, from 0 at one edge to 1 at the other. `room` is how far it can go. */
function shareOf(offset: number, room: number): number {
  return room > 0 ? clamp(offset / room, 0, 1) : 0.5;
}

/** The same relative place in another area. A window against an edge stays against that edge. */
export function carryOver(rect: Rect, from: Rect, to: Rect, { width, height }: Size = rect): Rect {
  const across = shareOf(rect.x - from.x, from.width - rect.width);
  const down = shareOf(rect.y - from.y, from.height - rect.height);
  const x = Math.round(to.x + across * (to.width - width));
  const y = Math.round(to.y + down * (to.height - height));
  return moveInside({ x, y, width, height }, to);
}

export function inCorner({ width, height }: Size, area: Rect, corner: Corner): Rect {
  const left = area.x + CORNER_MARGIN;
  const right = area.x + area.width - width - CORNER_MARGIN;
  const top = area.y + CORNER_MARGIN;
  const bottom = area.y + area.height - height - CORNER_MARGIN;
  const x = corner.endsWith('left') ? left : right;
  const y = corner.startsWith('top') ? top : bottom;
  return moveInside({ x, y, width, height }, area);
}

/** The next corner clockwise. A window as tall as its area just changes sides. */
export function nextCorner(rect: Rect, area: Rect): Rect {
  const side = rect.x + rect.width / 2 > area.x + area.width / 2 ? 'right' : 'left';
  const half = rect.y + rect.height / 2 > area.y + area.height / 2 ? 'bottom' : 'top';
  const fillsHeight = area.height - rect.height <= 2 * CORNER_MARGIN;
  if (fillsHeight) return inCorner(rect, area, side === 'right' ? 'top-left' : 'top-right');
  return inCorner(rect, area, NEXT_CLOCKWISE[`${half}-${side}`]);
}

/** Puts a rectangle over `other`, sharing the corner that is nearest to a corner of the area. */
export function overlay({ width, height }: Size, other: Rect, area: Rect): Rect {
  const isRight = other.x + other.width / 2 > area.x + area.width / 2;
  const isLow = other.y + other.height / 2 > area.y + area.height / 2;
  const x = isRight ? other.x + other.width - width : other.x;
  const y = isLow ? other.y + other.height - height : other.y;
  return moveInside({ x, y, width, height }, area);
}

function snap(value: number, edges: readonly number[]): number {
  return edges.find((edge) => Math.abs(edge - value) <= SNAP_DISTANCE) ?? value;
}

/** A rectangle that is near an edge of the area is moved to touch it. */
export function snapToEdges(rect: Rect, area: Rect): Rect {
  return {
    ...rect,
    x: snap(rect.x, [area.x, area.x + area.width - rect.width]),
    y: snap(rect.y, [area.y, area.y + area.height - rect.height]),
  };
}

/** Where Jump goes from one of these areas. With a single monitor, that is the same one. */
export function nextArea(from: Rect, areas: readonly Rect[]): Rect {
  return areas[(areas.indexOf(from) + 1) % areas.length] ?? from;
}
