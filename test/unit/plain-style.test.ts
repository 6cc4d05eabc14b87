// Holds all code to the plain style, where the linter has no rule for it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';
import { root } from '../../build/setup/shell.js';

const FOLDERS = ['shared', 'electron', 'renderer', 'build', 'test'];
const NOT_OURS_TO_STYLE = /\/generated\/|^test\/(fixtures|results)\//;
const LONGEST_LINE = 120;

/** Where the code does several things at once: an offset in the text, and what is wrong there. */
function crowdedCode(name, text) {
  const found = [];
  const report = (node, fault) => found.push({ offset: node.start, fault });
  const isPairing = (left, right) =>
    left.type === 'ArrayPattern' && right?.type === 'ArrayExpression';
  const statements = new Set();

  new Visitor({
    ExpressionStatement: ({ expression }) => statements.add(expression),
    ForStatement: ({ init, update }) => statements.add(init).add(update),
    VariableDeclarator(node) {
      if (isPairing(node.id, node.init)) report(node, 'several assignments in one');
    },
    AssignmentExpression(node) {
      if (isPairing(node.left, node.right)) report(node, 'several assignments in one');
      if (!statements.has(node)) report(node, 'an assignment inside an expression');
    },
    ConditionalExpression(node) {
      const parts = [node.test, node.consequent, node.alternate];
      if (parts.some(({ type }) => type === 'ConditionalExpression')) {
        report(node, 'a nested ternary');
      }
    },
    ReturnStatement(node) {
      if (node.argument?.operator === 'void') report(node, 'return void');
    },
  }).visit(parseSync(name, text, { preserveParens: false }).program);
  return found;
}

function faultsIn(name, text) {
  const faults = [];
  for (const [index, line] of text.split('\n').entries()) {
    if (line.length > LONGEST_LINE) faults.push(`${name}:${index + 1}: a long line`);
  }
  if (name.endsWith('.css')) return faults;
  for (const { offset, fault } of crowdedCode(name, text)) {
    const line = text.slice(0, offset).split('\n').length;
    faults.push(`${name}:${line}: ${fault}`);
  }
  return faults;
}

test.each([
  ['const [a, b] = [x, y];', 'several assignments in one'],
  ['[a, b] = [x, y];', 'several assignments in one'],
  ['const a = b ? c : (d ? e : f);', 'a nested ternary'],
  ['use((a ??= b));', 'an assignment inside an expression'],
  ['const set = (b) => (a = b);', 'an assignment inside an expression'],
  ['function f() { return void g(); }', 'return void'],
  [`// ${'x'.repeat(118)}`, 'a long line'],
])('%s is found', (code, fault) => {
  expect(faultsIn('a.ts', `// A first line.\n${code}`)).toEqual([`a.ts:2: ${fault}`]);
});

test('plain code passes', () => {
  const code = 'const [a, b] = pair; for (i = 0; i < 9; i += 2) sum += a ? i : b;';
  expect(faultsIn('a.ts', code)).toEqual([]);
});

test.each(FOLDERS)('%s/ is written plainly', (folder) => {
  const names = readdirSync(join(root, folder), { recursive: true })
    .map((name) => normalizePath(join(folder, name)))
    .filter((name) => /\.(ts|c?js|css)$/.test(name) && !NOT_OURS_TO_STYLE.test(name));
  expect(names).not.toEqual([]);
  const faults = names.flatMap((name) => faultsIn(name, readFileSync(join(root, name), 'utf8')));
  expect(faults).toEqual([]);
});
