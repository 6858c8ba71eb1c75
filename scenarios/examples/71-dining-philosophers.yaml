# Five philosophers each take the fork on their left, and then the one on their right. Here they come to the table one
# after another, and all eat. `locksim explore` finds the deadlock; `--set ordered=1` takes the lower fork first.
params: {ordered: 0}
objects:
  forks: {class: Fork, count: 5}
threads:
  philosopher:
    count: 5
    do:
      - repeat: id
        do:
          - work: 10us
      - let: 'first = $ordered && id == 4 ? 0 : id'
      - let: 'second = $ordered && id == 4 ? 4 : (id + 1) % 5'
      - sync: forks[first]
        do:
          - sync: forks[second]
            do:
              - work: 1us
