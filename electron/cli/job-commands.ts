// `jobs` lists the jobs, and `init` sets up the shell hook that reports them.
import type { Command } from 'commander';
import { withoutControls } from '../../shared/base/text.ts';
import { inEnglish } from '../../shared/base/catalogue.ts';
import { jobState } from '../../shared/words/jobs.ts';
import { call, connectToApp } from '../link/client.ts';
import { findDataFolder } from '../system/folders.ts';
import { addInitCommand } from './init-command.ts';

async function listJobs({ json, all }: { json?: true; all?: true }): Promise<void> {
  const socket = await connectToApp(findDataFolder());
  const reply = socket ? await call(socket, { type: 'jobs', all }) : undefined;
  const jobs = reply?.jobs ?? [];
  if (!json) {
    for (const job of jobs) {
      const state = job.asking ? 'needs you' : inEnglish(jobState(job));
      const columns = [job.label, state, job.folder ?? ''];
      console.log(columns.map(withoutControls).join('\t'));
    }
    return;
  }
  const entries = jobs.map(({ label, folder, end, elapsedMs, asking, download }) => ({
    label,
    folder,
    state: end?.how ?? 'running',
    exitCode: end?.exitCode ?? null,
    elapsedMs,
    asking: asking || undefined,
    bytes: download?.bytes,
  }));
  console.log(JSON.stringify(entries));
}

export function addJobCommands(program: Command): void {
  program
    .command('jobs')
    .description('list the jobs, newest first')
    .option('--all', 'also list those that ended earlier today')
    .option('--json', 'print JSON')
    .action(listJobs);

  addInitCommand(program);
}
