# Entering a monitor while it is deflated: at the safepoint up to JDK 11, and by the background thread later.
params: {threads: 2}
objects: {o: {}}
threads:
  t:
    count: $threads
    do:
      - if: id == 0
        do:
          - sync: o
            do: [{wait: o, timeout: 1us}]
          - gc: young
      - sync: o
