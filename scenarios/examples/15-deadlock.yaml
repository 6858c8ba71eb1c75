# Two transfers lock the same accounts in opposite orders, and deadlock.
# The report names the cycle: who holds which lock, and at which line each waits for the other.
# Exit status: 1
jvm: {version: 17}
objects:
  checking: {class: Account}
  savings: {class: Account}
threads:
  deposit:
    do:
      - sync: checking
        do:
          - sleep: 50ms
          - sync: savings
  withdrawal:
    do:
      - sync: savings
        do:
          - sleep: 50ms
          - sync: checking
