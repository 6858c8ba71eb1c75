duration: 240ms
warmup: 40ms
params: {writes: 10, hold: 2us}
objects: {table: {lock: ReentrantReadWriteLock}}
threads:
  worker:
    count: 4
    do:
      - repeat: forever
        do:
          - work: $hold
          - if: random(100) < $writes
            do: [{write: table, do: [work: $hold]}]
            else: [{read: table, do: [work: $hold]}]
