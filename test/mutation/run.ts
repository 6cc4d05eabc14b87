// `npm run test:mutation`: Stryker plants one small fault at a time in the pure rooms, and runs their
// unit tests. Name some rooms to test only those. It is no part of CI, so npx fetches it when it is wanted.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../../build/setup/shell.js';

const ROOMS = ['rules', 'play', 'history', 'jobs', 'notation', 'formats'];
const PACKAGES = ['@stryker-mutator/core@9.6.1', '@stryker-mutator/mocha-runner@9.6.1', 'mocha@11'];
const REPORT = 'test/results/mutation/report';

const rooms = process.argv.length > 2 ? process.argv.slice(2) : ROOMS;
const files = rooms.map((room) => `shared/${room}/**/*.ts`).join();
const npx = ['--yes', ...PACKAGES.map((name) => `--package=${name}`)];
run('npx', [...npx, 'stryker', 'run', 'test/mutation/stryker.json', `--mutate=${files}`], {
  cwd: root,
  env: { ...process.env, TSX_TSCONFIG_PATH: 'test/mutation/tsconfig.json' },
});

const report = JSON.parse(readFileSync(join(root, `${REPORT}.json`), 'utf8'));
for (const room of rooms) {
  const statuses = Object.keys(report.files)
    .filter((path) => path.startsWith(`shared/${room}/`))
    .flatMap((path) => report.files[path].mutants.map(({ status }) => status));
  const count = (...wanted) => statuses.filter((status) => wanted.includes(status)).length;
  const caught = count('Killed', 'Timeout');
  const tried = caught + count('Survived', 'NoCoverage');
  const score = ((100 * caught) / tried).toFixed(1);
  console.log(`${room.padEnd(9)} ${score}% (${caught} of ${tried}; ${count('Ignored')} not tried)`);
}
console.log(`${REPORT}.html shows the faults that were missed.`);
