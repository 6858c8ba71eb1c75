# A quota, and periodic collections.
params: {size: 1}
jvm: {gc: {every: 50ms, pause: 2ms}}
machine: {cpu_limit: 1.5}
objects: {o: {}}
threads:
  t:
    count: 8
    do:
      - repeat: 30000 * $size
        do: [work: exp(10us), {sync: o, do: [work: 1us]}]
