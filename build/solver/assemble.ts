import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import loadWabt from 'wabt';
import { root } from '../setup/shell.js';

/** The bytes of shared/solver/kernel.wat. */
export async function assembleKernel(): Promise<number[]> {
  const source = readFileSync(join(root, 'shared/solver/kernel.wat'), 'utf8');
  const wabt = await loadWabt();
  const module = wabt.parseWat('kernel.wat', source);
  module.validate();
  return [...module.toBinary({}).buffer];
}
