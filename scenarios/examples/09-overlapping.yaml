# One overlap takes a lock from biased to heavyweight; nothing spins on the way.
# With --explain: the revocation gives the holder a lightweight lock, and the contender inflates that at once. It
# spins only afterwards, on the monitor. The word is never 001 in between.
jvm: {version: 11}
objects:
  item: {class: Item}
threads:
  holder:
    do:
      - sync: item
        do:
          - print: item
            label: alone
            expect: {state: biased, biased_to: holder}
          - sleep_until: 120ms
          - print: item
            label: with a contender
            expect: {state: heavyweight}
  contender:
    do:
      - sleep_until: 60ms
      - sync: item
