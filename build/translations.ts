// What the build makes of the translations in shared/locales/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Message, parse, serialize, Term } from '@fluent/syntax';
import { Catalogue } from '../shared/base/catalogue.ts';
import { ENGLISH_LANGUAGE, scriptOf, type Translation } from '../shared/base/languages.ts';
import { sentence } from '../shared/base/sentence.ts';
import { readCatalogue, translatedLanguages } from './catalogue.ts';

/** Drops the comments, and whatever is malformed, for which English then stands in. */
export function translationOf(tag: string, text: string): Translation {
  const resource = parse(text, { withSpans: false });
  const entries = resource.body.filter(
    (entry) => entry instanceof Message || entry instanceof Term,
  );
  for (const entry of entries) entry.comment = null;
  resource.body = entries;
  const unnamed = { tag, name: tag, script: scriptOf(tag), source: serialize(resource, {}) };
  return { ...unnamed, name: Catalogue.of(unnamed).format(sentence('language-name')) };
}

export function allTranslations(): Translation[] {
  return translatedLanguages().map((tag) => translationOf(tag, readCatalogue(tag)));
}

/** One file for each language, so that the app reads only the one in use, and a list of them. */
export function writeTranslations(outDir: string, translations: readonly Translation[]): void {
  const folder = join(outDir, 'locales');
  mkdirSync(folder, { recursive: true });
  for (const { tag, source } of translations) writeFileSync(join(folder, `${tag}.ftl`), source);
  const languages = translations.map(({ tag, name, script }) => ({ tag, name, script }));
  writeFileSync(join(folder, 'languages.json'), JSON.stringify([ENGLISH_LANGUAGE, ...languages]));
}
