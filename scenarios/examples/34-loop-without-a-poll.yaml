# On JDK 8 a hot counted loop has no safepoint poll, and holds up a collection.
# The collection is asked for after 1 ms, and every other thread then stands still until the loop ends, 2 ms later: see
# "time to stop" in the summary. On JDK 17, G1 has the loop poll every 1,000 iterations; under Parallel the wait is back.
# Try: --jdk 17
# Try: --jdk 17 -XX:+UseParallelGC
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
