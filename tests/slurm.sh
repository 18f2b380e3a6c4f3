#!/usr/bin/env bash
# Runs examples/slurm-run.sh on a real one-node Slurm bound to loopback, with one shard cancelled and
# rerun. It needs root on Debian, installs Slurm if need be, and stops all that it starts.
set -euo pipefail
cd "$(dirname "$0")/.."

if ! command -v slurmctld >/dev/null || ! command -v munged >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends slurm-wlm munge
fi
cargo build --release --locked
export WARODDS=$PWD/target/release/warodds

host=$(hostname -s)
scratch=$(mktemp -d)
chmod 755 "$scratch"
daemons=()
stop() {
    if ((${#daemons[@]})); then
        timeout 10 scancel --me || true
        kill "${daemons[@]}" || true
        wait
    fi
    rm -rf "$scratch"
}
trap stop EXIT

check() {
    local what=$1
    shift
    if "$@"; then
        echo "ok: $what"
    else
        echo "FAILED: $what" >&2
        tail -n 20 "$scratch"/*.log "$scratch"/*.shards/*.log >&2 || true
        exit 1
    fi
}

within_two_minutes() {
    for _ in {1..600}; do
        "$@" && return
        sleep 0.2
    done
    return 1
}

# The daemons bind to the address of the host's name.
check "$host is a loopback name" grep -q '^127\.' <(getent ahostsv4 "$host" | head -n 1)

export SLURM_CONF=$scratch/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=warodds
SlurmctldHost=$host(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket=$scratch/munge.sock
StateSaveLocation=$scratch/state
SlurmdSpoolDir=$scratch/spool
SlurmctldPidFile=$scratch/slurmctld.pid
SlurmdPidFile=$scratch/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/affinity
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
NodeName=$host NodeAddr=127.0.0.1 CPUs=2
PartitionName=main Nodes=ALL Default=YES State=UP
CONF
mkdir "$scratch/state" "$scratch/spool"
mungekey --create --keyfile="$scratch/munge.key"
munged --foreground --key-file="$scratch/munge.key" --socket="$scratch/munge.sock" \
    --pid-file="$scratch/munged.pid" --seed-file="$scratch/munge.seed" 2>"$scratch/munged.log" &
daemons+=($!)
check "munge starts" within_two_minutes test -S "$scratch/munge.sock"
for daemon in slurmctld slurmd; do
    "$daemon" -D >"$scratch/$daemon.log" 2>&1 &
    daemons+=($!)
done

node_is_idle() { [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; }
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }
check "Slurm starts" within_two_minutes node_is_idle

run=(dice sample --start "3,5" --games 1e9 --seed 1)
out="$scratch/a run's \$(tables)"
submitted=$(examples/slurm-run.sh 3 "$out" "${run[@]}")
check "all shards are submitted" grep -q 'shards 1,2,3 of 3' <<<"$submitted"
check "shard 2 starts" within_two_minutes test -e "$out.shards/2/run.json"
scancel "$(grep -om1 'job [0-9]*' <<<"$submitted" | cut -d' ' -f2)_2"
check "the queue drains" within_two_minutes queue_is_empty
check "the cancelled shard saved" grep -q 'Progress is saved' "$out.shards/shard-2.log"
check "the merge names it" grep -q 'shard 2/3 is unfinished' "$out.shards/merge.log"
check "there are no tables yet" test ! -e "$out"

check "only it is submitted again" grep -q 'shards 2 of 3' <(examples/slurm-run.sh 3 "$out" "${run[@]}")
check "and not twice" grep -q 'finished or queued' <(examples/slurm-run.sh 3 "$out" "${run[@]}")
check "the queue drains" within_two_minutes queue_is_empty
check "it resumed" grep -q Resuming "$out.shards/shard-2.log"
"$WARODDS" "${run[@]}" --out "$scratch/whole" >/dev/null 2>&1
check "the bytes are those of one undisturbed run" diff -r "$out" "$scratch/whole"
