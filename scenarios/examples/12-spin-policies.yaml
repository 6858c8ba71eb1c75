# HotSpot's adaptive spinning, beside the ten spins that textbooks describe.
# The lock is held for 1 us, less than a park costs. Compare the rate, the spins won and the parks: the adaptive policy
# wins nearly every spin, ten tries are too few, and without spinning every contender parks.
# Try: --set jvm.spin=fixed
# Try: --set jvm.spin=none
# Try: --set jvm.spin=textbook
objects:
  table: {class: Table}
variables: {count: 0}
threads:
  worker:
    count: 2
    do:
      - repeat: 2000
        do:
          - work: exp(2us)
          - sync: table
            do:
              - work: 1us
              - set: count++
  main:
    do:
      - join: worker
      - assert: count == 4000
