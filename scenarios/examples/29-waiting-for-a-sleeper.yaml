# How a contender waits for a holder that sleeps.
# Up to JDK 21 it sees that the holder is not running and hardly spins. As the first in the queue it then parks with
# timeouts of 1, 8, 64 and 512 ms, so one wait counts several parks. JDK 25 spins out its budget, and parks once.
# The holder's own wait, which inflates the lock beforehand, is one more park.
# Try: --jdk 25
jvm: {version: 17}
objects:
  file: {class: File}
threads:
  holder:
    do:
      - sync: file
        do:
          - wait: file
            timeout: 1ms
          - sleep: 300ms
  contender:
    do:
      - sleep: 60ms
      - sync: file
        do:
          - print: file
            expect: {state: heavyweight}
