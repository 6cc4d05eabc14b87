import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generateModule } from '../../build/catalogue.ts';
import { root } from '../../build/setup/shell.js';
import { inEnglish } from '../../shared/base/catalogue.ts';
import { list, paragraph, sentence, verbatim } from '../../shared/base/sentence.ts';

test('a message’s arguments become types', () => {
  const module = generateModule(`
plain = Hello
named = Hello, { $name }: { NUMBER($score) }
rows = { $count ->
    [one] One row
   *[other] { $count } rows
}
colour = { $colour ->
   *[black] Black
    [white] White
}
`);
  expect(module).toContain(`'plain': [];`);
  expect(module).toContain(`'named': [args: { name: Argument; score: number }];`);
  expect(module).toContain(`'rows': [args: { count: number }];`);
  expect(module).toContain(`'colour': [args: { colour: 'black' | 'white' }];`);
});

test('a broken or repeated message stops the build', () => {
  expect(() => generateModule('broken = { $')).toThrow('cannot be read here');
  expect(() => generateModule('twice = A\ntwice = B')).toThrow('has twice twice');
});

test('sentences and lists can be arguments, and a user’s text stays text', () => {
  const empty = sentence('row-incomplete', { count: 3, positions: list([1, 2, 4], 'and') });
  expect(inEnglish(paragraph([verbatim('{ $x }'), empty]))).toBe(
    '{ $x } Positions 1, 2 and 4 are still empty. Fill every position first.',
  );
});

test('every message is used', () => {
  const source = ['shared', 'electron', 'renderer', 'build']
    .flatMap((top) =>
      readdirSync(join(root, top), { recursive: true }).map((name) => join(root, top, name)),
    )
    .filter((path) => path.endsWith('.ts') && !path.includes('generated'))
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
  // Some IDs are put together from a prefix and a choice, as in t(`tool-${tool}`).
  const prefixes = [...source.matchAll(/`([a-z][a-z-]*-)\$\{/g)].map(([, prefix]) => prefix);
  const catalogue = readFileSync(join(root, 'shared/locales/en.ftl'), 'utf8');
  const unused = catalogue
    .match(/^[a-z][\w-]*(?= =)/gm)
    .filter((id) => !source.includes(`'${id}'`))
    .filter((id) => !prefixes.some((prefix) => id.startsWith(prefix)));
  expect(unused).toEqual([]);
});
