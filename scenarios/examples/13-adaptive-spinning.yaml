# A monitor learns that spinning does not pay.
# Each hold outlasts the longest spin, and each lost spin cuts the monitor's budget, from 5000 tries to none in 25
# rounds. So ten times as many holds add little to the time spent spinning. A few fixed tries always remain.
# Try: --set holds=500
params: {holds: 50}
objects:
  table: {class: Table}
variables: {count: 0}
threads:
  worker:
    count: 2
    do:
      - repeat: $holds
        do:
          - sync: table
            do:
              - work: 200us
              - set: count++
          - work: 100us
  main:
    do:
      - join: worker
      - assert: count == 2 * $holds
