# A hot loop around a tiny block. C2 does not hoist the lock out of the loop, as is often said: it unrolls the loop
# four times and merges the four copies, so one iteration in four takes the lock.
# Compare with -XX:-EliminateLocks, or with --set hold=20ns, which is a call.
params: {n: 1_000_000, hold: 2ns}
jvm: {version: 17}
objects:
  counter: {class: Counter}
threads:
  main:
    do:
      - repeat: $n
        do:
          - sync: counter
            do:
              - work: $hold
      - print: counter
        expect: {state: unlocked}
