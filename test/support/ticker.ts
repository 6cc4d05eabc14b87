// The ticker, seen from outside. No window manager lists it, so the X server is asked.
import { expect } from '@playwright/test';
import { until } from './processes.ts';

/** The ID of the ticker's window, while it is on screen. */
export function tickerWindow(desktop) {
  const tree = desktop.x('xwininfo', '-root', '-tree');
  const id = /(0x\w+) "Sidemind ticker"/.exec(tree)?.[1];
  return id && /IsViewable/.test(desktop.x('xwininfo', '-id', id)) ? Number(id) : undefined;
}

export const isTickerShowing = (desktop) => tickerWindow(desktop) !== undefined;

/** Where the middle of its one button is, in a language that reads from the left. */
export async function tickerButtonPoint(desktop) {
  const { x, y, width, height } = desktop.box(await until(() => tickerWindow(desktop)));
  return { x: Math.round(x + width * 0.92), y: Math.round(y + height / 2) };
}

export async function clickTickerButton(desktop) {
  const { x, y } = await tickerButtonPoint(desktop);
  desktop.xdotool('mousemove', x, y, 'click', 1);
}

/** The ticker's page, in an app that Playwright has started. */
export async function tickerPage(app) {
  const find = () => app.windows().find((page) => page.url().includes('/ticker/'));
  await expect.poll(find).toBeDefined();
  return find();
}
