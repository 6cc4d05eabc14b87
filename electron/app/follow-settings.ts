import { Failure, Refusal } from '../../shared/base/refusal.ts';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import type { Answer } from '../../shared/play/answer.ts';
import type { Job } from '../../shared/jobs/job.ts';
import type { FollowingView } from '../../shared/protocol/view.ts';
import { isLabelIgnored, ruleFor } from '../../shared/shell-lines/ignoring.ts';
import { hookStatus, setHookInstalled } from '../hook/install.ts';
import { readIgnoreRules, setIgnoreRule } from '../store/ignore-rules.ts';
import { describeCause } from '../system/causes.ts';
import { FILES } from '../system/folders.ts';

/** Which commands are followed: whether the shell hook is on, and the rules for what to ignore. */
export class FollowSettings {
  readonly #dataFolder: string;
  readonly #onChange: () => void;
  /** Undefined until `lookForHook` is called, since finding the hook can mean starting a shell. */
  #hook: Pick<FollowingView, 'hook'> | undefined;

  constructor(dataFolder: string, onChange: () => void) {
    this.#dataFolder = dataFolder;
    this.#onChange = onChange;
  }

  view(): FollowingView | undefined {
    return this.#hook && { ...this.#hook, rules: readIgnoreRules(this.#dataFolder).rules };
  }

  /** What is wrong with ignored.json, if anything is. */
  trouble(): Sentence | undefined {
    const cause = readIgnoreRules(this.#dataFolder).mistake;
    return cause && sentence('store-file-mistake', { file: FILES.ignored, cause });
  }

  isIgnored(label: string): boolean {
    return isLabelIgnored(label, readIgnoreRules(this.#dataFolder).rules);
  }

  /** Reads the shell's start-up file, which the player may have edited since the last look. */
  async lookForHook(): Promise<void> {
    this.#hook = { hook: await hookStatus() };
    this.#onChange();
  }

  /** Offers to switch the hook on, unless it is on already or there is none for the player's shell. */
  async offerHook(): Promise<Answer> {
    await this.lookForHook();
    const hook = this.#hook?.hook;
    if (!hook || hook.isInstalled) return {};
    const words = sentence('hook-offer', { shell: hook.shell });
    return { notice: { sentence: words, offer: { type: 'hook' } } };
  }

  async switchHook(isOn: boolean): Promise<Sentence> {
    try {
      await setHookInstalled(isOn);
    } finally {
      await this.lookForHook();
    }
    return sentence(isOn ? 'hook-switched-on' : 'hook-switched-off');
  }

  /** Makes an ignore rule from the job's label. A download is no command, so it gets none. */
  ignore(job: Job | undefined): Sentence {
    if (!job) throw new Refusal(sentence('ignore-job-gone'));
    const rule = job.download ? undefined : ruleFor(job.label);
    if (!rule) return sentence('ignore-only-this');
    this.#setRule(rule, true);
    return sentence('ignore-rule-added', { rule });
  }

  followAgain(rule: string): Sentence {
    this.#setRule(rule, false);
    return sentence('ignore-rule-removed', { rule });
  }

  #setRule(rule: string, isIgnored: boolean): void {
    try {
      setIgnoreRule(this.#dataFolder, rule, isIgnored);
    } catch (error) {
      throw new Failure(sentence('ignore-cannot-save', { cause: describeCause(error) }));
    }
  }
}
