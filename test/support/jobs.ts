import { expect } from '@playwright/test';
import { sidemind } from './game.ts';

const WAIT_FOR_EXIT_CODE = 'process.stdin.on("data", (code) => process.exit(Number(code)))';

/** A wrapped command that runs until told how to exit. Arguments after `--` are the command's own. */
export function heldJob(env, ...args) {
  const split = args.includes('--') ? args.indexOf('--') : args.length;
  const wrapper = sidemind(
    env,
    'run',
    ...args.slice(0, split),
    process.execPath,
    '-e',
    WAIT_FOR_EXIT_CODE,
    ...args.slice(split),
  );
  wrapper.stdin.on('error', () => {});
  return Object.assign(wrapper, {
    exit(code) {
      wrapper.stdin.end(String(code));
      return wrapper.done;
    },
  });
}

/** Checks that a job works as usual where the window cannot open. */
export async function expectJobWithoutWindow(env) {
  const script = 'read line; echo "$line"; exit 3';
  const wrapper = sidemind(env, 'run', '--after', '0', 'sh', '-c', script);
  wrapper.stdin.end('hello\n');
  expect(await wrapper.done).toMatchObject({
    code: 3,
    stdout: 'hello\n',
    stderr: '',
  });
}

/** The strip under the title bar, which shows the job with the latest news. */
export const strip = (game) => game.page.locator('status-strip');

/** The first time that the strip shows, in seconds. Not a number while it shows none. */
export async function secondsShown(game) {
  const text = await strip(game).innerText();
  const time = /\d+(:\d\d)+/.exec(text)?.[0];
  if (!time) return NaN;
  return time.split(':').reduce((total, part) => total * 60 + Number(part), 0);
}

/** Waits for the strip's clock to reach or pass a time. A busy machine could miss an exact one. */
export const expectClockToReach = (game, seconds) =>
  expect.poll(() => secondsShown(game)).toBeGreaterThanOrEqual(seconds);
