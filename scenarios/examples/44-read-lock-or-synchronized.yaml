# Will a read-write lock beat synchronized? Only if reads are long.
# There is no writer, yet every reader updates the lock's one state word, whose cache line moves from core to core.
# Compare the rates of the two locks for a read of 5 ns, and then for one of 2 us.
# Try: --set readers=0
# Try: --set hold=2us
# Try: --set hold=2us --set readers=0
duration: 3ms
params: {hold: 5ns, readers: 4}
jvm: {version: 17}
objects:
  table: {lock: ReentrantReadWriteLock}
  monitor: {class: Table}
threads:
  with_read_lock:
    count: $readers
    do:
      - repeat: forever
        do:
          - read: table
            do:
              - work: $hold
  with_synchronized:
    count: 4 - $readers
    do:
      - repeat: forever
        do:
          - sync: monitor
            do:
              - work: $hold
