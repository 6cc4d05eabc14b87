import { sentence } from '../../shared/base/sentence.ts';
import { type Answer, notice } from '../../shared/play/answer.ts';
import type { SettingIntent } from '../../shared/play/settings.ts';
import type { GlobalShortcut } from '../desktop/shortcut.ts';
import { needsRestartForTheme } from '../desktop/toolkit-theme.ts';
import type { PlayerData } from './player-data.ts';

/** Stores the change. Whatever depends on a setting follows it when the view is next drawn. */
export function changeSetting(
  intent: SettingIntent,
  player: PlayerData,
  shortcut: GlobalShortcut,
): Answer {
  switch (intent.type) {
    case 'toggle': {
      const isOn = !player.settings[intent.setting];
      player.changeSettings({ [intent.setting]: isOn });
      return intent.setting === 'coach' && isOn ? notice(sentence('coach-is-on')) : {};
    }
    case 'set-theme':
      player.changeSettings({ theme: intent.theme });
      return needsRestartForTheme(intent.theme) ? notice(sentence('theme-follows-later')) : {};
    case 'set-size':
      player.changeSettings({ size: intent.size });
      return {};
    case 'set-shortcut':
      // This throws if the keys are refused, and then the setting stays as it was.
      shortcut.choose(intent.shortcut);
      player.changeSettings({ shortcut: intent.shortcut });
      return {};
    case 'set-language':
      player.changeSettings({ language: intent.language });
      return {};
    case 'unroll':
      player.unroll();
      return {};
  }
}
