import { expect, test } from 'vitest';
import { readCatalogue, translatedLanguages } from '../../build/catalogue.ts';
import { faultsOf } from '../../build/translation-faults.ts';

test.each(['en', ...translatedLanguages()])('%s.ftl is in order', (tag) => {
  expect(faultsOf(tag, readCatalogue(tag), readCatalogue('en'))).toEqual([]);
});

const choice = (name, ...keys) =>
  `a = { $${name} ->\n${keys
    .map((key) => ` [${key}] x`)
    .join('\n')
    .replace('[', '*[')}\n}`;

test.each([
  ['a = A', '', 'a: is missing'],
  ['a = A', 'a = A\nb = B', 'b: is not in en.ftl'],
  ['a = A', 'a = A\na = B', 'a: is there twice'],
  ['a = A', 'a = A\nb = { $', expect.stringContaining('Malformed')],
  ['a = A', 'a = { $x }', 'a: English has no $x'],
  ['a = { $x }', 'a = A', 'a: leaves out $x'],
  ['a = A', 'a = { -peg }', 'a: refers to -peg, which is not there'],
  [choice('n', 'other', 'one'), choice('n', 'many', 'one'), 'a: $n lacks the plural form [few]'],
  [choice('n', 'other', 'one'), 'a = { $n } дней', 'a: $n has no plural forms'],
  [choice('c', 'in', 'out'), choice('c', 'in', 'aus'), 'a: $c must have the keys [in] [out]'],
])('finds the fault in translating %j as %j', (english, russian, fault) => {
  expect(faultsOf('ru', russian, english)).toEqual([fault]);
});

test('a translation may add plural forms, and drop those that only English needs', () => {
  expect(faultsOf('ru', choice('n', 'other', 'one', 'few', 'many'), 'a = { $n }')).toEqual([]);
  const label = '# Right for any number.\na = Дней: { $n }';
  expect(faultsOf('ru', label, choice('n', 'other', 'one'))).toEqual([]);
  expect(faultsOf('ja', 'a = A', choice('n', 'other', 'one'))).toEqual([]);
});
