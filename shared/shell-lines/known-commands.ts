// What well-known commands are for. Each line is a pattern: first the program, then the words that
// must be among its arguments. `a|b` is either word, `!a` must be absent, and `-f` also matches
// within `-fu`. Whatever is not listed is judged by its behaviour and its earlier runs.

/** These finish by themselves, in spite of a word that the later lists would catch. */
export const EXCEPTIONS = `
  docker|podman|nerdctl|docker-compose up|run|exec -d|--detach
  docker|podman|docker-compose up --abort-on-container-exit|--exit-code-from|--wait
  npm|pnpm|yarn|bun|pip|pip3|brew|apt|apt-get|dnf|cargo|gem|conda|go install|i|ci|add|uninstall
  vitest|jest|ng|npm|yarn|pnpm --watch=false|--watchAll=false|--no-watch|--run
  vitest run
  gh run|pr watch|--watch
  kubectl|oc rollout|wait|drain
  ping|ping6|mtr|tcpdump|tshark -c|--count
  systemctl|service|pm2|minikube|colima|supabase|ddev|lando|multipass|limactl start|restart
  gdb --batch|-batch
  emacs|vim|nvim --batch|--headless
  blender -b|--background
  godot|Unity --headless|--export-release|--export-debug|-batchmode
  matlab|octave -batch|--eval
  locust --headless
  jupyter nbconvert|execute|book|build
  ffmpeg -t|-to
  sidemind strategy
`;

/** These never finish by themselves, or they are interactive. */
export const NO_WAITS = `
  vi|vim|nvim|view|vimdiff|editor|sensible-editor|nano|pico|emacs|emacsclient|hx|helix|kak|micro|joe
  ed|sudoedit|visudo|less|more|most|pager|man|info|fzf|mc|ranger|nnn|yazi|lf|ncdu|tig|lazygit|gitui
  gitk|meld|mutt|neomutt|weechat|irssi|w3m|lynx|mosh|telnet|sftp|ftp|tmux|screen|zellij|byobu|script
  top|htop|btop|atop|iotop|iftop|nvtop|nethogs|glances|powertop|k9s|lazydocker|ctop|mtr|bmon|nload
  gdb|gdb-multiarch|arm-none-eabi-gdb|lldb|pdb|dlv|minicom|picocom|tio|openocd|alsamixer|nmtui|cfdisk
  fdisk|watch|entr|watchexec|nodemon|air|cargo-watch|bacon|ptw|guard|ts-node-dev|stern|kubetail|lnav
  multitail|tcpdump|tshark|wireshark|ping|ping6|ngrok|lt|openvpn|sshuttle|socat|mitmproxy|autossh
  mpv|vlc|cvlc|mplayer|ffplay|obs|gimp|inkscape|blender|audacity|code|subl|firefox|chromium|scrcpy
  emulator|roscore|rviz|rviz2|gazebo|jackd|arecord|rec|matlab|ipython|bpython|pgcli|mycli|litecli
  read|exit|logout|sidemind|irb|pry|ghci|iex|utop|jshell|spark-shell|pyspark|claude|aider|nix-shell
  vd|visidata|gemini|codex|copilot|opencode|cursor-agent|qwen|goose|crush
  Enter-PSSession|etsn|Read-Host|Get-Credential|Wait-Debugger|pause|notepad|edit|diskpart
  Get-Content|gc|cat|type -Wait
  npm|pnpm|yarn|bun init|create|login|adduser !-y|--yes
  su !-c
  godot -e|--editor
  kcat|kafkacat -C !-e|-c
  srun|salloc --pty
  docker|podman|nerdctl|docker-compose|kubectl|oc|vercel logs -f
  tail|gtail|journalctl -f|-F
  docker|podman|docker-compose stats|attach|events !--no-stream
  docker|podman|nerdctl|docker-compose|podman-compose up
  kubectl|oc port-forward|proxy|attach|edit|debug|rsh
  kubectl|oc get -w
  dmesg -w
  heroku logs -t|--tail
  pm2|fly|flyctl|flutter logs|monit
  wrangler|gcloud|az tail
  adb logcat !-d
  idf.py|pio|platformio|arduino-cli|udevadm|ip|espflash|redis-cli monitor
  vmstat|iostat|mpstat|pidstat|dstat|bpftrace
  strace|ltrace -p
  nvidia-smi -l|dmon|--loop
  nc|ncat|netcat -l
  iperf|iperf3 -s
  inotifywait -m
  cloudflared|minikube tunnel|dashboard
  aws start-session
  stripe listen
  kafka-console-consumer|kafka-console-consumer.sh|kafka-console-producer.sh|mosquitto_sub
  ros2|rostopic echo|launch|hz
  git add|checkout|reset|restore|stash|commit -p|--patch
  git add|rebase|clean -i|--interactive
  git log|diff|show|blame|reflog|mergetool|difftool|gui
  crontab -e
  pipenv|poetry|hatch|pixi|devbox|nix|manage.py|flask|django-admin|multipass shell|dbshell|shell_plus
  nix develop !-c|--command
  rails|sbt|terraform console|c|dbconsole
  lein|cabal|stack|deno|swift|julia|bun repl|ghci
  artisan tinker|queue:work|queue:listen|horizon
  vagrant|gcloud|minikube|fly|flyctl ssh !-c|--command
  cargo|dotnet|tsx|bun|deno|mix|gulp watch|test.watch
  tsc|webpack|rollup|sass|tailwindcss|babel|tsup|vite|pug|mocha|ava -w
  latexmk -pvc
  gradle|gradlew -t|--continuous
  cypress open
  playwright --ui|codegen|show-report
`;

/** These usually run until they are stopped. One that has ever exited with 0 counts as a wait anyway. */
export const SERVERS = `
  uvicorn|gunicorn|hypercorn|daphne|granian|puma|unicorn|sidekiq|http.server|http-server|serve
  live-server|browser-sync|json-server|webpack-dev-server|tensorboard|sphinx-autobuild|voila|locust
  redis-server|mongod|mysqld|postgres|memcached|nginx|prometheus|mediamtx|elasticsearch|dockerd|mosquitto
  jupyter|jupyter-lab|jupyter-notebook|cloud-sql-proxy|cloud_sql_proxy|mailhog|mailpit|roslaunch
  foreman|overmind|hivemind|honcho|kafka-server-start.sh|qemu-system-x86_64|qemu-system-arm|vitest
  server.js|server.ts|server.mjs|server.py|server.rb|app.js|app.py|dev|dev.sh|start.sh|serve.sh
  vite|parcel !build|optimize
  flask|streamlit|flutter|caddy|fastapi|dapr|reflex|chainlit|act_runner run
  rails|hexo s
  celery|rq|dramatiq|temporal worker|beat|flower
  airflow webserver|scheduler|standalone
  mlflow|prisma|drizzle-kit|remotion ui|studio
  java nogui|--nogui
  gradle|gradlew|mvn|mvnw bootRun|spring-boot:run|quarkus:dev|quarkusDev|jetty:run
  gst-launch-1.0 autovideosink|autoaudiosink
  php -S
  dbt serve
  tilt up
  marimo edit|run
  gatsby|strapi develop
  firebase emulators:start
  sam start-api|start-lambda
  serverless|sls offline
  consul|vault|nomad agent
  ollama run
`;

/** These finish by themselves, even those that take over the terminal to show their progress. */
export const WAITS = `
  make|gmake|ninja|cmake|meson|bazel|bazelisk|buck2|scons|gradle|gradlew|mvn|mvnw|ant|msbuild
  xcodebuild|fastlane|pod|bitbake|west|colcon|gcc|g++|clang|clang++|rustc|javac|tsc|webpack|rollup
  pytest|tox|nox|jest|mocha|rspec|phpunit|ctest|mypy|eslint|dbt|latexmk|sphinx-build|sleep
  ffmpeg|HandBrakeCLI|x264|x265|sox|magick|convert|yt-dlp|whisper|curl|wget|aria2c|rsync|scp|rclone
  tar|zip|unzip|7z|gzip|xz|zstd|cp|mv|dd|du|find|restic|borg|pg_dump|pg_restore|mysqldump|mongodump
  apt|apt-get|dnf|yum|pacman|zypper|apk|brew|pip|pip3|conda|mamba|micromamba|composer|gem|packer
  ansible-playbook|helm|nix-build|nixos-rebuild|makepkg|emerge
  terraform|tofu|pulumi|cdk plan|apply|destroy|init|up|deploy
  git clone|fetch|pull|push|gc|lfs|submodule
  docker|podman|docker-compose build|pull|push|save|load|prune
  cargo|go|dotnet|swift|stack|cabal|mix|flutter|npm|pnpm|yarn|bun|turbo|nx build|test|check|publish
`;

/** On these, the script or task that is named says what will happen, as in `npm run dev`. */
export const TASK_RUNNERS = `
  npm pnpm yarn bun deno make just task rake turbo nx lerna gulp grunt composer poe invoke mix sbt
  meteor`;

/** With nothing to run, these open a prompt. */
export const INTERPRETERS = `
  sh bash zsh dash ksh csh tcsh fish nu pwsh powershell cmd python py node deno bun ruby perl php lua
  luajit R julia erl bc scala sbt clj racket guile sbcl octave gnuplot root sudo doas wsl`;

/** These open a prompt even when they are given a database, unless they are given work too. */
export const DATABASE_CLIENTS = `
  psql mysql mariadb sqlite3 duckdb mongosh mongo redis-cli valkey-cli clickhouse-client cqlsh sqlcmd
  sqlplus snowsql trino influx`;
