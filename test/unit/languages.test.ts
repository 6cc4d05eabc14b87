import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { translateEntry } from '../../build/package/languages.ts';
import { root } from '../../build/setup/shell.js';
import { allTranslations, translationOf } from '../../build/translations.ts';
import { inEnglish } from '../../shared/base/catalogue.ts';
import { bestLanguage, ENGLISH_LANGUAGE } from '../../shared/base/languages.ts';
import { sentence } from '../../shared/base/sentence.ts';
import { parseGameId } from '../../shared/rules/game-id.ts';
import { t, useTranslation } from '../../shared/words/translate.ts';
import { idOf } from '../support/boards.ts';

afterEach(() => useTranslation({ ...ENGLISH_LANGUAGE, source: '' }));

test.each([
  ['de_AT.UTF-8', 'de'],
  ['pt-PT', 'pt-BR'],
  ['zh-Hans-SG', 'zh-CN'],
  ['zh-TW zh', 'en'],
  ['nl de', 'de'],
  ['en-GB de', 'en'],
  ['C', 'en'],
])('a system that asks for %s gets %s', (wanted, tag) => {
  const known = ['de', 'pt-BR', 'zh-CN'].map((each) => translationOf(each, ''));
  expect(bestLanguage(wanted.split(' '), known).tag).toBe(tag);
});

test('a missing or broken message falls back to English, and the command stays English', () => {
  useTranslation(translationOf('de', '-game = Spiel\nmenu-game = { -game }\nmenu-view = { $x }'));
  expect([t('menu-game'), t('menu-view'), t('menu-quit')]).toEqual(['Spiel', 'View', 'Quit']);
  expect(inEnglish(sentence('menu-game'))).toBe('Game');
});

test('Arabic isolates a job’s name, and keeps the digits of the board', () => {
  const source = 'job-label-and-progress = { $label } { $progress }\npage-number = { $value }';
  useTranslation(translationOf('ar', source));
  const line = t('job-label-and-progress', { label: 'make', progress: '4:10' });
  expect(line).toBe('\u2068make\u2069 \u20684:10\u2069');
  expect(t('page-number', { value: 1296 })).toBe('1,296');
});

test('a shared ID is read from every language', () => {
  const id = idOf('CFBC');
  for (const translation of [
    translationOf('ar', 'share-game-id = رمز: { $id }'),
    ...allTranslations(),
  ]) {
    useTranslation(translation);
    expect(parseGameId(t('share-game-id', { id }))).toEqual(parseGameId(id));
  }
});

test('the desktop entry gets all five lines in each language', () => {
  const entry = readFileSync(join(root, 'build/package/linux/sidemind.desktop'), 'utf8');
  const translated = translateEntry(entry, [translationOf('pt-BR', 'desktop-entry-jump = Pular')]);
  expect(translated).toContain('Name=Jump\nName[pt_BR]=Pular\n');
  expect(translated.match(/\[pt_BR\]/g)).toHaveLength(5);
});
