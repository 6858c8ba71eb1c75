# An increment is a read and then a write. These two are far apart in time, so a run counts both, but `locksim explore`
# may delay any thread anywhere. `--set locked=1` mends it.
params: {locked: 0}
objects:
  counter: {class: Counter}
variables: {count: 0}
threads:
  adder:
    count: 2
    do:
      - repeat: id
        do:
          - work: 1ms
      - if: $locked
        do:
          - sync: counter
            do:
              - set: count = count + 1
        else:
          - set: count = count + 1
  main:
    do:
      - join: adder
      - assert: count == 2
