# Watches the terminal for a job's follower, and reads none of the job's input or output. It prints a
# line for each change, and ends when the follower closes its input:
#   MODE GROUP       the terminal's mode (lines or raw), and the process group that has the keyboard
#   MODE GROUP read  the same, while a program is waiting for what is typed there
#   interrupt GROUP  Ctrl+C has reached that group
#
# Only the members of a group get its Ctrl+C. Neither Node nor a shell can join one, and Perl can.
use strict;
use POSIX qw(:termios_h :fcntl_h EAGAIN tcgetpgrp);

my $LOOK_EVERY_SECONDS = 0.1;
# A program that asks the terminal itself, as for its size, has its answer sooner.
my $SHORTEST_QUESTION_SECONDS = 0.05;

sysopen(my $terminal, '/dev/tty', O_RDONLY | O_NONBLOCK) or exit;
$| = 1;

# Whatever else is sent to the job's group is not meant for us.
$SIG{$_} = 'IGNORE' for qw(HUP TERM USR1 USR2 ALRM TSTP TTIN TTOU);
$SIG{$_} = sub { print 'interrupt ', getpgrp, "\n" } for qw(INT QUIT);

sub flags {
  my $modes = POSIX::Termios->new;
  $modes->getattr(fileno $terminal) or exit;
  return $modes->getlflag;
}

sub has_input {
  my ($handle, $within_seconds) = @_;
  vec(my $handles = '', fileno $handle, 1) = 1;
  return select($handles, undef, undef, $within_seconds) > 0;
}

# Linux lets one program read at a time, so it refuses a read of no bytes while another is waiting.
sub has_reader {
  # With input there, nobody is waiting, and we must not get in the way of whoever comes for it.
  return 0 if has_input($terminal, 0);
  return !defined POSIX::read(fileno $terminal, my $nothing, 0) && $! == EAGAIN;
}

sub is_read {
  # Other systems show only a password prompt, which hides the line that is typed.
  return (flags() & (ICANON | ECHO)) == ICANON if $^O ne 'linux';
  return has_reader() && !has_input($terminal, $SHORTEST_QUESTION_SECONDS) && has_reader();
}

sub follower_has_gone {
  return has_input(\*STDIN, $LOOK_EVERY_SECONDS);
}

my $reported = '';
do {
  my $group = tcgetpgrp(fileno $terminal);
  setpgrp(0, $group) if $group > 0 && $group != getpgrp;
  my $reading = is_read() ? ' read' : '';
  my $state = (flags() & ICANON ? 'lines' : 'raw') . " $group$reading\n";
  print $state if $state ne $reported;
  $reported = $state;
} until follower_has_gone();
