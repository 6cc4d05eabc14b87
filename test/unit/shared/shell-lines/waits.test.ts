import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  isIgnored,
  isLabelIgnored,
  isLineIgnored as isParsedLineIgnored,
  ruleFor,
} from '../../../../shared/shell-lines/ignoring.ts';
import { parseLine } from '../../../../shared/shell-lines/line.ts';
import { judgeCommand, judgeLine } from '../../../../shared/shell-lines/waits.ts';

function linesIn(name) {
  const text = readFileSync(new URL(`command-lines/${name}.txt`, import.meta.url), 'utf8');
  return text.split('\n').filter((line) => line && !line.startsWith('#'));
}

const isLineIgnored = (text, wishes) => isParsedLineIgnored(parseLine(text), wishes);
const isFollowed = (line) => ['wait', 'unknown'].includes(judgeLine(line));

test('every line of the table is judged as it is labelled', () => {
  const waits = linesIn('waits');
  const others = linesIn('no-waits');
  expect(waits.length + others.length).toBeGreaterThan(150);
  expect(waits.filter((line) => !isFollowed(line))).toEqual([]);
  expect(others.filter(isFollowed)).toEqual([]);
});

test.for([
  ['unseen-waits', true, 0.95],
  // The rest are left to what the command does, and to its past.
  ['unseen-no-waits', false, 0.9],
])('the words alone get most of %s right', ([name, isWait, share]) => {
  const lines = linesIn(name);
  const right = lines.filter((line) => isFollowed(line) === isWait);
  expect(right.length / lines.length).toBeGreaterThanOrEqual(share);
});

test.for([
  [['node', '/usr/bin/npm', 'run', 'dev'], 'server'],
  [['npm run dev'], 'server'],
  [['sh', '-c', 'tsc --watch'], 'never'],
  [['/usr/bin/python3', '/usr/local/bin/pipenv', 'shell'], 'never'],
  [['sudo', 'apt-get', 'install', 'vim'], 'wait'],
  [['ffmpeg', '-i', 'in.mov', 'out.mp4'], 'wait'],
  [['/bin/sh', './deploy.sh'], 'unknown'],
  [['constructor'], 'unknown'],
])('the process %j is judged %s', ([words, verdict]) => {
  expect(judgeCommand(words)).toBe(verdict);
});

test('a rule covers the commands that begin with its words, and no others', () => {
  const wishes = { rules: ['npm run dev', './sync.sh'] };
  const covered = ['npm run dev', 'cd web && A=1 sudo npm run dev -- --open', 'bin/sync.sh all'];
  const others = ['npm run build', 'npm run develop', 'npm run', 'make && npm run dev'];
  expect(covered.filter((line) => !isLineIgnored(line, wishes))).toEqual([]);
  expect(others.filter((line) => isLineIgnored(line, wishes))).toEqual([]);
  expect(isIgnored(['node', '/usr/bin/npm', 'run', 'dev'], wishes)).toBe(true);
});

test('SIDEMIND_IGNORE names programs, wherever they are in the line', () => {
  const wishes = { rules: [], programs: ' mine  yours ' };
  expect(isLineIgnored('make && sudo /opt/mine x', wishes)).toBe(true);
  expect(isLineIgnored('make mine', wishes)).toBe(false);
  expect(isLineIgnored('make', { rules: [] })).toBe(false);
});

test.for([
  ['npm run dev', 'npm run dev'],
  ['curl …', 'curl'],
  ['make && …', 'make'],
  ['deploy a-very-long-wo…', 'deploy'],
])('the label %s makes the rule %s, which covers it', ([label, rule]) => {
  expect(ruleFor(label)).toBe(rule);
  expect(isLabelIgnored(label, [rule])).toBe(true);
});

test('a label that shows none of its words makes no rule', () => {
  expect(ruleFor('command …')).toBeUndefined();
});

test('a command whose output goes into a variable is judged by itself', () => {
  expect(judgeLine('out=$(make all)')).toBe('wait');
  expect(judgeLine('file=$(fzf)')).toBe('never');
  expect(judgeLine('name=value')).toBe('never');
});

// Windows shows no raw terminal, so there only the words can tell.
test.each([
  'wsl',
  'wsl -d Ubuntu',
  'Enter-PSSession box',
  'Get-Content log.txt -Wait',
  'Read-Host Name',
  'npm init',
  'gemini',
  'codex',
])('%s is no wait', (line) => expect(judgeLine(line)).toBe('never'));
