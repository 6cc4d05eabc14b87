// What to call a command. Screens get shared, and no filter can tell a password from a word. So a
// label has the program's name, and after it only words that are known to be safe.
import { namesIn, programName } from './line.ts';
import { unwrapped } from './wrappers.ts';

/** The label of a command whose first word cannot be shown. */
export const UNNAMED = 'command …';

/** Each line has some programs, and then their subcommands. A space within one is written `_`. */
const SUBCOMMANDS = `
  git: clone fetch pull push gc bisect bisect_run checkout switch rebase merge commit lfs submodule submodule_update
  gh: run run_watch pr pr_checks repo repo_clone release
  npm pnpm yarn bun composer: install i ci add update upgrade uninstall remove test run run-script publish pack audit
  cargo: build b test t check clippy run bench doc install publish update fetch nextest nextest_run
  go: build test run install vet generate get mod mod_download mod_tidy
  dotnet swift stack cabal zig deno dart: build test run publish restore install check compile
  flutter: build test run pub pub_get
  docker podman nerdctl docker-compose: build pull push save load run up buildx buildx_build
  docker podman: compose compose_build compose_pull compose_up compose_run
  kubectl oc helm: apply delete rollout rollout_status wait drain install upgrade
  terraform tofu pulumi cdk packer vagrant: init plan apply destroy up deploy synth build provision
  apt apt-get dnf yum zypper apk brew snap flatpak port: install update upgrade dist-upgrade full-upgrade remove add
  pip pip3 pipx uv poetry pdm conda mamba micromamba pixi gem bundle: install update upgrade sync lock add create build
  nix nixos-rebuild home-manager: build develop switch flake flake_check flake_update
  bazel bazelisk buck2 meson colcon west idf.py pio: build test run compile setup install flash
  vite next nuxt astro ng hugo jekyll mkdocs webpack: build test lint
  playwright cypress vitest: test run install
  restic borg rclone: backup restore create check prune sync copy
  rustup dbt: update install build run test`;

/** After these comes the name of a target or a script, which is in the project's own files. */
const BEFORE_A_TARGET = `
  make, gmake, ninja, just, task, rake, gradle, gradlew, mvn, mvnw, ant, sbt, mix, gulp, grunt, nox,
  yarn, pnpm, turbo, nx, npm run, npm run-script, pnpm run, yarn run, bun run, turbo run, nx run,
  deno task, composer run, composer run-script`
  .split(',')
  .map((words) => words.trim());

/** Only a short, plain word is shown as the name of a program or a target. */
const PROGRAM = /^[\p{L}\d_][\p{L}\d_.+-]{0,29}$/u;
const TARGET = /^[\p{L}:][\p{L}\d_:.-]{0,29}$/u;

function isSubcommand(program: string, words: readonly string[]): boolean {
  if (words.some((word) => word.includes('_'))) return false;
  return SUBCOMMANDS.split('\n').some((row) => {
    const [programs = '', subcommands = ''] = row.split(':');
    return namesIn(programs).includes(program) && namesIn(subcommands).includes(words.join('_'));
  });
}

/** The leading arguments that are safe to show. */
function safeArguments(program: string, args: readonly string[]): string[] {
  const safe: string[] = [];
  for (const arg of args) {
    if (isSubcommand(program, [...safe, arg])) {
      safe.push(arg);
      continue;
    }
    // Only the first is surely a target. Some tools pass the others on to it.
    const isTarget = BEFORE_A_TARGET.includes([program, ...safe].join(' ')) && TARGET.test(arg);
    return isTarget ? [...safe, arg] : safe;
  }
  return safe;
}

/** "cargo build" and "npm run test:unit", but "curl …". */
export function labelOf(words: readonly string[]): string {
  const [first = '', ...quotedArgs] = unwrapped(words);
  const program = programName(first);
  if (!PROGRAM.test(program)) return UNNAMED;
  const args = quotedArgs.map((arg) => arg.replace(/^(["'])(.*)\1$/, '$2'));
  const shown = safeArguments(program, args);
  return [program, ...shown, ...(shown.length < args.length ? ['…'] : [])].join(' ');
}

/** The system puts a script's interpreter before it, as in `/bin/sh ./deploy`. */
export function labelOfProcess(args: readonly string[]): string {
  const [program = '', firstArg = ''] = args;
  const isInterpreter = /^(?:node|python[\d.]*|ruby|perl|php|\w*sh)$/.test(programName(program));
  const isPath = /^\.{0,2}\//.test(firstArg);
  return labelOf(isInterpreter && isPath ? args.slice(1) : args);
}
