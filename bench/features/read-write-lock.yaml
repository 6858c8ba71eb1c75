params: {size: 1}
machine: {cores: 8}
objects: {table: {lock: ReentrantReadWriteLock}}
threads:
  t:
    count: 8
    do:
      - repeat: 30000 * $size
        do:
          - work: exp(2us)
          - choose:
              - {weight: 19, do: [{read: table, do: [work: 200ns]}]}
              - {weight: 1, do: [{write: table, do: [work: 200ns]}]}
