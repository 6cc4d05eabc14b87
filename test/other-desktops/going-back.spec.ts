// Each desktop has its own rules on who may raise a window.
import { terminalFixtures, visitEach } from '../support/terminals.ts';
import { expect, test as base } from './fixtures.ts';

const test = base.extend(terminalFixtures);

test("a job's terminal is raised from another workspace, where that is allowed", async ({
  terminals,
  desktop,
  manager,
  program,
  job,
}) => {
  const jobs = [job('far'), job('near')];
  const terminal = manager === 'sway' ? ['foot'] : ['xterm', '-e'];
  for (const [index, each] of jobs.entries()) {
    desktop.workspace(1 - index);
    program(...terminal, each.path);
    const address = await each.address();
    await expect.poll(() => terminals.hasKeyboard(address)).toBe(true);
  }
  let changes = 0;
  const stopWatching = terminals.watch(() => changes++);
  await visitEach(terminals, desktop, jobs);
  expect(changes).toBeGreaterThan(0);
  stopWatching();

  if (desktop.wayland && manager !== 'sway') {
    const native = job('native');
    program('foot', native.path);
    const address = await native.address();
    const near = await jobs[1].address();
    await expect.poll(() => terminals.hasKeyboard(near)).toBe(false);
    expect(await terminals.canGoTo(address)).toBe(false);
    expect(await terminals.hasKeyboard(address)).toBe(false);
  }
});
