// The languages that the window can speak. The build lists them from the files in shared/locales/.
export interface Language {
  readonly tag: string;
  /** Its name in itself. */
  readonly name: string;
  /** Its writing system, as an ISO 15924 code such as `Latn`. */
  readonly script: string;
}

export interface Translation extends Language {
  /** Its messages, in Fluent. Any that are missing are taken from English. */
  readonly source: string;
}

export const ENGLISH_LANGUAGE: Language = { tag: 'en', name: 'English', script: 'Latn' };

export function isRightToLeft({ script }: Language): boolean {
  return ['Arab', 'Hebr'].includes(script);
}

export function scriptOf(tag: string): string {
  return new Intl.Locale(tag).maximize().script ?? 'Latn';
}

const baseOf = (tag: string): string | undefined => tag.split('-')[0];

/** The language, script and region at the start of a system's name, such as `de_AT.UTF-8`. */
const TAG_AT_START = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?\b/;

/** The first of the system's languages that we have, in any region but in the same script. */
export function bestLanguage(wanted: readonly string[], known: readonly Language[]): Language {
  let candidates = known;
  for (const name of wanted) {
    const tag = TAG_AT_START.exec(name.replaceAll('_', '-'))?.[0];
    if (!tag) continue;
    const kin = candidates.filter((language) => baseOf(language.tag) === baseOf(tag));
    // An English system is spared the first use of `Intl`, which is slow.
    if (baseOf(tag) === 'en') return ENGLISH_LANGUAGE;
    const match =
      kin.find((language) => language.tag === tag) ??
      kin.find((language) => language.script === scriptOf(tag));
    if (match) return match;
    // Linux lists a bare `zh` after `zh_TW`, and that does not ask for another script.
    candidates = candidates.filter((language) => !kin.includes(language));
  }
  return ENGLISH_LANGUAGE;
}
