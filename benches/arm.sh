#!/usr/bin/env bash
# Counts the instructions a game of `neon` and of `portable` under emulation. It needs what .ci/arm installs.
set -euo pipefail
cd "$(dirname "$0")/.."

target=aarch64-unknown-linux-gnu
export QEMU_LD_PREFIX=/usr/aarch64-linux-gnu CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
.ci/with-rust 1.94.0 $target -- cargo build --release --locked --target $target

# The emulator logs each run of instructions once when it translates it, and names it whenever it is run.
instructions() {
    qemu-aarch64 -d in_asm,exec,nochain -D /dev/fd/3 "target/rust-1.94.0/$target/release/warodds" "$@" \
        --seed 1 --threads 1 --table by-lead 3>&1 >/dev/null | awk -F/ '
            /^IN:/ { start = "" }
            /^0x/ { if (start == "") { start = $0; sub(/:.*/, "", start); sub(/^0x0*/, "", start); size[start] = 0 } size[start]++ }
            /^Trace/ { sub(/^0*/, "", $2); total += size[$2] }
            END { printf "%d\n", total }'
}

# The difference between two sizes of sample leaves out what a run costs anyway.
each() {
    local games=$1
    shift
    echo $((($(instructions "$@" --games $((3 * games))) - $(instructions "$@" --games "$games")) / (2 * games)))
}

while read -r games work; do
    read -ra words <<<"$work"
    neon=$(each "$games" "${words[@]}" --kernel neon)
    portable=$(each "$games" "${words[@]}" --kernel portable)
    echo "$work: $neon against $portable, or $((100 * neon / portable))%"
done <<'END'
10000 dice sample
10000 coin sample
10000 coin sample --coins 16
4000 coin sample --coins 26
500 coin sample --coins 100
500 cards sample
END
