import type { Answer } from '../../shared/play/answer.ts';
import type { SettingIntent } from '../../shared/play/settings.ts';
import type { GlobalShortcut } from '../desktop/shortcut.ts';
import { toolkitLags } from '../desktop/toolkit-theme.ts';
import type { PlayerData } from './player-data.ts';

const COACH_IS_ON = 'The coach counts the codes left after each row. Games count as assisted.';

export function changeSetting(
  intent: SettingIntent,
  player: PlayerData,
  shortcut: GlobalShortcut,
): Answer {
  if (intent.type === 'unroll') player.unroll();
  else if (intent.type === 'toggle') {
    player.changeSettings({ [intent.setting]: !player.settings[intent.setting] });
    if (intent.setting === 'coach' && player.settings.coach) return { notice: COACH_IS_ON };
  } else {
    if (intent.type === 'set-shortcut') shortcut.choose(intent.shortcut);
    const { type: _, ...changes } = intent;
    player.changeSettings(changes);
    if (intent.type === 'set-theme' && toolkitLags(intent.theme))
      return { notice: 'Menus and dialogs will follow when Sidemind next starts.' };
  }
  return {};
}
