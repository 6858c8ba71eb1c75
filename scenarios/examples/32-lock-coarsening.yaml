# Lock coarsening: a hot loop around a tiny block takes one lock in four iterations.
# C2 does not hoist the lock out of the loop, as is often said: it unrolls the loop four times and merges the copies.
# A block of 20 ns is a call, and is not merged.
# Try: -XX:-EliminateLocks
# Try: --set hold=20ns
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
