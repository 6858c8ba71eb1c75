# One synchronized method of a Vector calls another. The object is shared, so the outer lock stays; the inner one is on
# an object that the thread provably holds, so hot code drops it. Compare with -XX:-EliminateNestedLocks.
jvm: {version: 17}
objects:
  vector: {class: Vector}
threads:
  main:
    do:
      - repeat: 50_000
        do:
          - sync: vector
            do:
              - sync: vector
                do:
                  - work: 20ns
      - print: vector
        expect: {state: unlocked}
