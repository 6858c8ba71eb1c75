# JDK 25's lightweight lock clears one bit, and keeps its owner in the thread's lock stack.
# A held word is therefore 0x0. Only the lock on top of that stack can be entered again cheaply: entering `outer` from
# within `inner` inflates it. The stack lock of JDK 21 has no such limit.
# Try: --jdk 21 --set reentered=lightweight
params: {reentered: heavyweight}
jvm: {version: 25}
objects:
  outer: {class: Item}
  inner: {class: Item}
threads:
  main:
    do:
      - sync: outer
        do:
          - sync: outer
            do:
              - print: outer
                label: entered twice in a row
                expect: {state: lightweight}
          - sync: inner
            do:
              - sync: outer
                do:
                  - print: outer
                    label: entered from within another lock
                    expect: {state: $reentered}
