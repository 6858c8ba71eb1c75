# Young collections age an object; what System.gc() does depends on the collector.
# The age has four bits. JDK 8's Parallel collector runs a young collection before a full one, and keeps the bias.
# G1, the later default, resets the word: age and bias are gone. With --explain, see the word marked as alive (11).
# Try: --jdk 11 --set state=biasable --set age=0
params: {state: biased, age: 5}
jvm: {flags: -XX:BiasedLockingStartupDelay=0}
objects:
  item: {class: Item}
threads:
  main:
    do:
      - sync: item
      - repeat: 4
        do:
          - gc: young
      - print: item
        label: after four young collections
        expect: {state: biased, age: 4}
      - gc: full
      - print: item
        label: after a full one
        expect: {state: $state, age: $age}
