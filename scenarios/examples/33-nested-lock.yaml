# Hot code drops a lock that the thread already holds.
# One synchronized method of a Vector calls another. The object is shared, so only the outer lock stays.
# Try: -XX:-EliminateNestedLocks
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
