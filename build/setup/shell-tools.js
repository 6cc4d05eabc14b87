// Debian lacks PowerShell and starship, so the hook's tests get them from conda-forge.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cachePath } from './cache.js';
import { run } from './shell.js';

export const SHELL_TOOLS = join(cachePath('shell-tools'), 'bin');

export function installShellTools() {
  if (existsSync(join(SHELL_TOOLS, 'starship'))) return;
  const packages = ['-c', 'conda-forge', 'powershell', 'starship'];
  run('micromamba', ['create', '-y', '--quiet', '-p', dirname(SHELL_TOOLS), ...packages]);
}
