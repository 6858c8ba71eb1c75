# 64 threads on 4 cores.
params: {size: 1}
machine: {cores: 4}
objects: {o: {}}
threads:
  t:
    count: 64
    do:
      - repeat: 4000 * $size
        do: [work: exp(2us), {sync: o, do: [work: exp(200ns)]}]
