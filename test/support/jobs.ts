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
