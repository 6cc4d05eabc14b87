// `npm run test:suite`: the tests that are too slow for `npm test`, or need heavy programs.
// Name one suite, and then any arguments for Playwright. With no name, it runs those that CI runs.
import { asOrdinaryUser } from './support/ordinary-user.ts';
import { exitIfFailed, installTools, runChosen, runScript, statusOf } from './support/steps.ts';

const PLAYWRIGHT = [
  'node_modules/@playwright/test/cli.js',
  'test',
  '-c',
  'test/playwright.config.ts',
];
const VITEST = ['node_modules/vitest/vitest.mjs', 'run', '-c', 'test/vitest.config.ts'];

function runProject(name, args) {
  installTools(name);
  exitIfFailed(statusOf([...PLAYWRIGHT, ...args, `--project=${name}`]));
}

const SUITES = {
  thorough(args) {
    if (args.length === 0) exitIfFailed(statusOf([...VITEST, '--project=thorough']));
    runProject('thorough', args);
  },
  stress: (args) => runProject('stress', args),
  installers(args) {
    runScript('build/package/dist.ts');
    runProject('installers', args);
  },
  desktops(args) {
    installTools('desktops');
    const command = [...PLAYWRIGHT, ...args, '--project=desktop *'];
    exitIfFailed(asOrdinaryUser((options) => statusOf(command, options)));
  },
  // These tests spend most of their time waiting for a command to have lasted.
  shells: (args) => runProject('shells', ['--workers=3', ...args]),
  languages: (args) => runProject('languages', args),
};

const OUTSIDE_CI = {
  'long-stress'(args) {
    const env = { ...process.env, CASES: '2000' };
    exitIfFailed(statusOf([...VITEST, '--project=unit pure'], { env }));
    runProject('long-stress', args);
  },
  wine: (args) => runProject('wine', ['--workers=1', ...args]),
};

runChosen({ ...SUITES, ...OUTSIDE_CI }, Object.keys(SUITES));
