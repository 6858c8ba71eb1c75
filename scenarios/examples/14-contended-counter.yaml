# Several threads increment one counter.
# Look at the rate as n grows. It levels off once the lock is always held or changing hands; more threads only wait.
# Try: --set n=2
# Try: --set n=16
params: {n: 6}
jvm: {version: 17}
machine: {cores: 8}
objects:
  counter: {class: Counter}
variables: {count: 0}
threads:
  worker:
    count: $n
    do:
      - repeat: 1000
        do:
          - work: exp(2us)
          - sync: counter
            do:
              - work: 200ns
              - set: count++
  main:
    do:
      - join: worker
      - assert: count == 1000 * $n
