// A command gets the same with `sidemind run` as without it, and gives the same back.
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '../../support/command.ts';
import { BIN, isAlive, start, until } from '../../support/processes.ts';

/** Perl changes nothing of its process before a script starts, but for ignoring SIGFPE. */
const PROBE = String.raw`
  sub lines { local $/ = shift; open my $file, '<', shift or die; <$file> }
  my @open = grep { -e "/proc/self/fd/$_" } 0..300;
  print map { unpack('H*', $_) . "\n" } @ARGV, sort grep { !/^_=/ } lines("\0", '/proc/self/environ');
  print map { "$_ " . readlink("/proc/self/fd/$_") =~ s/\d+\]?$//r . "\n" } @open;
  print grep { /^(Sig(Blk|Ign)|Umask)/ } lines("\n", '/proc/self/status');
  print lines("\n", '/proc/self/limits'), readlink('/proc/self/cwd'), getpriority(0, 0);
  system 'stty -a' if -t;
  exit 42;`;

/** What the caller does first, and what it puts before the command. RUN is where the wrapper goes. */
const CALLERS = {
  plainly: 'RUN perl probe',
  'with odd arguments': String.raw`RUN perl probe '' ' ' '*' -- --name $'\xff\xfe' $'a\nb' "it's"`,
  'with an odd environment': String.raw`env -i PATH="$PATH" a.b=1 BYTES=$'\xff' EMPTY= PS1='$ ' IFS=x \
    OLDPWD=/gone SHLVL=7 OPTIND=3 SHELLOPTS=xtrace BASH_ENV=/dev/stdin 'BASH_FUNC_f%%=() { :; }' RUN perl probe`,
  'with a bad NODE_OPTIONS': 'NODE_OPTIONS=--nonsense RUN perl probe',
  'with no Node': 'PATH=/nowhere RUN /usr/bin/perl probe',
  'with no PATH': 'env -i RUN /usr/bin/perl probe',
  'under nohup': "trap '' PIPE INT; nohup RUN perl probe",
  'with signals blocked': 'env --block-signal=USR1,TERM RUN perl probe',
  'with more descriptors': 'RUN perl probe 3<probe 9>/dev/null 17<probe 63< <(echo)',
  'with its input closed': 'RUN perl probe <&-',
  'with limits': 'ulimit -S -n 64 -f 0 -c 0; umask 077; nice RUN perl probe',
  'on a terminal': `script -qec 'stty -echo intr ^A; RUN perl probe; stty -a' /dev/null`,
  'to a real-time signal': `RUN perl -e 'kill 40, $$; sleep 9' 2>/dev/null`,
  'by a path with an equals sign': 'ln -sf /usr/bin/perl a=b; RUN ./a=b probe',
};

for (const [how, line] of Object.entries(CALLERS)) {
  test(`run ${how}, a probe prints the same and gives the same status`, async ({ env, home }) => {
    writeFileSync(join(home, 'probe'), PROBE);
    // npm installs the command as a link.
    symlinkSync(BIN, join(home, 'link'));
    const outcomeOf = async (wrapper) => {
      const script = `${line.replace('RUN', wrapper)}; echo "status $?"`;
      return (await start('bash', ['-c', script], { env, cwd: home }).done).stdout;
    };
    const bare = await outcomeOf('');
    expect(bare).toMatch(/SigIgn|status 168/);
    expect(await outcomeOf('./link run --after 600')).toBe(bare);
  });
}

const SIGNALS = ['HUP', 'INT', 'QUIT', 'TERM', 'USR1', 'USR2', 'ALRM', 'WINCH', 'RTMIN'];
const COUNTER = String.raw`
  $| = 1;
  for my $name (@ARGV) { $SIG{$name} = sub { print "$name\n" } }
  $SIG{ABRT} = sub { exit 7 };
  print "$$\n";
  sleep 1 while 1;`;

async function startCounter(env, bin = BIN) {
  const args = ['run', '--after', '600', 'perl', '-e', COUNTER, ...SIGNALS];
  const wrapper = start(bin, args, { env, detached: true });
  const lines = () => wrapper.output.stdout.split('\n').slice(0, -1);
  // The wrapper has its helper once it has opened the pipe to it.
  await until(() => lines().length > 0 && existsSync(`/proc/${wrapper.pid}/fd/9`));
  return { wrapper, lines };
}

for (const [target, sign] of [
  ['the wrapper', ''],
  ['the whole group', '-'],
]) {
  test(`each signal to ${target} reaches the command once`, async ({ env }) => {
    const { wrapper, lines } = await startCounter(env);
    for (const name of SIGNALS) {
      await start('bash', ['-c', `kill -${name} -- ${sign}${wrapper.pid}`]).done;
      await until(() => lines().includes(name));
    }
    wrapper.kill('SIGABRT');
    expect((await wrapper.done).code).toBe(7);
    expect(lines().slice(1)).toEqual(SIGNALS);
  });
}

test('SIGKILL to the wrapper ends the command', async ({ env }) => {
  const { wrapper, lines } = await startCounter(env);
  wrapper.kill('SIGKILL');
  await expect.poll(() => isAlive(lines()[0])).toBe(false);
});

test('the way for an old bash also leaves Ctrl+C to the command', async ({ env, home }) => {
  cpSync(dirname(BIN), join(home, 'dist'), { recursive: true });
  const script = join(home, 'dist/hooks/run.bash');
  // The version is read-only, so the script is given a number in its place. Its own undoing is cut.
  const asOld = readFileSync(script, 'utf8')
    .replace('BASH_VERSINFO[0]', '3')
    .replace('trap - INT QUIT', '');
  writeFileSync(script, asOld);
  const args = ['run', 'grep', 'SigIgn', '/proc/self/status'];
  const { stdout } = await start(join(home, 'dist/sidemind'), args, { env }).done;
  expect(stdout).toBe((await start(args[1], args.slice(2), { env }).done).stdout);
});
