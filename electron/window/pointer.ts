// On X11, Electron reports where it last saw the pointer, which can be hours ago and on another
// monitor. So the X server is asked instead.
import { existsSync } from 'node:fs';
import { screen } from 'electron';
import type { Point } from './geometry.ts';

const PATIENCE_MS = 200;

/** Any other kind of display would be reached over the network. */
function hasLocalXServer(): boolean {
  const number = /^:(\d+)/.exec(process.env.DISPLAY ?? '')?.[1];
  return process.platform === 'linux' && existsSync(`/tmp/.X11-unix/X${number}`);
}

async function askXServer(): Promise<Point> {
  const { createClient } = await import('x11/lib/xcore.js');
  return new Promise((resolve, reject) => {
    const client = createClient({ shm: false, disableBigRequests: true }, (refusal, display) => {
      if (refusal) return reject(refusal);
      client.QueryPointer(display.screen[0].root, (error, pointer) => {
        client.terminate();
        if (error) reject(error);
        else resolve(screen.screenToDipPoint({ x: pointer.rootX, y: pointer.rootY }));
      });
    });
    client.on('error', reject);
    setTimeout(reject, PATIENCE_MS);
  });
}

export async function pointerPosition(): Promise<Point> {
  const fresh = hasLocalXServer() ? await askXServer().catch(() => undefined) : undefined;
  return fresh ?? screen.getCursorScreenPoint();
}
