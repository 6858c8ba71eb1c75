# On JDK 8 a hot counted loop has no safepoint poll. The collection is asked for after 1 ms, and every other thread
# then stands still until the loop ends, 2 ms later: see "time to stop" in the summary.
# With --jdk 17, G1 has the loop poll every 1,000 iterations; add -XX:+UseParallelGC and the wait is back.
threads:
  cruncher:
    do:
      - repeat: 300_000
        do:
          - work: 10ns
  main:
    do:
      - sleep: 1ms
      - gc: full
