# Several threads increment one counter.
# Look at the rate as n grows. It levels off once the lock is always held or changing hands; more threads only wait.
# Try: --set n=2
# Try: --set n=16
params: {n: 4}
jvm: {version: 17}
machine: {cores: 8}
objects:
  counter: {class: Counter}
threads:
  worker:
    count: $n
    do:
      - repeat: 3000
        do:
          - work: exp(500ns)
          - sync: counter
            do:
              - work: 200ns
  main:
    do:
      - join: worker
      - print: counter
        expect: {state: heavyweight}
