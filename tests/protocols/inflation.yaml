# Thin locks, re-entry, inflation by contention and by a hash, spinning, queueing and succession.
params: {threads: 2}
objects: {o: {}}
threads:
  t:
    count: $threads
    do:
      - sync: o
        do:
          - if: id == 0
            do: [sync: o]
      - if: id == 1
        do: [hash: o]
      - sync: o
