// Keyboard shortcuts, which are written as Electron's accelerators, such as CmdOrCtrl+N.
import { type Sentence, sentence } from '../base/sentence.ts';
import { t } from '../words/translate.ts';

/** An accelerator as this platform's keyboard labels it. */
export function describeShortcut(shortcut: string, platform: string): string {
  const names: Record<string, string> = {
    Shift: t('key-shift'),
    Backspace: t('help-key-backspace'),
    ...(platform === 'darwin' ? { CmdOrCtrl: 'Cmd', Alt: 'Option' } : { CmdOrCtrl: t('key-ctrl') }),
  };
  const keys = shortcut.split('+').map((key) => names[key] ?? key);
  return keys.join('+');
}

/** Why these keys may not be taken from every other program, if they may not. */
export function globalShortcutRefusal(shortcut: string, platform: string): Sentence | undefined {
  const keys = describeShortcut(shortcut, platform);
  // On Windows, Ctrl+Alt is the AltGr key, which types characters.
  if (platform === 'win32' && /^CmdOrCtrl\+Alt\+\w$/.test(shortcut)) {
    return sentence('shortcut-types-character', { keys });
  }
  const modifiers = shortcut.split('+').filter((key) => /Ctrl$|^Alt$|^Super$/.test(key));
  // F13 and above, which few keyboards have and few programs use.
  const isSpareFunctionKey = /F(1[3-9]|2\d)$/.test(shortcut);
  if (modifiers.length > 1 || modifiers[0] === 'Super' || isSpareFunctionKey) return undefined;
  return sentence(platform === 'darwin' ? 'shortcut-needed-mac' : 'shortcut-needed', { keys });
}
