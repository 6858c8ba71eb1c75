# The same lock after the start-up delay: a bias.
# All three words end in 101, but they differ. The first names no thread. The entry writes the thread's address, and
# the exit leaves it there, so a biased word does not say whether the lock is held.
# Try: --set pause=0s -XX:BiasedLockingStartupDelay=0
params: {pause: 5s}
threads:
  main:
    do:
      - sleep: $pause
      - new: item
        class: Item
      - print: item
        label: before
        expect: {mark: 0x5, state: biasable}
      - sync: item
        do:
          - print: item
            label: inside
            expect: {state: biased, biased_to: main}
      - print: item
        label: after
        expect: {state: biased, biased_to: main}
