# The mark word of a 32-bit JVM, in each of its states.
# The low bits are those of a 64-bit word. Above them are 23 bits of thread and 2 of epoch, or 25 bits of hash.
jvm: {bits: 32, flags: -XX:BiasedLockingStartupDelay=0}
objects:
  item: {class: Item}
threads:
  main:
    do:
      - print: item
        label: new
        expect: {mark: 0x5}
      - sync: item
      - print: item
        label: locked once
        expect: {state: biased, biased_to: main}
      - hash: item
      - print: item
        label: hashed
        expect: {state: unlocked, hashed: true}
      - sync: item
        do:
          - print: item
            label: locked again
            expect: {state: lightweight}
          - wait: item
            timeout: 1ms
          - print: item
            label: after a wait
            expect: {state: heavyweight}
