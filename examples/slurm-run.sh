#!/usr/bin/env bash
# Spreads a warodds run over a Slurm job array, and merges the shards when they are done.
#
#   slurm-run.sh SHARDS OUT ARGUMENTS...
#   slurm-run.sh 100 trillion dice sample --games 1e12 --seed 1
#
# The tables end up in OUT, and the shards and logs in OUT.shards. Call it again after a failure or a
# time limit: it submits only the shards that are neither finished nor queued, and they resume.
#
# WARODDS names the program and CPUS the cores for each shard (1). sbatch reads its own variables, such
# as SBATCH_PARTITION and SBATCH_TIMELIMIT.
set -euo pipefail

fail() {
    echo "error: $*" >&2
    exit 2
}

# Slurm runs this same file as each job, so the arguments never pass through a shell. `exec` lets the
# signal of a time limit reach warodds, which then saves.
if [[ ${1-} == --as-shard ]]; then
    shards=$2 work=$3
    shift 3
    exec "$@" --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$work/$SLURM_ARRAY_TASK_ID" \
        --threads "$SLURM_CPUS_PER_TASK"
elif [[ ${1-} == --as-merge ]]; then
    shift
    exec "$@"
fi

[[ $# -ge 4 && $1 =~ ^[1-9][0-9]*$ ]] || fail "usage: $0 SHARDS OUT ARGUMENTS..."
shards=$1 out=$(realpath -m -- "$2")
shift 2
work=$out.shards
warodds=$(command -v "${WARODDS:-warodds}") || fail "cannot find warodds; install it or set WARODDS"
warodds=$(realpath -- "$warodds")

merge_flags=()
for argument in "$@"; do
    case $argument in
        --out* | --shard* | --threads*) fail "leave out $argument, which this script sets" ;;
        --decimal-comma | --force) merge_flags+=("$argument") ;;
    esac
done

request=$(printf '%s\n' "$shards" "$@")
if [[ ! -e $work/request ]]; then
    # A millionth of the run finds a mistyped flag now, rather than after the wait in the queue.
    trial=$(mktemp -d)
    trap 'rm -rf "$trial"' EXIT
    complaint=$("$warodds" "$@" --shard 1000000/1000000 --out "$trial" --threads 1 2>&1) ||
        fail "${complaint#error: }"
    mkdir -p "$work"
elif [[ $(<"$work/request") != "$request" ]]; then
    fail "$work holds other arguments or another number of shards; remove it or choose another OUT"
fi

is_finished() {
    grep -qs '"finished": *true' "$1/run.json"
}

# Every job of this run has one name, by which squeue finds them and the merge waits for them.
# Without --all it would miss those in a hidden partition.
name=warodds-$(cksum <<<"$work" | cut -d' ' -f1)
queued=$(squeue --me --all --noheader --array --name="$name" --states=PD,CF,R,S --format='%K %i')
missing=() folders=()
for ((shard = 1; shard <= shards; shard++)); do
    folders+=("$work/$shard")
    is_finished "$work/$shard" || grep -q "^$shard " <<<"$queued" || missing+=("$shard")
done

submit() {
    sbatch --parsable --job-name="$name" --chdir="$work" --open-mode=append "$@"
}

script=$(realpath -- "$0")
if ((${#missing[@]})); then
    list=$(IFS=, && echo "${missing[*]}")
    job=$(submit --array="$list" --cpus-per-task="${CPUS:-1}" --output=shard-%a.log \
        "$script" --as-shard "$shards" "$work" "$warodds" "$@")
    # Only now, so that a request which Slurm refused can be changed.
    echo "$request" >"$work/request"
    echo "Submitted shards $list of $shards as job $job."
else
    echo "Every shard is finished or queued."
fi

# A merge from an earlier call would not wait for the shards submitted since.
awk '$1 == "N/A" { print $2 }' <<<"$queued" | xargs -r scancel
job=$(submit --dependency=singleton --output=merge.log \
    "$script" --as-merge "$warodds" merge "${folders[@]}" --out "$out" "${merge_flags[@]}")
echo "Submitted the merge as job $job. It writes $out, or says in $work/merge.log what is missing."
