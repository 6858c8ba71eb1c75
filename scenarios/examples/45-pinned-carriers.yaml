# Why is my service hung when nobody owns the lock? All carriers are pinned.
# On JDK 21 a virtual thread that blocks inside synchronized keeps its carrier. Four do so, waiting for `reporter`. The
# thread that is woken to take it next has no carrier to run on. JDK 25 does not pin here, and finishes.
# Exit status: 1
# Try: --jdk 25
jvm: {version: 21}
machine: {cores: 4}
objects:
  reporter: {lock: ReentrantLock}
  spans: {class: Span, count: 4}
threads:
  flusher:
    do:
      - lock: reporter
        do:
          - sleep: 30ms
  unpinned:
    virtual: true
    do:
      - sleep: 10ms
      - lock: reporter
  request:
    count: 4
    virtual: true
    do:
      - sleep: 20ms
      - sync: spans[id]
        do:
          - lock: reporter
