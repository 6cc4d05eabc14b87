// Lists only the processes that bear on one shell. Reading all the others at each look would be most of
// the follower's work.
import { listOnLinux } from '../system/processes/linux.ts';
import type { ListedProcess } from '../system/processes/listed-process.ts';
import { descendantsOf, listProcessTree } from '../system/processes/tree.ts';

/** Lists at least a shell, its process group, and whatever it has started. */
export class Relatives {
  readonly #shell: number;
  /** Processes that were none of those at the last look, and so never will be. */
  #strangers = new Set<number>();

  constructor(shell: number) {
    this.#shell = shell;
  }

  /** The processes in `known` are listed even if they have outlived the shell. */
  list(known: readonly number[]): ListedProcess[] {
    if (process.platform !== 'linux') return listProcessTree();
    // An ID is forgotten once its process has gone, since a new process may get it.
    const strangers = new Set<number>();
    const listed = listOnLinux((pid) => {
      if (this.#strangers.has(pid)) strangers.add(pid);
      return !strangers.has(pid);
    });
    const shellGroup = listed.find(({ pid }) => pid === this.#shell)?.group;
    const started = descendantsOf(this.#shell, listed);
    for (const each of listed) {
      const isRelated = each.group === shellGroup || started.includes(each);
      if (!isRelated && !known.includes(each.pid)) strangers.add(each.pid);
    }
    this.#strangers = strangers;
    return listed;
  }
}
