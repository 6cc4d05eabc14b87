// The packages' share of the translations: the desktop entry, and Chromium's own words.
import { Catalogue, inEnglish } from '../../shared/base/catalogue.ts';
import type { Translation } from '../../shared/base/languages.ts';
import { sentence } from '../../shared/base/sentence.ts';

const ENTRY_LINES = [
  ['GenericName', 'desktop-entry-generic-name'],
  ['Comment', 'desktop-entry-comment'],
  ['Keywords', 'desktop-entry-keywords'],
  ['Name', 'desktop-entry-new-game'],
  ['Name', 'desktop-entry-jump'],
] as const;

/** Adds `Key[locale]=` lines after each line of a desktop entry that the catalogue has. */
export function translateEntry(entry: string, translations: readonly Translation[]): string {
  const withTranslations = (line: string): string[] => {
    const found = ENTRY_LINES.find(([key, id]) => line === `${key}=${inEnglish(sentence(id))}`);
    if (!found) return [line];
    const [key, id] = found;
    const added = translations.map((translation) => {
      const text = Catalogue.of(translation).format(sentence(id));
      return `${key}[${translation.tag.replace('-', '_')}]=${text}`;
    });
    return [line, ...added];
  };
  return entry.split('\n').flatMap(withTranslations).join('\n');
}

/** The names of Chromium's locales to keep. macOS spells them in its own way. */
export function chromiumLocales(tags: readonly string[], platform: string): string[] {
  if (platform === 'darwin') return ['en', ...tags.map((tag) => tag.replace('-', '_'))];
  return ['en-US', ...tags];
}
