/** An accelerator as this platform's keyboard labels it. */
export function describeShortcut(shortcut: string, platform: string): string {
  const mac = platform === 'darwin';
  return shortcut.replace('CmdOrCtrl', mac ? 'Cmd' : 'Ctrl').replace('Alt', mac ? 'Option' : 'Alt');
}

/** Why these keys may not be taken from every other program, if they may not. */
export function globalShortcutProblem(shortcut: string, platform: string): string | undefined {
  const name = describeShortcut(shortcut, platform);
  const held = shortcut.split('+').filter((key) => /Ctrl$|^Alt$|^Super$/.test(key));
  if (platform === 'win32' && /^CmdOrCtrl\+Alt\+\w$/.test(shortcut))
    return `${name} types a character on many keyboards. Hold Shift too.`;
  if (held.length > 1 || held[0] === 'Super' || /F(1[3-9]|2\d)$/.test(shortcut)) return undefined;
  const pair = platform === 'darwin' ? 'Cmd and Option' : 'Ctrl and Alt';
  return `${name} is taken: other programs need it. Hold both ${pair}.`;
}
