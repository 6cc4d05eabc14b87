// Small helpers for text: English counts and lists, durations, showing input safely, a hash,
// and quoting for a shell.
export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

// Made on first use: the command loads this file before every job.
let pluralRules: Intl.PluralRules | undefined;

function nounFor(count: number, one: string, many = `${one}s`): string {
  pluralRules ??= new Intl.PluralRules('en');
  return pluralRules.select(count) === 'one' ? one : many;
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

/** A terminal's colour codes, such as ESC [31m. */
const COLOUR_ESCAPES = /\p{Cc}\[[0-?]*[ -/]*m/gu;

/** Removes the characters that would steer a terminal or reverse the direction of the text. */
export function withoutControls(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '');
}

/** Cuts text to `limit` characters, the last of which is then an ellipsis. */
export function shorten(text: string, limit: number): string {
  const characters = [...text];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join('')}…` : text;
}

/** Makes text from outside safe to show on one line, in at most `limit` characters. */
export function printable(text: string, limit: number): string {
  // Huge input is cut first, with room to spare for what the cleaning removes.
  const oneLine = text
    .slice(0, limit * 20)
    .replace(COLOUR_ESCAPES, '')
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/\s+/g, ' ');
  return shorten(withoutControls(oneLine).trim(), limit);
}

/** A path for a message. The limit leaves any ordinary path whole. */
export function printablePath(path: string): string {
  return printable(path, 200);
}

/** Whether a message can suggest this command line. One that was cut or cleaned would not work. */
export function isFitToSuggest(line: string): boolean {
  return line.length <= 400 && withoutControls(line) === line;
}

/** A short piece of the user's input, in quotation marks, for a refusal. */
export function quote(text: string): string {
  return `“${printable(text, 20)}”`;
}

/** A 32-bit hash: FNV-1a with a final mix. Daily games depend on it, so it can never change. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** One word for a POSIX shell, quoted if it needs to be. */
export function forShell(word: string): string {
  if (/^[\w./:=@+-]+$/.test(word)) return word;
  const escaped = word.replaceAll("'", String.raw`'\''`);
  return `'${escaped}'`;
}
