#!/usr/bin/env bash
# Runs a sweep as a Slurm job array, one shard a task. Without --array it does what is missing, and writes the result:
#
#   sweep=(scripts/sweep.sbatch "$PWD/build/locksim" counter.yaml --vary n=1..64 --seeds 20 --out results)
#   shards=$(sbatch --parsable --array=0-15 --cpus-per-task=4 "${sweep[@]}")
#   sbatch --dependency="afterany:$shards" "${sweep[@]}"
#
# The program, the scenario and the folder must be on a file system that all nodes share.
#SBATCH --job-name=locksim-sweep
#SBATCH --ntasks=1
#SBATCH --requeue
set -euo pipefail

if (($# < 2)); then
  echo "usage: sbatch [--array=0-N] sweep.sbatch LOCKSIM FILE [OPTION OF locksim sweep]..." >&2
  exit 2
fi
locksim=$1
shift

options=(--jobs "${SLURM_CPUS_PER_TASK:-1}")
if [[ -v SLURM_ARRAY_TASK_ID ]]; then
  first=${SLURM_ARRAY_TASK_MIN:?}
  options+=(--shard "$((SLURM_ARRAY_TASK_ID - first))/$((SLURM_ARRAY_TASK_MAX - first + 1))")
fi
exec "$locksim" sweep "${options[@]}" "$@"
