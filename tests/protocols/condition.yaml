# ReentrantLock with a condition, a timed wait and a timed try.
params: {threads: 2, fair: false}
objects:
  gate: {lock: ReentrantLock, fair: $fair}
  changed: {condition: gate}
variables: {go: 0}
threads:
  waiter:
    count: $threads - 1
    do:
      - lock: gate
        do:
          - if: id == 0
            do: [{await: changed, timeout: 10us}]
          - while: '!go'
            do: [await: changed]
  signaller:
    do:
      - {try_lock: gate, timeout: 10us}
      - lock: gate
        do: [set: go = 1, signal_all: changed]
