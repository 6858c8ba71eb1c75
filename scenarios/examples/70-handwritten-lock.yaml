# A tutorial's lock, whose release frees the lock before it clears the owner. One run is nearly always fine.
# `locksim explore` finds the schedule that is not, and with `--set repaired=true` finds none.
params: {repaired: false}
objects:
  gate: {lock: HandwrittenLock, repaired: $repaired}
threads:
  worker:
    count: 2
    do:
      - repeat: 2
        do:
          - lock: gate
            do:
              - work: 1us
