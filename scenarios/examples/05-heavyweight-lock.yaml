# A second thread finds the lock held and inflates it; a collection deflates it again.
# The word ends in 10 and points to a monitor, also after the last exit. The collection's safepoint takes the idle
# monitor away from the live object, and Parallel's young collection adds 1 to its age: 0x9.
# From JDK 17 on, a collection leaves monitors alone.
# Try: --jdk 17 --set collected=heavyweight --set age=
params: {collected: unlocked, age: 1}
objects:
  item: {class: Item}
threads:
  main:
    do:
      - print: item
        label: before
        expect: {mark: 0x1}
      - start: holder
      - sleep: 100ms
      - print: item
        label: held by the other thread
        expect: {state: lightweight}
      - sync: item
        do:
          - print: item
            label: held after a wait
            expect: {state: heavyweight}
      - print: item
        label: released
        expect: {state: heavyweight}
      - gc: full
      - print: item
        label: collected
        expect: {state: $collected, age: $age}
  holder:
    do:
      - sync: item
        do:
          - sleep: 1s
