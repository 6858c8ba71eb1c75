# The locks that are written on the interface for users' locks.
params: {threads: 2, kind: McsLock}
objects: {gate: {lock: $kind}}
threads:
  t:
    count: $threads
    do: [lock: gate, lock: gate]
