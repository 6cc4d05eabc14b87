// This process is the assistant, and a file stands in for its terminal.
import { spawn } from 'node:child_process';
import { utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { signOfAllowedTool } from '../../../../electron/jobs/allowed-tool.ts';
import { startOrderOf } from '../../../../electron/system/processes/linux.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';
import { until } from '../../../support/processes.ts';

test.runIf(process.platform === 'linux')(
  'an answer takes both a key and a new program',
  async () => {
    const folder = scratchFolder();
    const tool = spawn('cat');
    onTestFinished(() => {
      tool.kill();
      removeFolder(folder);
    });
    const tty = join(folder, 'tty');
    writeFileSync(tty, '');
    utimesSync(tty, new Date(5000), new Date(5000));
    const order = startOrderOf(tool.pid);
    const after = (question) =>
      signOfAllowedTool({
        assistant: process.pid,
        terminal: { tty },
        signs: [{ says: 'asking', ...question }],
      });

    expect(await until(() => after({ at: 4000, order: order - 1 }))).toMatchObject({
      says: 'answered',
      order,
    });
    expect(after({ at: 6000, order: order - 1 })).toBeUndefined();
    expect(after({ at: 4000, order: order + 1 })).toBeUndefined();
  },
);
