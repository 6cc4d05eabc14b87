# Watches the terminal for a job's follower, and reads none of the job's input or output. It prints a
# line for each change, and ends when the follower closes its input:
#   MODE GROUP       the terminal's mode (lines or raw), and the process group that has the keyboard
#   interrupt GROUP  Ctrl+C has reached that group
#
# Only the members of a group get its Ctrl+C. Neither Node nor a shell can join one, and Perl can.
use strict;
use POSIX qw(:termios_h :fcntl_h tcgetpgrp);

my $LOOK_EVERY_SECONDS = 0.1;

sysopen(my $terminal, '/dev/tty', O_RDONLY | O_NONBLOCK) or exit;
$| = 1;

# Whatever else is sent to the job's group is not meant for us.
$SIG{$_} = 'IGNORE' for qw(HUP TERM USR1 USR2 ALRM TSTP TTIN TTOU);
$SIG{$_} = sub { print 'interrupt ', getpgrp, "\n" } for qw(INT QUIT);

sub mode {
  my $modes = POSIX::Termios->new;
  $modes->getattr(fileno $terminal) or exit;
  return $modes->getlflag & ICANON ? 'lines' : 'raw';
}

sub follower_has_gone {
  vec(my $input = '', fileno STDIN, 1) = 1;
  return select($input, undef, undef, $LOOK_EVERY_SECONDS) > 0;
}

my $reported = '';
do {
  my $group = tcgetpgrp(fileno $terminal);
  setpgrp(0, $group) if $group > 0 && $group != getpgrp;
  my $state = mode() . " $group\n";
  print $state if $state ne $reported;
  $reported = $state;
} until follower_has_gone();
