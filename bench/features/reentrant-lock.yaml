params: {size: 1}
machine: {cores: 8}
objects: {gate: {lock: ReentrantLock}}
threads:
  t:
    count: 8
    do:
      - repeat: 30000 * $size
        do: [work: exp(2800ns), {lock: gate, do: [work: exp(200ns)]}]
