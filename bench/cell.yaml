# The model that the peers run too: each thread, on its own core, thinks, takes one of the locks at random, and holds it.
duration: 10ms
params: {threads: 8, locks: 1, think: 2800ns}
machine: {cores: $threads}
objects:
  stripes: {count: $locks}
threads:
  worker:
    count: $threads
    do:
      - repeat: forever
        do:
          - work: exp($think)
          - sync: stripes[random]
            do:
              - work: exp(200ns)
