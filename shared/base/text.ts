export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

// Made on first use: the command loads this file before every job.
let pluralRules: Intl.PluralRules | undefined;

export function nounFor(count: number, one: string, many = `${one}s`): string {
  return (pluralRules ??= new Intl.PluralRules('en')).select(count) === 'one' ? one : many;
}

export function plural(count: number, one: string, many?: string): string {
  return `${formatCount(count)} ${nounFor(count, one, many)}`;
}

/** "A, B or C". */
export function listOf(items: readonly (string | number)[], last: 'and' | 'or'): string {
  const type = last === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat('en-GB', { type }).format(items.map(String));
}

/** 4:10, or 1:02:03. */
export function formatDuration(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${head}:${twoDigits(seconds)}`;
}

export function formatBytes(bytes: number): string {
  const power = Math.min(3, Math.max(1, Math.floor(Math.log10(bytes || 1) / 3)));
  const size = bytes / 1000 ** power;
  return `${size.toFixed(power > 1 && size < 100 ? 1 : 0)} ${'kMG'[power - 1]}B`;
}

/** Outside text made safe for one line: no terminal escapes, control or direction characters. */
export function printable(text: string, limit: number): string {
  const clean = text
    .slice(0, limit * 20)
    .replace(/\p{Cc}\[[0-?]*[ -/]*m|\p{Bidi_Control}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/\p{Cc}/gu, '')
    .trim();
  const characters = [...clean];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join('')}…` : clean;
}

export function quote(text: string): string {
  return `“${printable(text, 20)}”`;
}

/** FNV-1a with a final mix. Daily games depend on it, so it can never change. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** One word for a POSIX shell, quoted if it needs to be. */
export function forShell(word: string): string {
  return /^[\w./:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
